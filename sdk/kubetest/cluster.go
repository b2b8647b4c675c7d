package kubetest

import (
	"slices"
	"sync"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// A cluster holds objects. One serves all the providers of a run.
type cluster struct {
	mu      sync.Mutex
	objects map[key]object
	// scopes has the scope of each kind whose CRD has been seen, under a key with no ID.
	scopes map[key]string
	// served has those of them whose CRD has been stored, which in a preview the program's own are not.
	served map[key]bool
}

// A key identifies an object, in whichever version of its API.
type key struct{ group, kind, id string }

func newKey(gv model.GroupVersion, kind, id string) key { return key{gv.Group, kind, id} }

func keyOf(o object) key { return newKey(groupVersionOf(o), text(o, "kind"), idOf(o)) }

func groupVersionOf(o object) model.GroupVersion { return model.ParseAPIVersion(text(o, "apiVersion")) }

// idOf returns the provider's ID for an object.
func idOf(o object) string {
	if namespace := text(o, "metadata", "namespace"); namespace != "" {
		return namespace + "/" + text(o, "metadata", "name")
	}
	return text(o, "metadata", "name")
}

func isBuiltin(gv model.GroupVersion) bool { return registry.IsBuiltin(gv.Module()) }

func newCluster() *cluster {
	return &cluster{objects: map[key]object{}, scopes: map[key]string{}, served: map[key]bool{}}
}

// seed stores copies of objects that something other than the program has made, and returns them.
func (c *cluster) seed(objects []object, namespace string) []object {
	stored := make([]object, len(objects))
	for i, o := range objects {
		stored[i] = clone(o)
	}
	c.addNamespace(stored, namespace)
	for i, o := range stored {
		foldStringData(o)
		stored[i] = c.apply(o, false, func(object) {})
	}
	return stored
}

// addNamespace gives a namespace to those objects that need one. Their CRDs may be among them.
func (c *cluster) addNamespace(objects []object, namespace string) {
	for _, o := range objects {
		c.learn(o)
	}
	for _, o := range objects {
		if c.isNamespaced(groupVersionOf(o), text(o, "kind")) {
			fill(o, namespace, "metadata", "namespace")
		}
	}
}

// apply stores an object, and returns a copy of the result. Unless merged, it replaces any earlier one.
func (c *cluster) apply(o object, merged bool, addStatus func(object)) object {
	c.learn(o)
	if !c.isNamespaced(groupVersionOf(o), text(o, "kind")) {
		metadata, _ := at(o, "metadata").(object)
		delete(metadata, "namespace")
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if old := c.objects[keyOf(o)]; merged && old != nil {
		o = merge(old, o, typeOf(o)).(object)
	}
	complete(o, text(o, "metadata", "annotations", "pulumi.com/skipAwait") != "true")
	addStatus(o)
	c.objects[keyOf(o)] = reveal(o) // Kubernetes knows nothing of Pulumi's secrets
	if kind, ok := definedKind(o); ok {
		c.served[kind] = true
	}
	return o
}

// get returns a copy of an object, or nil.
func (c *cluster) get(k key) object {
	c.mu.Lock()
	defer c.mu.Unlock()
	if o := c.objects[k]; o != nil {
		return clone(o)
	}
	return nil
}

func (c *cluster) hasNamespace(name string) bool {
	return slices.Contains([]string{"default", "kube-system", "kube-public", "kube-node-lease"}, name) ||
		c.get(key{kind: "Namespace", id: name}) != nil
}

// learn notes the scope of the kind that o defines, if it is a CRD.
func (c *cluster) learn(o object) {
	if kind, ok := definedKind(o); ok {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.scopes[kind] = text(o, "spec", "scope")
	}
}

func definedKind(o object) (kind key, isCRD bool) {
	return key{group: text(o, "spec", "group"), kind: text(o, "spec", "names", "kind")}, text(o, "kind") == "CustomResourceDefinition"
}

// serves reports whether the cluster holds the CRD of a kind.
func (c *cluster) serves(gv model.GroupVersion, kind string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.served[newKey(gv, kind, "")]
}

// isNamespaced takes a kind that it does not know as namespaced, as the provider does.
func (c *cluster) isNamespaced(gv model.GroupVersion, kind string) bool {
	if known := registry.Kind(gv, kind); known != nil {
		return !known.ClusterScoped
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.scopes[newKey(gv, kind, "")] != "Cluster"
}
