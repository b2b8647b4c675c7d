package native

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/encode"
	"github.com/featherkube/kubernetes/internal/goobject"
	"github.com/featherkube/kubernetes/internal/mistake"
	"github.com/featherkube/kubernetes/internal/registry"
)

// Args returns what is set in value as an A: the Args of the same type in the bindings, an Array for a slice, or a Map
// for a map. It gives what one would have written by hand, with Args, Arrays and Maps at every level, so any field can
// be replaced by an output or asserted and appended to.
//
// It fails if a field that is set has no place in A, rather than lose it. Only an object's status is dropped.
func Args[A pulumi.Input](value any) (A, error) {
	var args A
	err := toArgs(reflect.ValueOf(&args).Elem(), value)
	return args, err
}

func toArgs(args reflect.Value, value any) error {
	tree, err := goobject.Encode(value)
	if err == nil && tree != nil {
		if object, ok := tree.(map[string]any); ok && isResourceArgs(args.Type()) {
			delete(object, "status")
		}
		err = new(builder).set(args, goobject.WireKeys(tree))
	}
	if err != nil {
		args.SetZero()
		return fmt.Errorf("converting %T to %v: %w", value, args.Type(), err)
	}
	return nil
}

func isResourceArgs(t reflect.Type) bool {
	if t = goobject.Innermost(t); t.Kind() != reflect.Struct {
		return false
	}
	fields := fieldsOf(t)
	return fields["metadata"] != nil && fields["status"] == nil
}

// A builder fills in Args from a tree.
type builder struct{ path mistake.Path }

func (b *builder) errorf(format string, args ...any) error {
	return fmt.Errorf("%v", mistake.Mistake{Path: b.path.String(), Message: fmt.Sprintf(format, args...)})
}

func (b *builder) setAt(step mistake.Step, to reflect.Value, tree any) error {
	b.path = append(b.path, step)
	defer func() { b.path = b.path[:len(b.path)-1] }()
	return b.set(to, tree)
}

func (b *builder) set(to reflect.Value, tree any) error {
	if to.Kind() == reflect.Interface {
		return b.setInput(to, tree)
	}
	if to.Kind() == reflect.Pointer {
		to.Set(reflect.New(to.Type().Elem()))
		return b.set(to.Elem(), tree)
	}
	switch tree := tree.(type) {
	case map[string]any:
		if to.Kind() == reflect.Struct {
			return b.setFields(to, tree)
		}
		if to.Kind() == reflect.Map {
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
	if value.Kind() != to.Kind() {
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
	fields := fieldsOf(to.Type())
	for _, key := range slices.Sorted(maps.Keys(object)) { // so that the error is always the same
		index := fields[key]
		if index == nil {
			return b.errorf("%v has no field %q; is it the right type, and are the bindings as new as the value's library?", to.Type(), key)
		}
		if err := b.setAt(mistake.Key(key), to.FieldByIndex(index), object[key]); err != nil {
			return err
		}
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
		to.SetMapIndex(reflect.ValueOf(key), entry)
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

// fieldCache holds the result of fieldsOf for each type.
var fieldCache sync.Map

// fieldsOf returns the index of each field of an Args type, by its key.
func fieldsOf(t reflect.Type) map[string][]int {
	if fields, ok := fieldCache.Load(t); ok {
		return fields.(map[string][]int)
	}
	fields := map[string][]int{}
	for f := range t.Fields() {
		if key := f.Tag.Get("pulumi"); key != "" && f.IsExported() {
			fields[key] = f.Index
		}
	}
	fieldCache.Store(t, fields)
	return fields
}

// inputType returns the type that one would write for an Input interface, or nil.
func inputType(input reflect.Type, tree any) reflect.Type {
	if t := registry.Input(input); t != nil {
		return t
	}
	for _, candidate := range coreInputs(tree) {
		if t := reflect.TypeOf(candidate); t.Implements(input) {
			return t
		}
	}
	return nil
}

// coreInputs returns the core SDK's types that can hold a tree. The first is for a field that takes any Input.
func coreInputs(tree any) []pulumi.Input {
	switch tree := tree.(type) {
	case string:
		return []pulumi.Input{pulumi.String("")}
	case bool:
		return []pulumi.Input{pulumi.Bool(false)}
	case float64:
		if tree == float64(int(tree)) {
			return []pulumi.Input{pulumi.Int(0), pulumi.Float64(0)}
		}
		return []pulumi.Input{pulumi.Float64(0)}
	case []any:
		return coreArrays
	case map[string]any:
		return coreMaps
	}
	return nil
}

var (
	coreArrays = []pulumi.Input{
		pulumi.Array{}, pulumi.StringArray{}, pulumi.IntArray{}, pulumi.Float64Array{}, pulumi.BoolArray{},
		pulumi.ArrayArray{}, pulumi.StringArrayArray{}, pulumi.IntArrayArray{}, pulumi.Float64ArrayArray{}, pulumi.BoolArrayArray{},
		pulumi.MapArray{}, pulumi.StringMapArray{}, pulumi.IntMapArray{}, pulumi.Float64MapArray{}, pulumi.BoolMapArray{},
	}
	coreMaps = []pulumi.Input{
		pulumi.Map{}, pulumi.StringMap{}, pulumi.IntMap{}, pulumi.Float64Map{}, pulumi.BoolMap{},
		pulumi.ArrayMap{}, pulumi.StringArrayMap{}, pulumi.IntArrayMap{}, pulumi.Float64ArrayMap{}, pulumi.BoolArrayMap{},
		pulumi.MapMap{}, pulumi.StringMapMap{}, pulumi.IntMapMap{}, pulumi.Float64MapMap{}, pulumi.BoolMapMap{},
	}
)
