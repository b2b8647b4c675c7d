package emit

import (
	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

// names prints, for each object of a package with shared types, the names that types.go does not declare.
func (f *file) names() {
	f.formatted = true
	f.code("\n// Each block below belongs to the path in its comment. Identical schemas are one type with several names.")
	for _, obj := range f.pkg.Objects {
		ref := refTo(f.pkg, obj.Name)
		f.code("\ntype %s = %s // %s", f.declare(obj.PatchName), obj.Name, obj.Path)
		f.objectNames(obj, ref)
		for _, t := range f.containers[ref] {
			tail := naming.Containers(t)
			f.bareAlias(obj.PatchName+tail, obj.Name+tail)
			if owner := f.owners[f.containerID(t)]; owner != ref {
				f.aliases(obj, owner, tail, tail+"Input", tail+"Output")
			}
		}
	}
}

func (f *file) objectNames(obj *model.Object, ref model.Ref) {
	declared := f.declaredAs(ref)
	switch {
	case !hasRequiredScalar(obj):
		f.bareAlias(obj.PatchName+"Args", obj.Name+"Args")
	case declared != ref:
		f.bareAlias(obj.PatchName+"Args", f.nameIn(declared, "PatchArgs"))
	}
	if declared == ref {
		return
	}
	f.aliases(obj, declared, "", "Args", "Input", "Output")
	if f.direct[ref] {
		f.aliases(obj, declared, "PtrInput", "PtrOutput")
	}
}

func (f *file) aliases(obj *model.Object, target model.Ref, tails ...string) {
	for _, tail := range tails {
		f.bareAlias(obj.Name+tail, f.nameIn(target, tail))
	}
}

func (f *file) bareAlias(name, target string) {
	f.code("type %s = %s", f.declare(name), target)
}
