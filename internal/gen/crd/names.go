package crd

import (
	"cmp"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/naming"
)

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

func (s *site) isRoot() bool { return !strings.Contains(s.path, ".") }

// stem returns the name that the site's path gives.
func (s *site) stem() string {
	if s.isRoot() {
		return naming.DataType(s.path)
	}
	return strings.ReplaceAll(s.path, ".", "")
}

// nameObjects names each object by its path. Paths can run together to one name, as tls.caFile and tlsCa.file do,
// or to a name in another's family, as spec.args does. Then the one that had the name before keeps it, or else the
// shorter, and the other gains the suffix Type.
func (d *draft) nameObjects(earlier map[string]string) {
	sites := d.objectSites()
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
