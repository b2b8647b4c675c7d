package registry

import "github.com/featherkube/kubernetes/internal/model"

// The functions below know every built-in API, linked or not, and the linked packages that were generated from CRDs.
// They return nil for anything else. Their results are shared, and must not be changed.

// Schema returns the whole model of an API such as core/v1.
func Schema(module string) *model.Package {
	if api := builtins()[module]; api != nil {
		return api.whole()
	}
	return linkedSchema(module)
}

// Kind returns the kind with a name on the wire.
func Kind(gv model.GroupVersion, name string) *model.Kind {
	return lookUp(model.Ref{Module: gv.Module(), Name: name}, "kind", (*model.Package).Kind)
}

// Object returns a struct type.
func Object(ref model.Ref) *model.Object { return lookUp(ref, "object", (*model.Package).Object) }

// Enum returns a set of strings.
func Enum(ref model.Ref) *model.Enum { return lookUp(ref, "enum", (*model.Package).Enum) }

func lookUp[T any](ref model.Ref, sort string, find func(*model.Package, string) *T) *T {
	if api := builtins()[ref.Module]; api != nil {
		return record[T](api, sort, ref.Name)
	}
	if pkg := linkedSchema(ref.Module); pkg != nil {
		return find(pkg, ref.Name)
	}
	return nil
}
