package goobject

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"strings"
)

// wireKeys are the keys that the provider and the bindings spell with underscores, by their spelling in Kubernetes.
var wireKeys, kubernetesKeys = func() (wire, kubernetes map[string]string) {
	wire, kubernetes = map[string]string{}, map[string]string{}
	for _, name := range []string{
		"embedded-resource", "int-or-string", "list-map-keys", "list-type", "map-type", "preserve-unknown-fields", "validations",
	} {
		dashed := "x-kubernetes-" + name
		wire[dashed] = strings.ReplaceAll(dashed, "-", "_")
		kubernetes[wire[dashed]] = dashed
	}
	return wire, kubernetes
}()

// WireKeys returns a copy of tree with its keys spelt as in the bindings.
func WireKeys(tree any) any { return rename(tree, wireKeys) }

// KubernetesKeys returns a copy of tree with its keys spelt as in Kubernetes.
func KubernetesKeys(tree any) any { return rename(tree, kubernetesKeys) }

func rename(tree any, names map[string]string) any {
	switch tree := tree.(type) {
	case map[string]any:
		object := make(map[string]any, len(tree))
		for key, value := range tree {
			if name, ok := names[key]; ok {
				key = name
			}
			object[key] = rename(value, names)
		}
		return object
	case []any:
		list := make([]any, len(tree))
		for i, value := range tree {
			list[i] = rename(value, names)
		}
		return list
	}
	return tree
}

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
