package crd

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/featherkube/kubernetes/internal/manifest"
)

// maxErrors is how many faults are reported at once.
const maxErrors = 20

// A reader gathers the faults in CRDs, and what reading one has in common with the next.
type reader struct {
	errs     []error
	reported map[manifest.Pos]bool
	budget   int              // what is left of MaxNameBytes
	patterns map[string]error // the result of compiling each
}

// A node is a place in a CRD. Its value is nil if it is absent or null, and its methods then give zero values. They
// do so too for a value of the wrong type, which they report.
type node struct {
	*reader
	value  *manifest.Node
	parent *node
	key    string // at the top, what to call the CRD
	index  int    // -1 unless the parent is a list
}

func (r *reader) top(object *manifest.Node) *node {
	name := "CRD"
	if text := object.Get("metadata", "name").Str(); text != "" {
		name += " " + strconv.Quote(text)
	}
	return &node{reader: r, value: object, key: name}
}

func (n *node) child(value *manifest.Node, key string, index int) *node {
	if value != nil && value.Kind == manifest.Null {
		value = nil
	}
	return &node{reader: n.reader, value: value, parent: n, key: key, index: index}
}

var simpleKey = regexp.MustCompile(`^[\w$-]+$`)

func (n *node) path() string {
	switch {
	case n.parent == nil:
		return n.key + ": "
	case n.index >= 0:
		return fmt.Sprintf("%s[%d]", n.parent.path(), n.index)
	case !simpleKey.MatchString(n.key):
		return fmt.Sprintf("%s[%q]", n.parent.path(), n.key)
	case n.parent.parent == nil:
		return n.parent.path() + n.key
	}
	return n.parent.path() + "." + n.key
}

func (n *node) pos() manifest.Pos {
	if n.value == nil {
		return n.parent.pos()
	}
	return n.value.Pos
}

// fail reports the first fault on a line: others there tend to follow from it, or repeat it for another version.
func (n *node) fail(format string, args ...any) {
	if pos := n.pos(); !n.reported[pos] && len(n.errs) < maxErrors {
		n.reported[pos] = true
		n.errs = append(n.errs, pos.Errorf("%s: %s", n.path(), fmt.Sprintf(format, args...)))
	}
}

// is reports whether there is a value, and it is of the kind.
func (n *node) is(kind manifest.Kind) bool {
	if n.value != nil && n.value.Kind != kind {
		n.fail("must be %s, not %s", kind, n.value.Kind)
	}
	return n.holds(kind)
}

// holds is like is, for where other kinds are allowed too.
func (n *node) holds(kind manifest.Kind) bool { return n.value != nil && n.value.Kind == kind }

func (n *node) get(key string) *node {
	n.is(manifest.Map)
	return n.child(n.value.Get(key), key, -1)
}

func (n *node) text() string {
	n.is(manifest.String)
	return n.value.Str()
}

func (n *node) flag(otherwise bool) bool {
	if !n.is(manifest.Bool) {
		return otherwise
	}
	return n.value.Bool
}

func (n *node) number() *float64 {
	if !n.holds(manifest.Int) && !n.is(manifest.Float) {
		return nil
	}
	return new(n.value.Float)
}

func (n *node) count() *int {
	if !n.is(manifest.Int) {
		return nil
	}
	return new(int(n.value.Int))
}

func (n *node) items() []*node {
	if !n.is(manifest.List) {
		return nil
	}
	items := make([]*node, len(n.value.Items))
	for i, item := range n.value.Items {
		items[i] = n.child(item, "", i)
	}
	return items
}

func (n *node) entries() []*node {
	if !n.is(manifest.Map) {
		return nil
	}
	entries := make([]*node, len(n.value.Fields))
	for i, field := range n.value.Fields {
		entries[i] = n.child(field.Value, field.Key, -1)
	}
	return entries
}

// spend charges the length of a name to the budget, and reports whether any is left.
func (n *node) spend(length int) bool {
	had := n.budget >= 0
	if n.budget -= length; had && n.budget < 0 {
		n.fail("the names of types, fields and constants pass the limit of %d MiB in all; choose fewer kinds or versions", MaxNameBytes>>20)
	}
	return n.budget >= 0
}
