package emit

import (
	"cmp"
	"slices"

	"github.com/featherkube/kubernetes/internal/gen/naming"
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
	// owners holds, among identical objects, the one under whose name a list or map is declared.
	owners    map[containerID]model.Ref
	enumByRef map[model.Ref]*model.Enum
}

// A containerID stands for one Go element type, which only one package may register.
type containerID struct {
	declared model.Ref
	suffix   string
}

func newIndex(packages, known []*model.Package) *index {
	idx := &index{
		packages:   map[string]*model.Package{},
		objects:    map[model.Ref]*model.Object{},
		direct:     map[model.Ref]bool{},
		containers: map[model.Ref][]*model.Type{},
		owners:     map[containerID]model.Ref{},
		enumByRef:  map[model.Ref]*model.Enum{},
	}
	all := slices.Concat(known, packages)
	for _, pkg := range all {
		for _, enum := range pkg.Enums {
			idx.enumByRef[refTo(pkg, enum.Name)] = enum
		}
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
	for _, pkg := range all {
		for _, obj := range pkg.Objects {
			idx.claimContainers(refTo(pkg, obj.Name))
		}
	}
	return idx
}

func (idx *index) claimContainers(ref model.Ref) {
	for _, t := range idx.containers[ref] {
		if id := idx.containerID(t); idx.owners[id] == (model.Ref{}) {
			idx.owners[id] = ref
		}
	}
}

func (idx *index) containerID(t *model.Type) containerID {
	return containerID{idx.declaredAs(t.Innermost().Object), naming.Containers(t)}
}

// declaredAs returns the object whose name an object's Go types are declared under.
func (idx *index) declaredAs(ref model.Ref) model.Ref {
	return cmp.Or(idx.objects[ref].SameAs, ref)
}

// reachesOpen reports whether an object, or any below it, is open. Only objects of CRDs are, and they form no cycles.
func (idx *index) reachesOpen(obj *model.Object) bool {
	return obj.Open || obj.Path != "" && slices.ContainsFunc(obj.Fields, func(f *model.Field) bool {
		inner := f.Type.Innermost()
		return inner.Shape == model.Struct && idx.reachesOpen(idx.objects[inner.Object])
	})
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
	if !slices.ContainsFunc(idx.containers[ref], func(c *model.Type) bool { return naming.Containers(c) == naming.Containers(t) }) {
		idx.containers[ref] = append(idx.containers[ref], t)
	}
}
