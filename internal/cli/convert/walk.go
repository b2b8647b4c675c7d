package convert

import (
	"iter"
	"slices"

	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// A walker turns the values of one resource into expressions.
type walker struct {
	*converter
	resource *resource
	// untypable is the path of a valid field that the resource's Args cannot hold, if it has one.
	untypable string
	place
}

// A place is where the walk stands.
type place struct {
	path mistake.Path
	// key is the last one on the path, and parent the map that has it.
	key     string
	parent  *manifest.Node
	secrecy secrecy
	// object is the innermost struct around the value, and field the key under which it has the value.
	object *object
	field  string
}

// fields moves the walker to each field of n in turn.
func (w *walker) fields(n *manifest.Node) iter.Seq[manifest.Field] {
	return func(yield func(manifest.Field) bool) {
		w.path = slices.Grow(w.path, 1)
		outer := w.place
		defer func() { w.place = outer }()
		for _, f := range n.Fields {
			w.place = place{append(outer.path, mistake.Key(f.Key)), f.Key, n, outer.secrecy.enter(n, f.Key), outer.object, outer.field}
			if !yield(f) {
				return
			}
		}
	}
}

// items returns the entries of a Go literal for the list n.
func (w *walker) items(n *manifest.Node, value func(*manifest.Node) expr) []entry {
	entries := make([]entry, len(n.Items))
	for i, item := range n.Items {
		w.path = append(w.path, mistake.Index(i))
		entries[i].value = value(item)
		w.path = w.path[:len(w.path)-1]
	}
	return entries
}

// entries returns the entries of a Go literal for the map n.
func (w *walker) entries(n *manifest.Node, value func(*manifest.Node) expr) []entry {
	entries := make([]entry, 0, len(n.Fields))
	for f := range w.fields(n) {
		entries = w.appendEntry(entries, f, value)
	}
	return entries
}

func (w *walker) appendEntry(entries []entry, f manifest.Field, value func(*manifest.Node) expr) []entry {
	if f.Value.Kind == manifest.Null {
		w.noteNull(f)
		return entries
	}
	return append(entries, entry{quote(f.Key), value(f.Value)})
}

func (w *walker) noteNull(f manifest.Field) {
	if f.Key != "creationTimestamp" { // which Go programs print in every template
		w.noteAt(f.Pos, "%s is null, which Pulumi cannot send; it is left out", w.path)
	}
}
