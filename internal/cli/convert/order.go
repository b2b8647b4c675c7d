package convert

import (
	"cmp"
	"strings"
)

// order makes objects depend on their Namespace, and returns them as in the input, but each after its dependencies.
func (c *converter) order(resources []*resource) []*resource {
	namespaces := map[string]*resource{}
	for _, r := range resources {
		if r.groupKind == namespaceKind && r.name != "" {
			namespaces[r.name] = cmp.Or(namespaces[r.name], r)
		}
	}
	ordered := make([]*resource, 0, len(resources))
	placed := map[*resource]bool{}
	place := func(r *resource) {
		if !placed[r] {
			placed[r], ordered = true, append(ordered, r)
		}
	}
	for _, r := range resources {
		if ns := namespaces[r.namespace]; ns != nil && !r.clusterScoped {
			r.dependsOn = append(r.dependsOn, ns)
		}
		for _, dependency := range r.dependsOn { // which has none of its own
			if dependency.variable == "" {
				dependency.variable = c.idents.claim(dependency.variableName(), "")
			}
			place(dependency)
		}
		place(r)
	}
	return ordered
}

func (r *resource) variableName() string {
	if r.groupKind == definitionKind {
		return lowerCamel(r.defines().kind, "CRD")
	}
	return lowerCamel(strings.TrimSuffix(r.name, "namespace"), "Namespace")
}
