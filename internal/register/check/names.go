package check

import (
	"maps"
	"slices"
)

// seen finds the values that repeat.
type seen map[string]bool

// add refuses n if the same identity was added before.
func (s seen) add(n *node, identity string) {
	if s[identity] {
		n.reject("is used more than once")
	}
	s[identity] = true
}

// addText adds a string that is filled.
func (s seen) addText(n *node) {
	if text, _ := n.text(); text != "" {
		s.add(n, text)
	}
}

// distinct makes a rule for a list whose elements must differ in a string field.
func distinct(key string) rule {
	return func(list *node) {
		if items, _ := list.raw.([]any); len(items) < 2 {
			return
		}
		s := seen{}
		for _, item := range list.items() {
			s.addText(item.get(key))
		}
	}
}

// A scope holds the names that other fields may refer to.
type scope struct {
	names map[string]bool
	// partial is set if there may be more names than are known.
	partial bool
}

// declare adds the names in a field of a list's elements.
func (s *scope) declare(list *node, keys ...string) {
	s.partial = s.partial || !list.whole()
	for _, item := range list.items() {
		name, ok := item.get(keys...).text()
		if s.names == nil {
			s.names = map[string]bool{}
		}
		s.names[name], s.partial = true, s.partial || !ok
	}
}

// resolve refuses a name that is not in the scope.
func (s *scope) resolve(n *node, what string) {
	if name, _ := n.text(); name != "" && !s.partial && !s.names[name] {
		n.reject("is not the name of " + what + n.hint(slices.Collect(maps.Keys(s.names))))
	}
}
