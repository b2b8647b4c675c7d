package emit

import (
	"slices"

	"github.com/featherkube/kubernetes/internal/model"
)

// An index resolves references, and knows in which forms each object is used. Only those forms are generated:
// programs register their own outputs for other element types, and a second registration panics.
type index struct {
	packages map[string]*model.Package
	objects  map[model.Ref]*model.Object
	// direct holds the objects that are the type of some field, and so need a Ptr form.
	direct map[model.Ref]bool
	// containers holds the lists and maps of each object, inner ones first.
	containers map[model.Ref][]*model.Type
}

func newIndex(packages, known []*model.Package) *index {
	idx := &index{
		packages:   map[string]*model.Package{},
		objects:    map[model.Ref]*model.Object{},
		direct:     map[model.Ref]bool{},
		containers: map[model.Ref][]*model.Type{},
	}
	for _, pkg := range slices.Concat(known, packages) {
		idx.packages[pkg.Module()] = pkg
		for _, obj := range pkg.Objects {
			idx.objects[refTo(pkg, obj.Name)] = obj
			switch self := (&model.Type{Shape: model.Struct, Object: refTo(pkg, obj.Name)}); obj.AlsoAs {
			case model.Struct:
				idx.addUse(self)
			case model.List, model.Map:
				idx.addUse(&model.Type{Shape: obj.AlsoAs, Elem: self})
			}
			for _, field := range obj.Fields {
				idx.addUse(field.Type)
			}
		}
	}
	return idx
}

func refTo(pkg *model.Package, name string) model.Ref {
	return model.Ref{Module: pkg.Module(), Name: name}
}

func (idx *index) addUse(t *model.Type) {
	switch {
	case t.Shape == model.Struct:
		idx.direct[t.Object] = true
	case t.Innermost().Shape == model.Struct:
		idx.addContainer(t)
	}
}

func (idx *index) addContainer(t *model.Type) {
	if t.Elem == nil {
		return
	}
	idx.addContainer(t.Elem)
	ref := t.Innermost().Object
	if !slices.ContainsFunc(idx.containers[ref], func(c *model.Type) bool { return suffix(c) == suffix(t) }) {
		idx.containers[ref] = append(idx.containers[ref], t)
	}
}

// suffix returns what lists and maps add to the name of their innermost type, such as ArrayMap.
func suffix(t *model.Type) string {
	switch t.Shape {
	case model.List:
		return suffix(t.Elem) + "Array"
	case model.Map:
		return suffix(t.Elem) + "Map"
	default:
		return ""
	}
}
