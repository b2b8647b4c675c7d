package check

import "slices"

// A node is a place in the tree, whether or not it holds a value.
type node struct {
	run    *run
	parent *node
	raw    any
	key    string
	index  int
	// written is what the user wrote, if raw is another form of it.
	written string

	hidden    bool // the value is never printed
	hiddenKey bool
	isKey     bool // the value is the key of the map entry at this place
	lenient   bool // some servers ignore the value, so its mistakes are warnings
	unread    bool // some do not decode it, so the same goes for its type
}

// opaque is the value of whatever lies below a late value, or below a value of the wrong type.
type opaque struct{}

func (n *node) child(key string, index int, raw any) *node {
	hidden := n.hidden || n.parent == nil && n.run.secret && key != "metadata" && key != "type"
	c := n.run.arena.newNode()
	c.run, c.parent, c.raw, c.key, c.index = n.run, n, raw, key, index
	c.hidden, c.lenient, c.unread = hidden, n.lenient, n.unread
	return c
}

// lookup returns the value of a field.
func (n *node) lookup(key string) any {
	switch fields := n.raw.(type) {
	case map[string]any:
		return fields[key]
	case nil:
		return nil
	}
	return opaque{}
}

// get follows fields down from n.
func (n *node) get(keys ...string) *node {
	for _, key := range keys {
		n = n.child(key, -1, n.lookup(key))
	}
	return n
}

// entry returns the entry of a map under a key that the user chose. A Secret's keys are printed only if they are
// well formed: one that is not may be a value in the wrong place.
func (n *node) entry(key string) *node {
	e := n.get(key)
	e.hiddenKey = n.run.late || n.hidden && !isDataKey(key)
	return e
}

// entries returns the known entries of a map, in no order.
func (n *node) entries() []*node {
	fields, _ := n.raw.(map[string]any)
	entries := make([]*node, 0, len(fields))
	for key, raw := range fields {
		if raw != nil {
			entries = append(entries, n.entry(key))
		}
	}
	return entries
}

// keyNode returns the key of a map entry as a value, for rules to check.
func (n *node) keyNode() *node {
	k := *n
	k.raw, k.hidden, k.isKey = n.key, n.hiddenKey, true
	return &k
}

// items returns the known elements of a list.
func (n *node) items() []*node {
	list, _ := n.raw.([]any)
	items := make([]*node, len(list))
	for i, raw := range list {
		items[i] = n.child("", i, raw)
	}
	return items
}

func (n *node) replace(raw any) {
	switch container := n.parent.raw.(type) {
	case map[string]any:
		container[n.key] = raw
	case []any:
		container[n.index] = raw
	}
}

// given reports whether there is a value, and it is known.
func (n *node) given() bool { return isKnown(n.raw) }

func isKnown(raw any) bool {
	switch raw.(type) {
	case string, map[string]any, []any, float64, bool:
		return true
	}
	return false
}

// absent reports whether the server will find no value.
func (n *node) absent() bool { return n.raw == nil && !n.run.patch }

func (n *node) late() bool { return n.raw != nil && n.raw != opaque{} && !n.given() }

// filled reports whether there is a value that the server can tell from none.
func (n *node) filled() bool { return n.given() && !isZero(n.raw) }

// blank reports whether the server will find no value, or one that it takes for none.
func (n *node) blank() bool { return !n.run.patch && isZero(n.raw) }

// empty is like blank, for maps.
func (n *node) empty() bool { return n.whole() && len(n.entries()) == 0 }

func isZero(raw any) bool {
	if list, ok := raw.([]any); ok {
		return len(list) == 0
	}
	return raw == nil || raw == "" || raw == 0.0 || raw == false
}

// whole reports whether the elements or keys that n has are all that the server will find.
func (n *node) whole() bool { return !n.run.patch && (n.raw == nil || n.given()) }

// text returns a string, which is empty if it is absent.
func (n *node) text() (string, bool) {
	s, ok := n.raw.(string)
	return s, ok && s != "" || n.blank() && (ok || n.raw == nil)
}

// is reports whether the value is one of some strings.
func (n *node) is(values ...string) bool {
	s, ok := n.text()
	return ok && slices.Contains(values, s)
}

// isNot reports whether the value is none of some strings.
func (n *node) isNot(values ...string) bool {
	s, ok := n.text()
	return ok && !slices.Contains(values, s)
}

func (n *node) isTrue() bool { return n.raw == true }

func (n *node) isFalse() bool { return n.raw == false }

func (n *node) number() (float64, bool) {
	f, ok := n.raw.(float64)
	return f, ok
}

// numberOr returns a number, or the server's default if it is absent.
func (n *node) numberOr(fallback float64) (float64, bool) {
	if n.absent() {
		return fallback, true
	}
	return n.number()
}
