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
