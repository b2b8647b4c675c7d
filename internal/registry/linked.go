package registry

import (
	"reflect"
	"sync"

	"github.com/featherkube/kubernetes/internal/model"
)

// An API is a generated package that this program linked.
type API struct {
	model.GroupVersion
	// Resources has the struct type of each resource, by the last part of its token.
	Resources map[string]reflect.Type
	// Versions has, for each kind of a CRD, all the versions that the CRD had.
	Versions map[string][]string
	// Schema is the model as JSON. It is empty for a built-in API.
	Schema string

	schema func() *model.Package
}

var linked struct {
	sync.RWMutex
	// apis can have several entries for a module, since any library may generate packages from a CRD.
	apis map[string][]*API
}

// Link records a package, and reports whether it is the first for its module.
func Link(api *API) (first bool) {
	if api.Schema != "" {
		api.schema = lazySchema(api.Schema)
	}
	linked.Lock()
	defer linked.Unlock()
	if linked.apis == nil {
		linked.apis = map[string][]*API{}
	}
	linked.apis[api.Module()] = append(linked.apis[api.Module()], api)
	return len(linked.apis[api.Module()]) == 1
}

func linkedAPIs(module string) []*API {
	linked.RLock()
	defer linked.RUnlock()
	return linked.apis[module]
}

// Resource returns the struct type of a kind or a Patch, or nil if no linked package declares it.
func Resource(gv model.GroupVersion, name string) reflect.Type {
	for _, api := range linkedAPIs(gv.Module()) {
		if t := api.Resources[name]; t != nil {
			return t
		}
	}
	return nil
}

func linkedVersions(gv model.GroupVersion, kind string) []string {
	var versions []string
	for _, api := range linkedAPIs(gv.Module()) {
		versions = append(versions, api.Versions[kind]...)
	}
	return versions
}

func linkedSchema(module string) func() *model.Package {
	for _, api := range linkedAPIs(module) {
		if api.schema != nil {
			return api.schema
		}
	}
	return nil
}
