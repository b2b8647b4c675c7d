package output

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type fieldKey struct {
	element reflect.Type
	name    string
}

// getters caches the callback for each fieldKey.
var getters sync.Map

// Field returns the state of an Output of one field of o's value: a struct, a pointer to one, or a resource.
func Field(o pulumi.Output, name string) *pulumi.OutputState {
	if r, ok := redirects.Load(State(o)); ok && slices.Contains(r.(redirect).fields, name) {
		o = r.(redirect).to
	}
	key := fieldKey{o.ElementType(), name}
	getter, ok := getters.Load(key)
	if !ok {
		getter = newGetter(key.element, name)
		getters.Store(key, getter)
	}
	return apply(context.Background(), o, getter)
}

func newGetter(element reflect.Type, name string) any {
	optional := element.Kind() == reflect.Pointer
	structure := element
	if optional {
		structure = element.Elem()
	}
	field, _ := structure.FieldByName(name)
	isResource := field.Type.Implements(reflect.TypeFor[pulumi.Output]())
	// Through a pointer that may be nil, every field must be able to be nil too.
	needsPointer := optional && !isResource && !canBeNil(field.Type)
	result := field.Type
	if needsPointer {
		result = reflect.PointerTo(result)
	}
	return applier(result, func(v any) (reflect.Value, error) {
		value, err := resolved(v, element)
		value = reflect.Indirect(value)
		switch {
		case err == nil && !value.IsValid() && isResource:
			return value, fmt.Errorf("cannot read %s of a nil %v; is an index or a key wrong?", name, element)
		case !value.IsValid():
			return value, err
		case needsPointer:
			return pointerTo(value.FieldByIndex(field.Index)), nil
		}
		return value.FieldByIndex(field.Index), nil
	})
}

func canBeNil(t reflect.Type) bool {
	return t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map || t.Kind() == reflect.Interface
}

type redirect struct {
	to     pulumi.Output
	fields []string
}

// redirects holds a redirect for the states of some Outputs.
var redirects sync.Map

// Redirect makes the accessors for some fields of from read those of to, which has the same element type.
func Redirect(from, to pulumi.Output, fields ...string) {
	redirects.Store(State(from), redirect{to, fields})
}
