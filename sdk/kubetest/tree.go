package kubetest

import (
	"maps"
	"math"
	"slices"
)

// Properties are held as trees of object, []any, scalars, opaque, secret and unknown.
type (
	object  = map[string]any
	secret  struct{ value any }
	unknown struct{}
)

// open takes off the secret marks around one value.
func open(v any) any {
	if s, ok := v.(secret); ok {
		return open(s.value)
	}
	return v
}

func hide(v any) any { return secret{open(v)} }

// at follows keys, also into secrets. It returns nil where there is nothing, and unknown below an unknown.
func at(v any, keys ...string) any {
	for _, key := range keys {
		if v = open(v); v == (unknown{}) {
			break
		}
		o, _ := v.(object)
		v = o[key]
	}
	return open(v)
}

func text(v any, keys ...string) string {
	s, _ := at(v, keys...).(string)
	return s
}

func list(v any, keys ...string) []any {
	l, _ := at(v, keys...).([]any)
	return l
}

// put sets the value at keys, unless something that is not an object is in the way.
func put(tree, value any, keys ...string) {
	o, ok := open(tree).(object)
	switch key := keys[0]; {
	case !ok:
	case len(keys) == 1:
		o[key] = value
	default:
		if o[key] == nil {
			o[key] = object{}
		}
		put(o[key], value, keys[1:]...)
	}
}

// fill puts a value where there is none.
func fill(tree, value any, keys ...string) {
	if old := at(tree, keys...); old == nil || old == "" {
		put(tree, value, keys...)
	}
}

// rebuild copies a tree from the leaves up, passing each node of the copy through change.
func rebuild(v any, change func(any) any) any {
	switch v := v.(type) {
	case object:
		o := make(object, len(v))
		for key, value := range v {
			o[key] = rebuild(value, change)
		}
		return change(o)
	case []any:
		l := make([]any, len(v))
		for i, value := range v {
			l[i] = rebuild(value, change)
		}
		return change(l)
	case secret:
		return change(secret{rebuild(v.value, change)})
	}
	return change(v)
}

func clone(o object) object { return rebuild(o, func(v any) any { return v }).(object) }

// reveal returns a copy with no secret marks.
func reveal(o object) object { return rebuild(o, open).(object) }

// plain returns a copy with no marks and no unknowns, in which whole numbers are ints.
func plain(v any) any {
	return rebuild(v, func(v any) any {
		switch v := v.(type) {
		case int64:
			return int(v)
		case float64:
			if v == math.Trunc(v) && math.Abs(v) <= 1<<53 {
				return int(v)
			}
		}
		return describe(dropUnknown(open(v)))
	})
}

// dropUnknown is a change for [rebuild] that leaves nil in lists, and nothing in objects, where a value was unknown.
func dropUnknown(v any) any {
	switch v := v.(type) {
	case unknown:
		return nil
	case object:
		maps.DeleteFunc(v, func(_ string, value any) bool { return value == nil })
	}
	return v
}

func hasSecret(v any) bool {
	return anywhere(v, func(v any) bool { _, ok := v.(secret); return ok })
}

func hasUnknown(v any) bool { return anywhere(v, func(v any) bool { return v == (unknown{}) }) }

func anywhere(v any, match func(any) bool) bool {
	if match(v) {
		return true
	}
	switch v := v.(type) {
	case object:
		for _, value := range v {
			if anywhere(value, match) {
				return true
			}
		}
	case []any:
		return slices.ContainsFunc(v, func(value any) bool { return anywhere(value, match) })
	case secret:
		return anywhere(v.value, match)
	}
	return false
}
