package registry

import (
	"reflect"
	"slices"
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
}

var linked struct {
	sync.RWMutex
	// apis can have several entries for a module, since any library may generate packages from a CRD.
	apis map[string][]*API
	// schemas has, for each module of CRDs, what its packages say together.
	schemas map[string]func() *model.Package
}

// Link records a package, and reports whether it is the first for its module.
func Link(api *API) (first bool) {
	linked.Lock()
	defer linked.Unlock()
	if linked.apis == nil {
		linked.apis, linked.schemas = map[string][]*API{}, map[string]func() *model.Package{}
	}
	apis := append(linked.apis[api.Module()], api)
	linked.apis[api.Module()] = apis
	if api.Schema != "" {
		linked.schemas[api.Module()] = sync.OnceValue(func() *model.Package { return mergeSchemas(apis) })
	}
	return len(apis) == 1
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

// KindOf is the reverse of [Resource]: it finds the API and the name under which a struct type was linked.
func KindOf(t reflect.Type) (gv model.GroupVersion, name string, ok bool) {
	linked.RLock()
	defer linked.RUnlock()
	for _, apis := range linked.apis {
		for _, api := range apis {
			for name, resource := range api.Resources {
				if resource == t {
					return api.GroupVersion, name, true
				}
			}
		}
	}
	return gv, "", false
}

func linkedVersions(gv model.GroupVersion, kind string) []string {
	var versions []string
	for _, api := range linkedAPIs(gv.Module()) {
		versions = append(versions, api.Versions[kind]...)
	}
	return versions
}

func linkedSchema(module string) *model.Package {
	linked.RLock()
	schema := linked.schemas[module]
	linked.RUnlock()
	if schema == nil {
		return nil
	}
	return schema()
}

// mergeSchemas joins the schemas of one module. Their objects and enums are named by content, so equal names mean
// equal things. A kind on which they disagree is left out, and so to the server: either may be the cluster's.
func mergeSchemas(apis []*API) *model.Package {
	merged := &model.Package{GroupVersion: apis[0].GroupVersion}
	disputed := map[string]bool{}
	for _, api := range apis {
		if api.Schema == "" {
			continue
		}
		pkg := decode[model.Package](api.Schema)
		merged.Objects = append(merged.Objects, pkg.Objects...)
		merged.Enums = append(merged.Enums, pkg.Enums...)
		for _, kind := range pkg.Kinds {
			if other := merged.Kind(kind.Name); other == nil {
				merged.Kinds = append(merged.Kinds, kind)
			} else if other.Object != kind.Object {
				disputed[kind.Name] = true
			}
		}
	}
	merged.Kinds = slices.DeleteFunc(merged.Kinds, func(kind *model.Kind) bool { return disputed[kind.Name] })
	return merged
}
