package encode

import (
	"reflect"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// A field is a struct field that has a key on the wire.
type field struct {
	index int
	key   string // empty for the map whose entries are spread beside the other fields
}

// fieldCache holds the []field of each struct type.
var fieldCache sync.Map

// structure encodes the struct rv, which is v or what v points to.
func (e *encoder) structure(v any, rv reflect.Value) any {
	fields := fieldsOf(v, rv.Type())
	if len(fields) == 0 {
		if _, isInput := v.(pulumi.Input); !isInput {
			return e.viaJSON(v)
		}
	}
	object := map[string]any{}
	for _, f := range fields {
		value := rv.Field(f.index)
		if (value.Kind() == reflect.Interface || e.Patch) && value.IsZero() {
			continue
		}
		if f.key == "" {
			e.spread(object, value)
			continue
		}
		// A typed nil keeps its key, so that callers can tell it from a field that was not set.
		tree := e.at(mistake.Key(f.key), value.Interface())
		if tree != nil || value.Kind() == reflect.Interface {
			object[f.key] = tree
		}
	}
	return object
}

// fieldsOf returns the fields of t that have a pulumi tag. Args without tags borrow those of their element type.
func fieldsOf(v any, t reflect.Type) []field {
	if fields, ok := fieldCache.Load(t); ok {
		return fields.([]field)
	}
	tagged := t
	if input, ok := v.(pulumi.Input); ok {
		if element := indirect(input.ElementType()); element.Kind() == reflect.Struct {
			tagged = element
		}
	}
	var fields []field
	for f := range t.Fields() {
		tag := f.Tag.Get("pulumi")
		if partner, ok := tagged.FieldByName(f.Name); ok {
			tag = partner.Tag.Get("pulumi")
		}
		if key, _, _ := strings.Cut(tag, ","); (key != "" || isOtherFields(f, tag)) && f.IsExported() {
			fields = append(fields, field{f.Index[0], key})
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

func indirect(t reflect.Type) reflect.Type {
	if t.Kind() == reflect.Pointer {
		return t.Elem()
	}
	return t
}
