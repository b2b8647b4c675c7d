package sdk

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/plugin"
	"github.com/featherkube/kubernetes/internal/registry"
)

// An API describes the kinds of a generated package.
type API struct {
	// Group is empty for the core group.
	Group, Version string
	Kinds          []Kind
	// Schema is what objects are checked against. Built-in APIs leave it empty.
	Schema string
}

// A Kind names the resource types of one kind.
type Kind struct {
	Name string
	// Resource and Patch are nil pointers.
	Resource, Patch pulumi.Resource
	// Versions lists all the versions of a CRD. Built-in kinds leave it empty.
	Versions []string
}

// Register makes the kinds known to the core SDK, which needs them to type the children of components.
func (a *API) Register() {
	linked := &registry.API{
		GroupVersion: a.groupVersion(),
		Resources:    make(map[string]reflect.Type, 2*len(a.Kinds)),
		Versions:     map[string][]string{},
		Schema:       a.Schema,
	}
	for _, kind := range a.Kinds {
		linked.Resources[kind.Name+"Patch"] = ElementType(kind.Patch)
		linked.Versions[kind.Name] = kind.Versions
	}
	for _, kind := range a.Kinds { // last, since a kind's own name may end in Patch
		linked.Resources[kind.Name] = ElementType(kind.Resource)
	}
	if registry.Link(linked) {
		pulumi.RegisterResourceModule(plugin.Name, linked.Module(), module{linked.GroupVersion})
	}
}

func (a *API) groupVersion() model.GroupVersion {
	return model.GroupVersion{Group: a.Group, Version: a.Version}
}
