package crd

import (
	"cmp"
	"slices"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

// A draft is a package whose kinds have their names, and whose objects and enums do not yet.
type draft struct {
	*model.Package
	sites []*site
	roots []*site // of each kind
	taken names
}

func readPackage(gv model.GroupVersion, kinds []kindVersion, earlier history) *draft {
	d := &draft{Package: &model.Package{GroupVersion: gv}, taken: names{}}
	for _, v := range kinds {
		// The shorter name came first, so beside Allow it is the kind AllowList that gives way.
		goName := naming.Exported(v.kind)
		for !d.taken.claim(naming.KindFamily(goName)...) {
			goName += "Kind"
		}
		sites := readKind(v, goName)
		root := sites[len(sites)-1]
		d.sites, d.roots = append(d.sites, sites...), append(d.roots, root)
		d.Kinds = append(d.Kinds, &model.Kind{
			Name: v.kind, GoName: goName, Object: root.digest, HasList: true, ClusterScoped: v.clusterScoped,
			Versions: earlier.versionsOf(v.definition),
			Doc:      model.Doc{Text: root.object.Doc.Text, Deprecated: v.deprecated},
		})
	}
	return d
}

// ref returns the reference to the site's object or enum, in the type that holds it.
func (s *site) ref() *model.Ref {
	if s.enum != nil {
		return &s.held.Innermost().Enum
	}
	return &s.held.Innermost().Object
}

func (d *draft) objectSites() []*site {
	return slices.DeleteFunc(slices.Clone(d.sites), func(s *site) bool { return s.object == nil })
}

// finish records the run-time schema, and then puts names in the place of digests.
func (d *draft) finish(importPath string, earlier history) *model.Package {
	slices.SortFunc(d.sites, func(a, b *site) int { return cmp.Compare(a.path, b.path) })
	for _, s := range d.sites {
		s.ref().Module = d.Module()
	}
	d.Schema = d.schema()
	d.ImportPath = importPath

	d.nameObjects(earlier.names[packageDir(d.GroupVersion)])
	for _, s := range d.sites {
		if s.object != nil {
			d.Objects = append(d.Objects, s.object)
		} else {
			d.nameEnum(s)
			d.Enums = append(d.Enums, s.enum)
		}
	}
	for i, kind := range d.Kinds {
		kind.Object = d.roots[i].object.Name
	}
	return d.Package
}

// schema returns the package as JSON, with each distinct object and enum once. Their names are still digests, which
// lets the run time merge the schemas of several packages for one API.
func (d *draft) schema() string {
	pkg := model.Package{GroupVersion: d.GroupVersion, Kinds: d.Kinds}
	seen := names{}
	for _, s := range d.sites {
		switch {
		case !seen.claim(s.digest):
		case s.object != nil:
			pkg.Objects = append(pkg.Objects, s.object)
		default:
			pkg.Enums = append(pkg.Enums, s.enum)
		}
	}
	return jsonText(pkg)
}
