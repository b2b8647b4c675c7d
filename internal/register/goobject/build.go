package goobject

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// ToArgs stores what is set in value in the Input that pointer points to. Only a resource's status may be lost.
func ToArgs(value, pointer any) error {
	tree, err := Encode(value)
	if err != nil || tree == nil {
		return err
	}
	args := reflect.ValueOf(pointer).Elem()
	if object, ok := tree.(map[string]any); ok && isResourceArgs(Innermost(args.Type())) {
		delete(object, "status")
	}
	return (&builder{strict: true}).set(args, WireKeys(tree))
}

func isResourceArgs(t reflect.Type) bool {
	return t.Kind() == reflect.Struct && keysOf(t)["metadata"] != nil && keysOf(t)["status"] == nil
}

// A builder fills in the bindings' types from a tree: Args, or plain structs.
type builder struct {
	path mistake.Path
	// strict refuses a key that has no field.
	strict bool
}

func (b *builder) errorf(format string, args ...any) error {
	return fmt.Errorf("%v", mistake.Mistake{Path: b.path.String(), Message: fmt.Sprintf(format, args...)})
}

func (b *builder) setAt(step mistake.Step, to reflect.Value, tree any) error {
	b.path = append(b.path, step)
	defer func() { b.path = b.path[:len(b.path)-1] }()
	return b.set(to, tree)
}

func (b *builder) set(to reflect.Value, tree any) error {
	switch {
	case to.Kind() == reflect.Interface && to.NumMethod() > 0:
		return b.setInput(to, tree)
	case tree == nil:
		return nil
	case to.Kind() == reflect.Interface:
		to.Set(reflect.ValueOf(tree))
		return nil
	case to.Kind() == reflect.Pointer:
		to.Set(reflect.New(to.Type().Elem()))
		return b.set(to.Elem(), tree)
	}
	switch tree := tree.(type) {
	case map[string]any:
		if to.Kind() == reflect.Struct {
			return b.setFields(to, tree)
		}
		if to.Kind() == reflect.Map && to.Type().Key().Kind() == reflect.String {
			return b.setEntries(to, tree)
		}
	case []any:
		if to.Kind() == reflect.Slice {
			return b.setElements(to, tree)
		}
	default:
		if setScalar(to, tree) {
			return nil
		}
	}
	return b.errorf("the value does not fit %v", to.Type())
}

func setScalar(to reflect.Value, tree any) bool {
	value := reflect.ValueOf(tree)
	if n, ok := tree.(float64); ok && to.CanInt() && n == float64(int(n)) {
		value = reflect.ValueOf(int(n))
	}
	if value.Kind() != to.Kind() && (!value.CanInt() || !to.CanFloat()) {
		return false
	}
	to.Set(value.Convert(to.Type()))
	return true
}

func (b *builder) setInput(to reflect.Value, tree any) error {
	if tree == nil { // only a list holds one
		tree = encode.Null{}
	}
	if reflect.TypeOf(tree).Implements(to.Type()) { // that null, or an Output in an Unstructured
		to.Set(reflect.ValueOf(tree))
		return nil
	}
	t := inputType(to.Type(), tree)
	if t == nil {
		return b.errorf("the value does not fit %v", to.Type())
	}
	input := reflect.New(t).Elem()
	err := b.set(input, tree)
	to.Set(input)
	return err
}

func (b *builder) setFields(to reflect.Value, object map[string]any) error {
	fields, others := keysOf(to.Type()), map[string]any{}
	for _, key := range slices.Sorted(maps.Keys(object)) { // so that the error is always the same
		switch index := fields[key]; {
		case index != nil && key != model.OtherFieldsTag:
			if err := b.setAt(mistake.Key(key), to.FieldByIndex(index), object[key]); err != nil {
				return err
			}
		case fields[model.OtherFieldsTag] != nil:
			others[key] = object[key]
		case b.strict:
			return b.errorf("%v has no field %q; is it the right type, and are the bindings as new as the value's library?", to.Type(), key)
		}
	}
	if len(others) > 0 {
		return b.set(to.FieldByIndex(fields[model.OtherFieldsTag]), others)
	}
	return nil
}

func (b *builder) setEntries(to reflect.Value, object map[string]any) error {
	to.Set(reflect.MakeMapWithSize(to.Type(), len(object)))
	for _, key := range slices.Sorted(maps.Keys(object)) {
		entry := reflect.New(to.Type().Elem()).Elem()
		if err := b.setAt(mistake.Key(key), entry, object[key]); err != nil {
			return err
		}
		to.SetMapIndex(reflect.ValueOf(key).Convert(to.Type().Key()), entry)
	}
	return nil
}

func (b *builder) setElements(to reflect.Value, list []any) error {
	to.Set(reflect.MakeSlice(to.Type(), len(list), len(list)))
	for i, element := range list {
		if err := b.setAt(mistake.Index(i), to.Index(i), element); err != nil {
			return err
		}
	}
	return nil
}

// keyCache holds the result of keysOf for each type.
var keyCache sync.Map

// keysOf returns the index of each field of a struct, by its pulumi tag.
func keysOf(t reflect.Type) map[string][]int {
	if fields, ok := keyCache.Load(t); ok {
		return fields.(map[string][]int)
	}
	fields := map[string][]int{}
	for f := range t.Fields() {
		if key := f.Tag.Get("pulumi"); key != "" && f.IsExported() {
			fields[key] = f.Index
		}
	}
	keyCache.Store(t, fields)
	return fields
}
