package emit

import (
	"fmt"
	"slices"

	"github.com/featherkube/kubernetes/internal/model"
)

func printParts(idx *index, pkg *model.Package) []*unit {
	var units []*unit
	for _, obj := range pkg.Objects {
		if obj.Part == nil || slices.ContainsFunc(units, func(u *unit) bool { return u.part == obj.Part }) {
			continue
		}
		u := &unit{index: idx, pkg: pkg, part: obj.Part, declared: map[string]bool{}}
		types := u.newFile("types.go")
		writeComment(&types.doc, fmt.Sprintf("Package %s declares types of [%s] %s. Programs name them through that package.",
			pkg.Version, pkg.ImportPath, obj.Part.Doc.Text))
		types.types()
		u.newFile("register.go").registration()
		units = append(units, u)
	}
	return units
}

// inputsIn returns the part that declares an object's inputs, or nil if its own package does.
func inputsIn(obj *model.Object) *model.Part {
	if obj.Part != nil && obj.Part.Whole {
		return obj.Part
	}
	return nil
}

// home returns the package through which the unit names an object's types.
func (u *unit) home(ref model.Ref) string {
	isOwn := ref.Module == u.pkg.Module()
	if obj := u.objects[ref]; obj != nil && obj.Part != nil && (isOwn && u.part != nil || !isOwn && obj.Part.Whole) {
		return obj.Part.ImportPath
	}
	return u.packages[ref.Module].ImportPath
}

// partAliases prints the public names of the types that an object's part declares.
func (f *file) partAliases(obj *model.Object, hasPtr bool, containers []container) {
	alias := func(name string, doc ...string) {
		f.routine(doc...)
		f.code("type %s = %s", f.declare(name), f.qualified(obj.Part.ImportPath, name))
	}
	x := obj.Name
	if obj.Part.Whole {
		alias(x+"Args", objectDoc(obj)...)
		alias(x+"Input", fmt.Sprintf("%sInput accepts [%[1]sArgs] and its outputs.", x))
		if hasPtr {
			f.alias(x+"PtrInput", x+"Input")
			f.ptrFunc(x)
		}
		for _, c := range containers {
			stem, _, _ := c.names()
			alias(stem, stem+" "+c.inputDoc())
			alias(stem+"Input", stem+"Input "+acceptsDoc(stem))
		}
	}
	alias(x, plainDoc(obj), deprecated(obj.Doc))
	alias(x+"Output", x+"Output "+outputDoc(x))
	if hasPtr {
		alias(x+"PtrOutput", x+"PtrOutput "+ptrOutputDoc(x))
	}
	for _, c := range containers {
		stem, _, _ := c.names()
		alias(stem+"Output", stem+"Output "+c.outputDoc())
	}
}
