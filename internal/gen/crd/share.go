package crd

import (
	"cmp"
	"slices"
)

// declarations holds the site under whose name each distinct object of each group is declared.
type declarations map[[2]string]*site

// share makes each object of d an alias for an identical one, in d or in a better version of its group.
//
// The shortest path declares the type, but one that needs the Ptr form comes before any that does not. That way the
// declaring path has no name that it would lose if the others went away.
func (declared declarations) share(d *draft) {
	sites := d.objectSites()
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
