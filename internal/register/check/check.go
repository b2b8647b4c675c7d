// Package check finds, with no cluster, the mistakes for which an API server would refuse an object.
//
// An object is a tree of map[string]any, []any, string, bool, float64 and nil. Any other leaf is late: a value
// that is not known yet. The tree is walked twice. The rules of its kind, written here by hand, go down from the
// top, because what the server demands of a type depends on where it stands. Then its schema is applied.
//
// A rule refuses only what every server from 1.34 on refuses to create, and only on what is known for certain.
// Nothing is known of a late value, or of what a Patch leaves out, so the questions that rules ask come in pairs,
// such as filled and blank, and both may be answered no.
package check

import (
	"cmp"
	"slices"

	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// An Object is what is checked, and how.
type Object struct {
	APIVersion, Kind string
	Tree             map[string]any
	// Name is the name in Pulumi, from which the provider makes one for an object that has none.
	Name string
	// Patch is set if the tree will be merged into an object that exists.
	Patch bool
	// RangeOnly leaves out every check but that integers fit their fields, since the provider wraps those that don't.
	RangeOnly bool
	// Late, if set, is called once for each late leaf to which a rule applies, and returns the leaf to put in its
	// place. The check that it is given takes the resolved tree, on any goroutine, and prints nothing of it.
	Late func(leaf any, check func(resolved any) Report) any
}

// A Report holds what was found, in the order of the paths.
type Report struct {
	Mistakes []mistake.Mistake
	// Warnings are for what some servers take and others refuse, and for what would be lost on the way.
	Warnings []mistake.Mistake
}

// Check checks the object. It changes the tree only by putting in what [Object.Late] returns.
func (o Object) Check() Report {
	r := &run{patch: o.Patch, secret: o.APIVersion == "v1" && o.Kind == "Secret", defers: o.Late != nil}
	r.arena = arenas.Get().(*arena)
	defer r.arena.release()
	root := &node{run: r, raw: o.Tree}
	s := schemaOf(o)
	if !o.RangeOnly {
		applyRules(root, o, s)
	}
	s.apply(root)
	for _, w := range r.waiting {
		w.at.replace(o.Late(w.at.raw, w.check))
	}
	return r.sorted()
}

// A run gathers the findings in one object, or in one of its late values.
type run struct {
	Report
	arena  *arena
	patch  bool
	secret bool // the object is a Secret
	late   bool // the value was late, so any part of it may be secret
	defers bool

	// The schema repeats some rules in vaguer words, so it is not heard on paths that a rule has spoken of.
	inSchema bool
	spoken   map[string]bool

	waiting map[slot]*waiter
}

func (r *run) add(list *[]mistake.Mistake, n *node, message string) {
	path := n.path().String()
	switch {
	case r.inSchema && r.spoken[path]:
		return
	case !r.inSchema && !n.isKey:
		if r.spoken == nil {
			r.spoken = map[string]bool{}
		}
		r.spoken[path] = true
	}
	*list = append(*list, mistake.Mistake{Path: path, Message: message})
}

func (r *run) sorted() Report {
	for _, list := range [][]mistake.Mistake{r.Mistakes, r.Warnings} {
		slices.SortFunc(list, func(a, b mistake.Mistake) int {
			return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Message, b.Message))
		})
	}
	return r.Report
}
