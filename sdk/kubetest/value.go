package kubetest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"

	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// What stands for a value that is not to be shown, or not to be had.
const (
	secretMask  = "[secret]"
	unknownMask = "[unknown]"
)

// A Value is an export, an input or an output.
type Value struct {
	// Plain is nil, a bool, an int, a float64 that is not whole, a string, a []any or a map[string]any. Secrets are in
	// the clear, and what is unknown is left out.
	Plain any
	// Secret and Unknown say whether any part of the value is.
	Secret, Unknown bool
}

func newValue(tree any) Value {
	return Value{Plain: plain(tree), Secret: hasSecret(tree), Unknown: hasUnknown(tree)}
}

// String returns the value for a message, or "[secret]" or "[unknown]".
func (v Value) String() string {
	switch {
	case v.Secret:
		return secretMask
	case v.Unknown:
		return unknownMask
	}
	return fmt.Sprint(v.Plain)
}

// As converts a value to a Go type, such as a []string, a struct with json tags or a plain struct of the bindings.
// The test fails if the value does not fit.
func As[V any](t T, value Value) V {
	t.Helper()
	var v V
	check(t, goobject.Decode(value.Plain, &v, false))
	return v
}

func valueAt(tree any, path string) (Value, error) {
	steps, err := resource.ParsePropertyPathStrict(path)
	if err != nil {
		return Value{}, fmt.Errorf("the path %q: %w", path, err)
	}
	inSecret := false
	for i, step := range steps {
		_, isSecret := tree.(secret)
		inSecret = inSecret || isSecret
		if tree = open(tree); tree == (unknown{}) {
			break
		}
		fields, _ := tree.(object)
		elements, _ := tree.([]any)
		if index, ok := step.(int); ok && 0 <= index && index < len(elements) {
			tree = elements[index]
		} else if key, ok := step.(string); ok && fields[key] != nil {
			tree = fields[key]
		} else {
			return Value{}, fmt.Errorf("there is nothing at %v%s", steps[:i+1], offer(fmt.Sprint(step), slices.Sorted(maps.Keys(fields))))
		}
	}
	value := newValue(tree)
	value.Secret = value.Secret || inSecret
	return value, nil
}
