package builtin

import (
	"cmp"
	"fmt"
	"path"
	"slices"

	"github.com/featherkube/kubernetes/internal/model"
)

// A cut moves some objects of a package, and all below them that no earlier cut took, into a [model.Part].
type cut struct {
	module, name string
	roots        []string
	// beside, in place of roots, takes all objects that need nothing from the named part, so that both compile at once.
	beside string
	whole  bool
	about  string
}

// Nearly every program compiles core/v1, and waits for it. In one piece it takes over a gigabyte, and one core for
// most of the time. Its Args stay in it, as they carry the reference.
var cuts = []cut{
	{module: "core/v1", name: "container", about: "for containers",
		roots: []string{"Container", "EphemeralContainer", "NodeSelector", "ObjectReference"}},
	{module: "core/v1", name: "volume", about: "for volumes",
		roots: []string{"Volume", "PersistentVolumeType", "PersistentVolumeClaimType"}},
	{module: "core/v1", name: "cluster", about: "for nodes, services and most other kinds", beside: "volume"},
	// Without this, every program with a Job would compile all of an alpha API.
	{module: "scheduling.k8s.io/v1alpha3", name: "podgroup", about: "that batch/v1 uses too", whole: true,
		roots: []string{
			"WorkloadPodGroupDisruptionMode", "WorkloadPodGroupResourceClaim",
			"WorkloadPodGroupSchedulingConstraints", "WorkloadPodGroupSchedulingPolicy",
		}},
}

// assignParts applies the cuts.
func assignParts(packages []*model.Package) error {
	for _, c := range cuts {
		i := slices.IndexFunc(packages, func(pkg *model.Package) bool { return pkg.Module() == c.module })
		if i < 0 {
			return fmt.Errorf("part %s: there is no API %s", c.name, c.module)
		}
		pkg := packages[i]
		part := &model.Part{
			ImportPath: path.Join(root, model.PartsDir, pkg.ImportPath[len(root):], c.name),
			Whole:      c.whole,
			Doc:        model.Doc{Text: c.about},
		}
		for _, name := range c.roots {
			if obj := pkg.Object(name); obj == nil || obj.Part != nil {
				return fmt.Errorf("part %s: %s has no %s, or it is taken already", c.name, c.module, name)
			}
			claim(pkg, pkg.Object(name), part)
		}
		for _, obj := range pkg.Objects {
			if c.beside != "" && !needs(pkg, obj, c.beside) {
				claim(pkg, obj, part)
			}
		}
	}
	return nil
}

func claim(pkg *model.Package, top *model.Object, part *model.Part) {
	for _, obj := range below(pkg, top, nil) {
		obj.Part = cmp.Or(obj.Part, part)
	}
}

func needs(pkg *model.Package, top *model.Object, partName string) bool {
	return slices.ContainsFunc(below(pkg, top, nil), func(obj *model.Object) bool {
		return obj.Part != nil && path.Base(obj.Part.ImportPath) == partName
	})
}

// below adds to found an object, and those of its package that it holds at any depth.
func below(pkg *model.Package, obj *model.Object, found []*model.Object) []*model.Object {
	if slices.Contains(found, obj) {
		return found
	}
	found = append(found, obj)
	for _, field := range obj.Fields {
		if inner := field.Type.Innermost().Object; inner.Module == pkg.Module() {
			found = below(pkg, pkg.Object(inner.Name), found)
		}
	}
	return found
}
