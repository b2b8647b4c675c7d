package goobject

import (
	"cmp"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// A field is a struct field as encoding/json sees it.
type field struct {
	index               int
	key                 string // empty if the field's own fields stand in its place
	omitEmpty, omitZero bool
	quoted              bool
}

// fieldCache holds the []field of each struct type.
var fieldCache sync.Map

// fieldsOf puts the embedded fields first, so that a struct's own win over theirs.
func fieldsOf(t reflect.Type) []field {
	if fields, ok := fieldCache.Load(t); ok {
		return fields.([]field)
	}
	var embedded, own []field
	for f := range t.Fields() {
		tag := strings.Split(f.Tag.Get("json"), ",")
		key, options := tag[0], tag[1:]
		switch {
		case key == "-" && len(options) == 0:
		case key == "" && f.Anonymous && Innermost(f.Type).Kind() == reflect.Struct:
			embedded = append(embedded, field{index: f.Index[0]})
		case f.IsExported():
			own = append(own, field{
				index:     f.Index[0],
				key:       cmp.Or(key, f.Name),
				omitEmpty: slices.Contains(options, "omitempty"),
				omitZero:  slices.Contains(options, "omitzero"),
				quoted:    slices.Contains(options, "string"),
			})
		}
	}
	fields := append(embedded, own...)
	fieldCache.Store(t, fields)
	return fields
}

func (w *walker) addFields(object map[string]any, v reflect.Value) {
	for _, f := range fieldsOf(v.Type()) {
		value := v.Field(f.index)
		if f.key == "" {
			if value = reflect.Indirect(value); value.IsValid() {
				w.addFields(object, value)
			}
		} else if tree := w.field(f, value); tree != nil {
			object[f.key] = tree
		}
	}
}

// field returns nil for a field that is not set.
func (w *walker) field(f field, v reflect.Value) any {
	keepZero := w.keepsZero(f, v)
	if !keepZero && v.IsZero() || f.omitEmpty && isCollection(v) && v.Len() == 0 {
		return nil
	}
	tree := w.at(mistake.Key(f.key), v)
	if object, ok := tree.(map[string]any); ok && len(object) == 0 && v.Kind() == reflect.Struct && !keepZero && !isMarshaler(v) {
		return nil // it held nothing but empty lists and maps
	}
	if f.quoted && tree != nil && isScalar(reflect.Indirect(v)) {
		quoted, _ := json.Marshal(tree) // only a number that is not finite fails, and the server refuses the ""
		return string(quoted)
	}
	return tree
}

// keepsZero reports whether the zero value of a field is to be sent.
func (w *walker) keepsZero(f field, v reflect.Value) bool {
	switch {
	case w.patch || f.omitEmpty || f.omitZero:
		return false
	case !w.builtin: // the CRD requires the field, or has a default that the zero value overrides
		return true
	}
	// To the API server an absent field of its own types is a zero one, so only what reads as a choice is kept: a
	// priority of 0, and the selector with which a NetworkPolicy takes in every pod.
	return isScalar(v) && v.Kind() != reflect.String || f.key == "podSelector"
}

func isScalar(v reflect.Value) bool {
	return v.CanInt() || v.CanUint() || v.CanFloat() || v.Kind() == reflect.Bool || v.Kind() == reflect.String
}

func isMarshaler(v reflect.Value) bool {
	return reflect.PointerTo(v.Type()).Implements(reflect.TypeFor[json.Marshaler]())
}
