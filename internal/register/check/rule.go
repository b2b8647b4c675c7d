package check

import (
	"maps"
	"math"
	"slices"
	"strconv"
)

// A rule checks a value that is known. For a late value it runs after the rest of the object is done with, so a
// rule may capture facts about the object, but never another node.
type rule func(*node)

// apply runs rules on the value, now or when it resolves. No value passes them all.
func (n *node) apply(rules ...rule) {
	switch {
	case n.given():
		for _, r := range rules {
			r(n)
		}
	case n.run.defers && n.late() && len(rules) > 0:
		w := n.run.waiter(n)
		w.rules = append(w.rules, rules...)
	}
}

func (n *node) require() {
	switch {
	case n.absent():
		n.fail("is required")
	case n.blank() && n.raw == 0.0:
		n.fail("is required, and cannot be 0")
	case n.blank():
		n.fail("is required, and cannot be empty")
	}
}

// need checks a field that must be filled.
func (n *node) need(key string, rules ...rule) {
	field := n.get(key)
	field.require()
	field.apply(rules...)
}

// needs makes a rule that demands fields.
func needs(keys ...string) rule {
	return func(n *node) {
		for _, key := range keys {
			n.need(key)
		}
	}
}

// needWhen demands a field under a condition that holds.
func (n *node) needWhen(key, condition string) {
	if field := n.get(key); field.blank() {
		field.fail("is required " + condition)
	}
}

// may checks a field if it is there.
func (n *node) may(key string, rules ...rule) {
	if n.lookup(key) != nil {
		n.get(key).apply(rules...)
	}
}

// each checks the elements of a list field.
func (n *node) each(key string, r rule) {
	if n.lookup(key) != nil {
		n.get(key).apply(every(r))
	}
}

// every makes a rule for a list out of one for its elements.
func every(r rule) rule {
	return func(list *node) {
		for _, item := range list.items() {
			item.apply(r)
		}
	}
}

// forbid refuses each of the fields that is filled.
func (n *node) forbid(condition string, keys ...string) {
	for _, key := range keys {
		if raw := n.lookup(key); isKnown(raw) && !isZero(raw) {
			n.get(key).fail("cannot be set " + condition)
		}
	}
}

// forbidAny is like forbid, for fields in which the server tells a zero from none.
func (n *node) forbidAny(condition string, keys ...string) {
	for _, key := range keys {
		if isKnown(n.lookup(key)) {
			n.get(key).fail("cannot be set " + condition)
		}
	}
}

// atMostOne refuses all but the first of the fields that are filled.
func (n *node) atMostOne(keys ...string) {
	for i, key := range keys {
		if raw := n.lookup(key); isKnown(raw) && !isZero(raw) {
			n.forbid("together with "+key, keys[i+1:]...)
			return
		}
	}
}

// notBoth is like atMostOne, for two fields in which the server tells a zero from none.
func (n *node) notBoth(first, second string) {
	if isKnown(n.lookup(first)) {
		n.forbidAny("together with "+first, second)
	}
}

// atLeastOne demands that one of the fields be filled.
func (n *node) atLeastOne(keys ...string) {
	if n.whole() && !slices.ContainsFunc(keys, func(key string) bool { return !isZero(n.lookup(key)) }) {
		n.fail("needs " + orList(keys))
	}
}

// anyOf is like atLeastOne, for fields in which the server tells a zero from none.
func (n *node) anyOf(keys ...string) {
	if n.whole() && !slices.ContainsFunc(keys, func(key string) bool { return n.lookup(key) != nil }) {
		n.fail("needs " + orList(keys))
	}
}

func (n *node) exactlyOne(keys ...string) {
	n.atLeastOne(keys...)
	n.atMostOne(keys...)
}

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

func (n *node) within(low, high float64) {
	f, ok := n.number()
	switch {
	case !ok || low <= f && f <= high:
	case math.IsInf(high, 1):
		n.reject("is below the minimum of " + formatNumber(low))
	case math.IsInf(low, -1):
		n.reject("is above the maximum of " + formatNumber(high))
	default:
		n.reject("is not between " + formatNumber(low) + " and " + formatNumber(high))
	}
}

func between(low, high float64) rule { return func(n *node) { n.within(low, high) } }

func nonNegative(n *node) { n.within(0, math.Inf(1)) }

func positive(n *node) { n.within(1, math.Inf(1)) }

// counts checks fields that cannot be negative.
func (n *node) counts(keys ...string) {
	for _, key := range keys {
		n.may(key, nonNegative)
	}
}

// unlessZero makes a rule for a field in which zero stands for none.
func unlessZero(r rule) rule {
	return func(n *node) {
		if n.filled() {
			r(n)
		}
	}
}

// notEmpty is for optional strings that the server takes left out, but not empty.
func notEmpty(n *node) {
	if n.raw == "" && !n.run.patch {
		n.fail("cannot be empty; leave it out instead")
	}
}

func atMostItems(limit int) rule {
	return func(n *node) {
		if items, _ := n.raw.([]any); len(items) > limit {
			n.fail("has more than " + strconv.Itoa(limit) + " elements")
		}
	}
}
