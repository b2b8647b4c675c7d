package convert

import (
	"cmp"
	"strings"

	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/near"
)

// A resource is one object of the input.
type resource struct {
	node *manifest.Node
	identity
	apiVersion string
	// api and typed are nil for a CustomResource.
	api           *api
	typed         *model.Kind
	clusterScoped bool

	pulumiName string
	variable   string // if another resource refers to it
	dependsOn  []*resource
}

// An identity is what tells objects apart in a cluster.
type identity struct {
	groupKind
	namespace, name string
}

type groupKind struct{ group, kind string }

func (gk groupKind) folded() groupKind {
	return groupKind{strings.ToLower(gk.group), strings.ToLower(gk.kind)}
}

var (
	namespaceKind  = groupKind{"", "Namespace"}
	definitionKind = groupKind{"apiextensions.k8s.io", "CustomResourceDefinition"}
)

// id returns the ID under which the provider finds the object.
func (r *resource) id() string {
	if r.clusterScoped || r.namespace == "" {
		return r.name
	}
	return r.namespace + "/" + r.name
}

// defines returns the kind that a CRD defines.
func (r *resource) defines() groupKind {
	return groupKind{r.node.Get("spec", "group").Str(), r.node.Get("spec", "names", "kind").Str()}
}

// resources returns the objects that say what they are.
func (c *converter) resources(objects []*manifest.Node) []*resource {
	var resources []*resource
	definitions := map[groupKind]*resource{}
	for _, n := range objects {
		if r := c.resource(n); r != nil {
			if resources = append(resources, r); r.groupKind == definitionKind {
				definitions[r.defines().folded()] = r
			}
		}
	}
	checked := map[[2]string]bool{}
	for _, r := range resources {
		if def := definitions[r.folded()]; def != nil && r.groupKind != definitionKind && r.groupKind != namespaceKind {
			if def.defines() != r.groupKind {
				c.failAt(r.node.Get("kind").Pos, "the CRD at %s spells this kind %.80q, of the group %.80q", def.node.Pos, def.defines().kind, def.defines().group)
			}
			r.dependsOn = append(r.dependsOn, def)
			r.clusterScoped = def.node.Get("spec", "scope").Str() == "Cluster"
		}
		if id := [2]string{r.apiVersion, r.kind}; r.typed == nil && !checked[id] {
			checked[id] = true
			c.checkCustomType(r)
		}
	}
	return resources
}

func (c *converter) checkCustomType(r *resource) {
	// A CRD in the input vouches for a kind that looks like a slip.
	if len(r.dependsOn) > 0 && customAPIVersion.MatchString(r.apiVersion) && customKind.MatchString(r.kind) {
		return
	}
	if key, problem := c.apis.mistyped(r.apiVersion, r.kind); problem != "" {
		c.failAt(r.node.Get(key).Pos, "%s", problem)
	} else if len(c.Custom) > 0 {
		hint := ""
		if p := c.apis.api(r.apiVersion); p != nil {
			hint = near.Hint(r.kind, kindNames(p))
		}
		c.noteAt(r.node.Pos, "no --crd file defines %s of %s, so it is a CustomResource%s", r.kind, r.apiVersion, hint)
	}
}

func (c *converter) resource(n *manifest.Node) *resource {
	apiVersion, kind := c.required(n, "apiVersion"), c.required(n, "kind")
	if apiVersion == "" || kind == "" {
		return nil
	}
	r := &resource{node: n, apiVersion: apiVersion, identity: identity{
		groupKind{model.ParseAPIVersion(apiVersion).Group, kind},
		n.Get("metadata", "namespace").Str(), n.Get("metadata", "name").Str(),
	}}
	if r.group == "kustomize.config.k8s.io" {
		c.failAt(n.Pos, `this is a file for Kustomize, not for a cluster; render it with "kubectl kustomize" and pass the result`)
		return nil
	}
	if r.api, r.typed = c.apis.kind(apiVersion, kind); r.typed != nil {
		r.clusterScoped = r.typed.ClusterScoped
	}
	hasObjectMeta := r.api == nil || r.api.GroupVersion != model.Meta
	if hasObjectMeta && r.name == "" && (c.Import || n.Get("metadata", "generateName").Str() == "") {
		c.required(c.metadata(n), "name")
	}
	return r
}

// metadata returns an object's metadata, or reports that it has none and returns nil.
func (c *converter) metadata(n *manifest.Node) *manifest.Node {
	metadata := n.Get("metadata")
	if metadata == nil || metadata.Kind != manifest.Map {
		c.failAt(n.Pos, "this object has no metadata with a name%s", misspelling(n, "metadata"))
		return nil
	}
	return metadata
}

// required returns the string under a key of n, and reports if there is none. It passes over a nil n.
func (c *converter) required(n *manifest.Node, key string) string {
	switch value := n.Get(key); {
	case n == nil || value.Str() != "":
		return value.Str()
	case value == nil || value.Kind == manifest.Null || value.Kind == manifest.String:
		c.failAt(cmp.Or(value, n).Pos, "this object has no %s%s", key, misspelling(n, key))
	default:
		c.failAt(value.Pos, "%s must be a string, not %s%s", key, value.Kind, quoteHint(value))
	}
	return ""
}

// misspelling ends a message about a missing key with the key of n that was probably meant to be it.
func misspelling(n *manifest.Node, key string) string {
	for _, f := range n.Fields {
		if _, ok := near.Closest(f.Key, []string{key}); ok && f.Key != key {
			return "; is " + quote(f.Key) + " meant to be " + quote(key) + "?"
		}
	}
	return ""
}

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
