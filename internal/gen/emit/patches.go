package emit

import (
	"fmt"
	"slices"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

func hasPatchTypes(pkg *model.Package) bool {
	return slices.ContainsFunc(pkg.Objects, func(obj *model.Object) bool { return obj.PatchName != "" })
}

// patches prints the names that objects have in a Patch. Nearly all are aliases, which cost nothing to compile.
func (f *file) patches() {
	for _, obj := range f.pkg.Objects {
		if obj.PatchName == "" {
			continue
		}
		ref := refTo(f.pkg, obj.Name)
		suffixes := []string{"", "Input", "Output"}
		if f.direct[ref] {
			suffixes = append(suffixes, "PtrInput", "PtrOutput")
			f.ptrFunc(obj.PatchName)
		}
		if !hasRequiredScalar(obj) {
			suffixes = append(suffixes, "Args")
		} else {
			f.patchArgs(obj, f.direct[ref])
		}
		for _, t := range f.containers[ref] {
			suffixes = append(suffixes, naming.Containers(t), naming.Containers(t)+"Input", naming.Containers(t)+"Output")
		}
		for _, s := range suffixes {
			f.alias(obj.PatchName+s, obj.Name+s)
		}
	}
}

// hasRequiredScalar reports whether a Patch needs Args of its own, to take the core SDK's Ptr inputs.
func hasRequiredScalar(obj *model.Object) bool {
	return slices.ContainsFunc(obj.Fields, func(f *model.Field) bool { return f.Required && f.Type.IsScalar() })
}

func (f *file) patchArgs(obj *model.Object, hasPtr bool) {
	name := f.declare(obj.PatchName + "Args")
	f.code("")
	f.comment(fmt.Sprintf("%s is like [%sArgs], but every field is optional.", name, obj.Name), deprecated(obj.Doc))
	f.code("type %s struct {", name)
	for _, field := range obj.Fields {
		f.comment(deprecated(field.Doc))
		f.code("%s %s %s", field.Name, f.inputType(field.Type, form{optional: true, patch: true}), tag(field))
	}
	f.code("}")
	// The core SDK would panic if it tried to resolve Ptr inputs into the plain struct's required fields.
	f.elementType(name, name)
	args := fmt.Sprintf(", (*%sArgs)(nil)", obj.Name)
	f.conversions("a", name, conversion{to: obj.Name, via: "PatchToOutput", extra: args})
	if hasPtr {
		f.conversions("a", name, conversion{to: obj.Name + "Ptr", via: "PatchToPtrOutput", extra: args})
	}
}
