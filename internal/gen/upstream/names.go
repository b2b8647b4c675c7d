package upstream

import (
	"cmp"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

// assignNames replaces upstream's names with ours. They differ where a resource or its List takes a struct's name.
func assignNames(packages []*model.Package) {
	renamed := map[model.Ref]string{}
	for _, pkg := range packages {
		for _, obj := range pkg.Objects {
			element, isList := strings.CutSuffix(obj.Name, "List")
			isList = isList && obj.Field("items") != nil
			if !isList {
				obj.PatchName = obj.Name + "Patch"
			}
			if pkg.Kind(obj.Name) != nil || isList && pkg.Kind(element) != nil && pkg.Kind(element).HasList {
				renamed[model.Ref{Module: pkg.Module(), Name: obj.Name}] = naming.DataType(obj.Name)
				obj.Name = naming.DataType(obj.Name)
				if !isList {
					obj.PatchName = naming.DataType(obj.PatchName)
				}
			}
		}
		for _, kind := range pkg.Kinds {
			kind.GoName, kind.Object = kind.Name, naming.DataType(kind.Name)
		}
	}
	for _, pkg := range packages {
		for _, obj := range pkg.Objects {
			for _, field := range obj.Fields {
				field.Name = naming.Field(field.Key)
				ref := &field.Type.Innermost().Object
				ref.Name = cmp.Or(renamed[*ref], ref.Name)
			}
		}
	}
}
