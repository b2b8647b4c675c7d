package crd

import (
	"cmp"
	"slices"
	"strings"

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

// names is the set of those that a package has given out.
type names map[string]bool

// claim takes all of family, or none if any is taken.
func (taken names) claim(family ...string) bool {
	if slices.ContainsFunc(family, func(name string) bool { return taken[name] }) {
		return false
	}
	for _, name := range family {
		taken[name] = true
	}
	return true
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

func (s *site) isRoot() bool { return !strings.Contains(s.path, ".") }

// stem returns the name that the site's path gives.
func (s *site) stem() string {
	if s.isRoot() {
		return naming.DataType(s.path)
	}
	return strings.ReplaceAll(s.path, ".", "")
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

// nameObjects names each object by its path. Paths can run together to one name, as tls.caFile and tlsCa.file do,
// or to a name in another's family, as spec.args does. Then the one that had the name before keeps it, or else the
// shorter, and the other gains the suffix Type.
func (d *draft) nameObjects(earlier map[string]string) {
	sites := slices.DeleteFunc(slices.Clone(d.sites), func(s *site) bool { return s.object == nil })
	slices.SortStableFunc(sites, func(a, b *site) int {
		return cmp.Or(cmp.Compare(len(a.stem()), len(b.stem())), cmp.Compare(len(a.path), len(b.path)))
	})
	sites = slices.DeleteFunc(sites, func(s *site) bool {
		return strings.HasPrefix(earlier[s.path], s.stem()) && d.nameObject(s, earlier[s.path])
	})
	for _, s := range sites {
		if d.nameObject(s, s.stem()) || d.nameObject(s, s.stem()+"Type") {
			continue
		}
		for name := naming.Coded(s.stem(), s.path); !d.nameObject(s, name); {
			name += "Type"
		}
	}
}

func (d *draft) nameObject(s *site, name string) bool {
	if !d.taken.claim(naming.ObjectFamily(name, s.held)...) {
		return false
	}
	s.object.Name, s.object.PatchName, s.ref().Name = name, name+"Patch", name
	return true
}

// nameEnum names the constants. They give way to types, and to the values that their names spell exactly.
func (d *draft) nameEnum(s *site) {
	s.enum.Name, s.ref().Name = s.path, s.path
	for _, exact := range []bool{true, false} {
		for i := range s.enum.Values {
			v := &s.enum.Values[i]
			tail := naming.Constant(v.Value)
			if exact != (strings.TrimPrefix(tail, "_") == v.Value) {
				continue
			}
			for v.Name = s.stem() + tail; !d.taken.claim(v.Name); {
				v.Name = naming.Coded(v.Name, s.path+v.Value)
			}
		}
	}
}

// declarations holds the site under whose name each distinct object of each group is declared.
type declarations map[[2]string]*site

// share makes each object of d an alias for an identical one, in d or in a better version of its group.
//
// The shortest path declares the type, but one that needs the Ptr form comes before any that does not. That way the
// declaring path has no name that it would lose if the others went away.
func (declared declarations) share(d *draft) {
	sites := slices.DeleteFunc(slices.Clone(d.sites), func(s *site) bool { return s.object == nil })
	slices.SortStableFunc(sites, func(a, b *site) int { return cmp.Compare(len(a.path), len(b.path)) })
	for _, direct := range []bool{true, false} {
		for _, s := range sites {
			if direct != (s.held.Elem == nil) {
				continue
			}
			id := [2]string{d.Group, s.digest}
			if first := declared[id]; first == nil || direct && first.held.Elem != nil {
				declared[id] = s
			} else {
				s.object.SameAs = *first.ref()
			}
		}
	}
}
