package emit

import (
	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

// A form selects one of the Go types that stand for a model type.
type form struct {
	// optional scalars and structs are pointers. Lists, maps and free-form values can be nil as they are.
	optional bool
	// patch prefers a struct's name in a Patch.
	patch bool
}

// scalars gives each scalar's Go type.
var scalars = map[model.Shape]string{model.String: "string", model.Integer: "int", model.Number: "float64", model.Boolean: "bool"}

func hasPointerForm(t *model.Type) bool { return t.IsScalar() || t.Shape == model.Struct }

func (f *file) plainType(t *model.Type, as form) string {
	switch {
	case t.IsFreeForm():
		return "any"
	case as.optional && hasPointerForm(t):
		return "*" + f.plainType(t, form{})
	case t.Shape == model.List:
		return "[]" + f.plainType(t.Elem, form{})
	case t.Shape == model.Map:
		return "map[string]" + f.plainType(t.Elem, form{})
	case t.Shape == model.Struct:
		return f.nameIn(t.Object, "")
	case t.Shape == model.Asset:
		return f.from("pulumi", "AssetOrArchive")
	}
	return scalars[t.Shape]
}

func (f *file) inputType(t *model.Type, as form) string {
	if t.IsFreeForm() {
		return f.from("pulumi", "Input")
	}
	return f.stem(t, as) + "Input"
}

func (f *file) outputType(t *model.Type, as form) string {
	if t.IsFreeForm() {
		return f.from("sdk", "ValueOutput")
	}
	return f.stem(t, as) + "Output"
}

// stem returns the qualified name to which Input or Output is added.
func (f *file) stem(t *model.Type, as form) string {
	tail := naming.Containers(t)
	if as.optional && hasPointerForm(t) {
		tail = "Ptr"
	}
	inner := t.Innermost()
	if inner.Shape != model.Struct {
		return f.from("pulumi", naming.Scalar(inner.Shape)+tail)
	}
	ref := inner.Object
	// In a Patch, an object that is named by path has names for what programs write, and for little else.
	if obj := f.objects[ref]; as.patch && obj.PatchName != "" && obj.Path == "" && f.home(ref) == f.packages[ref.Module].ImportPath {
		ref.Name = obj.PatchName
	}
	return f.nameIn(ref, tail)
}

// nameIn returns the qualified name of one of an object's Go types.
func (f *file) nameIn(ref model.Ref, tail string) string {
	return f.qualified(f.home(ref), ref.Name+tail)
}
