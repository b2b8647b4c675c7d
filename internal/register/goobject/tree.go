package goobject

import (
	"bytes"
	"encoding"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"reflect"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// Tree returns what has been set in v, as maps and lists under its JSON keys. The leaves are left for the encoder.
//
// A field is set if it differs from its zero value, so a pointer to anything is, and so is each element of a list or a
// map. Where a type has no way to leave a field out, its zero value may count too; in a patch it never does, since
// it would overwrite the live one.
func Tree(v any, patch bool) (any, error) {
	if v == nil {
		return nil, nil
	}
	_, _, builtin := Builtin(reflect.TypeOf(v))
	w := walker{builtin: builtin, patch: patch}
	tree := w.value(reflect.ValueOf(v))
	return tree, w.err
}

// Encode returns the [Tree] of v with only plain values and Outputs in it.
func Encode(v any) (any, error) {
	tree, err := Tree(v, false)
	if err != nil {
		return nil, err
	}
	tree, mistakes := encode.Value(tree, nil, encode.Options{})
	if len(mistakes) > 0 {
		return nil, fmt.Errorf("%v", mistakes[0])
	}
	return tree, nil
}

type walker struct {
	builtin, patch bool
	path           mistake.Path
	depth          int
	err            error // the first, after which nothing more is walked
}

func (w *walker) fail(path mistake.Path, format string, args ...any) any {
	w.err = fmt.Errorf("%v", mistake.Mistake{Path: path.String(), Message: fmt.Sprintf(format, args...)})
	return nil
}

func (w *walker) at(step mistake.Step, v reflect.Value) any {
	w.path = append(w.path, step)
	tree := w.value(v)
	w.path = w.path[:len(w.path)-1]
	return tree
}

func (w *walker) value(v reflect.Value) any {
	if w.err != nil || !v.IsValid() || canBeNil(v) && v.IsNil() {
		return nil
	}
	w.depth++
	defer func() { w.depth-- }()
	if w.depth > 2*encode.MaxDepth { // a level is often a pointer and a struct
		return w.fail(w.path[:min(len(w.path), 6)], "holds itself, or nests more than %d levels deep", encode.MaxDepth)
	}
	if tree, ok := w.special(v); ok {
		return tree
	}
	switch v.Kind() {
	case reflect.Pointer, reflect.Interface:
		return w.value(v.Elem())
	case reflect.Struct:
		object := map[string]any{}
		w.addFields(object, v)
		return object
	case reflect.Slice, reflect.Array:
		return w.list(v)
	case reflect.Map:
		return w.entries(v)
	case reflect.Float32: // widening 0.1 would add digits
		return json.Number(strconv.FormatFloat(v.Float(), 'g', -1, 32))
	default:
		return v.Interface()
	}
}

func canBeNil(v reflect.Value) bool {
	return v.Kind() == reflect.Pointer || v.Kind() == reflect.Interface || isCollection(v)
}

func isCollection(v reflect.Value) bool { return v.Kind() == reflect.Slice || v.Kind() == reflect.Map }

// special handles the types that say themselves what they hold.
func (w *walker) special(v reflect.Value) (tree any, ok bool) {
	if v.Kind() == reflect.Interface || v.Type().PkgPath() == "" && v.Kind() != reflect.Pointer {
		return nil, false
	}
	if input, ok := v.Interface().(pulumi.Input); ok && v.Kind() != reflect.Map {
		return input, true
	}
	switch pointer := pointerTo(v).(type) {
	case interface{ UnstructuredContent() map[string]any }:
		return w.value(reflect.ValueOf(pointer.UnstructuredContent())), true
	case json.Marshaler, encoding.TextMarshaler:
		return w.marshal(pointer), true
	}
	return nil, false
}

// pointerTo makes methods with pointer receivers apply.
func pointerTo(v reflect.Value) any {
	switch {
	case v.Kind() == reflect.Pointer:
		return v.Interface()
	case v.CanAddr():
		return v.Addr().Interface()
	}
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer.Interface()
}

func (w *walker) marshal(v any) any {
	data, err := json.Marshal(v)
	var decoded any
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.UseNumber()
		err = decoder.Decode(&decoded)
	}
	if err != nil { // its text may quote the value
		return w.fail(w.path, "the value of type %T does not encode as JSON", v)
	}
	return w.value(reflect.ValueOf(decoded))
}

func (w *walker) list(v reflect.Value) any {
	if v.Kind() == reflect.Slice && v.Type().Elem().Kind() == reflect.Uint8 {
		return base64.StdEncoding.EncodeToString(v.Bytes())
	}
	list := make([]any, v.Len())
	for i := range list {
		// A nil pointer stays nil, which the encoder refuses. Any other null is data.
		if list[i] = w.element(mistake.Index(i), v.Index(i)); list[i] == nil && v.Index(i).Kind() != reflect.Pointer {
			list[i] = encode.Null{}
		}
	}
	return list
}

func (w *walker) entries(v reflect.Value) any {
	if v.Type().Key().Kind() != reflect.String {
		return v.Interface()
	}
	entries := make(map[string]any, v.Len())
	for key, value := range v.Seq2() {
		if tree := w.element(mistake.Key(key.String()), value); tree != nil {
			entries[key.String()] = tree
		}
	}
	return entries
}

// element takes a nil list or map as an empty one, so that a Secret's key with no bytes keeps its place.
func (w *walker) element(step mistake.Step, v reflect.Value) any {
	switch {
	case v.Kind() == reflect.Slice && v.IsNil() && !v.Type().Implements(reflect.TypeFor[json.Marshaler]()):
		v = reflect.MakeSlice(v.Type(), 0, 0)
	case v.Kind() == reflect.Map && v.IsNil():
		v = reflect.MakeMap(v.Type())
	}
	return w.at(step, v)
}
