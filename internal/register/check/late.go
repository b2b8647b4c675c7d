package check

import "reflect"

// A slot identifies a place in the tree, which several nodes may stand for.
type slot struct {
	container uintptr
	key       string
	index     int
}

// A waiter holds the rules for a late value until it resolves.
type waiter struct {
	at    *node
	rules []rule
}

func (r *run) waiter(n *node) *waiter {
	at := slot{reflect.ValueOf(n.parent.raw).Pointer(), n.key, n.index}
	w := r.waiting[at]
	if w == nil {
		if r.waiting == nil {
			r.waiting = map[slot]*waiter{}
		}
		w = &waiter{at: n.detached()}
		r.waiting[at] = w
	}
	return w
}

// check passes a value that is nil or zero, since that is what an output becomes if a test's mocks leave it out.
func (w *waiter) check(resolved any) Report {
	if isZero(resolved) {
		return Report{}
	}
	n := *w.at
	n.run = &run{patch: n.run.patch, late: true}
	n.raw, n.hidden = resolved, true
	n.apply(w.rules...)
	return n.run.sorted()
}
