package goobject

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// IsPlain reports whether t is, or holds, one of the bindings' own structs.
func IsPlain(t reflect.Type) bool {
	t = Innermost(t)
	return t.Kind() == reflect.Struct && t.NumField() > 0 && t.Field(0).Tag.Get("pulumi") != ""
}

// Decode stores a tree of plain values in what pointer points to. Unless strict, it passes over fields that the type
// lacks, as a cluster may be newer than the program's libraries. Its errors quote no value.
func Decode(tree, pointer any, strict bool) error {
	t := reflect.TypeOf(pointer).Elem()
	if IsPlain(t) {
		if err := (&builder{strict: strict}).set(reflect.ValueOf(pointer).Elem(), WireKeys(tree)); err != nil {
			return fmt.Errorf("the value is not a %v: %w", t, err)
		}
		return nil
	}
	data, err := json.Marshal(KubernetesKeys(tree))
	if err == nil {
		decoder := json.NewDecoder(bytes.NewReader(data))
		if strict {
			decoder.DisallowUnknownFields()
		}
		err = decoder.Decode(pointer)
	}
	if err != nil {
		return fmt.Errorf("the value is not a %v: %s", t, cause(err))
	}
	return nil
}

// Portable returns v in a form that the core SDK can send, and that [Decode] turns back. The core SDK reads only pulumi
// tags, so for any type but the bindings' own that is its JSON, as maps and lists.
func Portable(v any) (any, error) {
	if v == nil || IsPlain(reflect.TypeOf(v)) {
		return v, nil
	}
	var tree any
	data, err := json.Marshal(pointerTo(reflect.ValueOf(v)))
	if err != nil || json.Unmarshal(data, &tree) != nil { // the error may quote the value
		return nil, fmt.Errorf("the value of type %T does not encode as JSON", v)
	}
	return tree, nil
}

func cause(err error) string {
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		found, _, _ := strings.Cut(mismatch.Value, " ") // a number's digits follow
		return strings.TrimPrefix(fmt.Sprintf("%s: a JSON %s does not fit %v", mismatch.Field, found, mismatch.Type), ": ")
	}
	if key, ok := strings.CutPrefix(err.Error(), "json: unknown field "); ok {
		return "that type has no field " + key
	}
	return "a field with a format of its own, such as a quantity, a time or base64, is malformed"
}
