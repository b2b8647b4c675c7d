package convert

import (
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// apis indexes the model of the built-in APIs and of the user's CRDs, each package when it is first needed.
type apis struct {
	custom  map[string]*model.Package // by module
	modules []string                  // of both
	indexed map[string]*api
}

// An api is one package of the model.
type api struct {
	*model.Package
	custom  bool
	objects map[string]*object
	enums   map[string]*model.Enum
}

// An object is a struct type.
type object struct {
	*model.Object
	api    *api
	fields map[string]*model.Field // by the key in a manifest
}

func newAPIs(custom []*model.Package) *apis {
	a := &apis{custom: map[string]*model.Package{}, modules: registry.BuiltinModules(), indexed: map[string]*api{}}
	for _, pkg := range custom {
		a.custom[pkg.Module()] = pkg
		a.modules = append(a.modules, pkg.Module())
	}
	return a
}

// api returns a module's package, or nil.
func (a *apis) api(module string) *api {
	p, ok := a.indexed[module]
	if ok {
		return p
	}
	if pkg := a.custom[module]; pkg != nil {
		p = index(pkg, true)
	} else if pkg := registry.Schema(module); pkg != nil {
		p = index(pkg, false)
	}
	a.indexed[module] = p
	return p
}

func index(pkg *model.Package, custom bool) *api {
	p := &api{Package: pkg, custom: custom, objects: map[string]*object{}, enums: map[string]*model.Enum{}}
	for _, obj := range pkg.Objects {
		p.objects[obj.Name] = &object{Object: obj, api: p}
	}
	for _, enum := range pkg.Enums {
		p.enums[enum.Name] = enum
	}
	return p
}

func (a *apis) object(ref model.Ref) *object { return a.api(ref.Module).objects[ref.Name] }

// byKey returns the fields by the keys that Kubernetes has for them, which are not always the provider's.
func (o *object) byKey() map[string]*model.Field {
	if o.fields == nil {
		o.fields = make(map[string]*model.Field, len(o.Fields))
		for _, f := range o.Fields {
			key := f.Key
			if dashed := strings.ReplaceAll(key, "_", "-"); model.WireKey(dashed) == key {
				key = dashed
			}
			o.fields[key] = f
		}
	}
	return o.fields
}

// kind returns the typed kind that an object names, or nil.
func (a *apis) kind(apiVersion, name string) (*api, *model.Kind) {
	// Status is the one kind of the package meta, whose apiVersion is that of core.
	for _, gv := range []model.GroupVersion{model.ParseAPIVersion(apiVersion), model.Meta} {
		if p := a.api(gv.Module()); p != nil && p.APIVersion() == apiVersion && p.Kind(name) != nil {
			return p, p.Kind(name)
		}
	}
	return nil, nil
}
