package check

import (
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

// filled makes a rule for the elements of a list, or the keys of a map, where an empty string is not taken for none.
func filled(r rule) rule {
	return func(n *node) {
		if n.raw == "" {
			n.fail("cannot be empty")
		}
		r(n)
	}
}
