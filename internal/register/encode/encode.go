// Package encode copies a constructor's arguments into a tree of plain values.
//
// A tree is made of map[string]any, []any, string, bool, float64 and nil, which in a map means absent. Its other
// leaves are assets, resources, [Null], and Outputs that resolve to trees. The core SDK sends a tree as it would have
// sent the arguments, but faster, and nothing that the program does to them afterwards can change it.
package encode

import (
	"fmt"
	"math"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
)

const (
	// MaxDepth limits nesting. The deepest objects in use, CRDs, have about 50 levels.
	MaxDepth = 200
	// maxInteger bounds the integers that the wire's float64 holds exactly.
	maxInteger = 1 << 53
)

// A Map is the top of a tree, in the form that the core SDK takes as a resource's properties.
type Map map[string]any

// ElementType implements [pulumi.Input].
func (Map) ElementType() reflect.Type { return reflect.TypeFor[map[string]any]() }

// Null is a null that is meant, where nil would be an omission.
type Null struct{}

// ElementType implements [pulumi.Input].
func (Null) ElementType() reflect.Type { return reflect.TypeFor[Null]() }

// Options adapt the encoder to a kind of resource.
type Options struct {
	// Site is blamed for mistakes in values that resolve later.
	Site mistake.Site
	// Patch drops the zero values in required fields of resolved structs, which cannot say that a field was not set.
	Patch bool
	// KeepNull leaves Null in maps for the caller to deal with. Otherwise it is a mistake, as the core SDK drops nulls.
	KeepNull bool
	// Decoded says that the value was read from JSON or YAML, so that nil in a list is meant.
	Decoded bool
}

// Object encodes a struct or a map, which may be nil. Where there is a mistake, the tree has an unknown value.
func Object(v any, opts Options) (Map, []mistake.Mistake) {
	tree, mistakes := Value(v, nil, opts)
	switch tree := tree.(type) {
	case map[string]any:
		return tree, mistakes
	case nil:
		return Map{}, mistakes
	}
	if len(mistakes) == 0 {
		mistakes = []mistake.Mistake{{Message: fmt.Sprintf("the arguments must be a struct or a map, not %T", v)}}
	}
	return Map{}, mistakes
}

// Value encodes any value, which stands at path.
func Value(v any, path mistake.Path, opts Options) (any, []mistake.Mistake) {
	e := encoder{Options: opts, path: append(make(mistake.Path, 0, len(path)+16), path...)}
	return e.value(v), e.mistakes
}

type encoder struct {
	Options
	path mistake.Path
	// depth also counts pointers, which can form a cycle without adding to the path.
	depth    int
	tooDeep  bool
	secret   bool // the value is part of a secret, and so are its map keys
	mistakes []mistake.Mistake
}

// fail records a mistake, and returns what stands in for the value.
func (e *encoder) fail(format string, args ...any) any {
	e.mistakes = append(e.mistakes, mistake.Mistake{Path: e.path.String(), Message: fmt.Sprintf(format, args...)})
	return Unknown()
}

// Unknown returns an Output whose value is not known.
func Unknown() pulumi.Output { return pulumi.UnsafeUnknownOutput(nil) }

func (e *encoder) value(v any) any {
	switch x := v.(type) {
	case nil, string, bool:
		return v
	case pulumi.String:
		return string(x)
	case pulumi.Int:
		return e.integer(int64(x))
	case pulumi.Bool:
		return bool(x)
	case Null:
		return e.null()
	}
	rv := reflect.ValueOf(v)
	if rv.Kind() == reflect.Pointer && rv.IsNil() {
		return nil
	}
	switch x := v.(type) {
	case pulumi.Output:
		return e.output(x)
	case pulumi.Resource, pulumi.AssetOrArchive:
		return v
	}

	if e.depth++; e.depth > MaxDepth || e.tooDeep {
		e.depth--
		return e.refuseDepth()
	}
	tree := e.composite(v, rv)
	e.depth--
	return tree
}

// refuseDepth reports the first value that is too deep, and prunes the rest: a cycle may branch at every level.
func (e *encoder) refuseDepth() any {
	if e.tooDeep {
		return map[string]any{}
	}
	e.tooDeep = true
	path := e.path
	e.path = path[:min(len(path), 6)]
	defer func() { e.path = path }()
	return e.fail("holds itself, or nests more than %d levels deep", MaxDepth)
}

func (e *encoder) composite(v any, rv reflect.Value) any {
	if marshalsItself(v, rv) {
		return e.viaJSON(v)
	}
	switch rv.Kind() {
	case reflect.String:
		return rv.String()
	case reflect.Bool:
		return rv.Bool()
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		return e.integer(rv.Int())
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		return e.integer(int64(min(rv.Uint(), math.MaxInt64)))
	case reflect.Float32, reflect.Float64:
		return e.number(rv.Float())
	case reflect.Slice, reflect.Array:
		return e.list(rv)
	case reflect.Map:
		return e.entries(rv)
	case reflect.Struct:
		return e.structure(v, rv)
	case reflect.Pointer:
		if rv.Elem().Kind() == reflect.Struct && !rv.Type().Elem().Implements(outputType) && rv.Type().Elem() != nullType {
			return e.structure(v, rv.Elem())
		}
		return e.value(rv.Elem().Interface())
	default:
		return e.fail("a value of type %T cannot be sent to Kubernetes", v)
	}
}

var nullType = reflect.TypeFor[Null]()

func (e *encoder) null() any {
	if !e.KeepNull {
		return e.fail("an explicit null can only be sent in a list, or in Helm values")
	}
	return Null{}
}

func (e *encoder) integer(n int64) any {
	if n > maxInteger || n < -maxInteger {
		return e.fail("the integer is beyond ±2^53, so Pulumi would round it")
	}
	return float64(n)
}

func (e *encoder) number(f float64) any {
	if math.IsNaN(f) || math.IsInf(f, 0) {
		return e.fail("the number is not finite")
	}
	return f
}

func (e *encoder) at(step mistake.Step, v any) any {
	e.path = append(e.path, step)
	tree := e.value(v)
	e.path = e.path[:len(e.path)-1]
	return tree
}

func (e *encoder) list(rv reflect.Value) any {
	if rv.Kind() == reflect.Slice && rv.IsNil() {
		return nil
	}
	list := make([]any, rv.Len())
	for i := range list {
		e.path = append(e.path, mistake.Index(i))
		list[i] = e.element(rv.Index(i).Interface())
		e.path = e.path[:len(e.path)-1]
	}
	return list
}

// element encodes a value in a list, where nil cannot mean absent: the cluster would store "" or {}.
func (e *encoder) element(v any) any {
	if _, ok := v.(Null); ok {
		return nil
	}
	tree := e.value(v)
	if tree == nil && !e.Decoded {
		return e.fail("the list element is nil; leave it out, or write kubernetes.Null if null is meant")
	}
	return tree
}

func (e *encoder) entries(rv reflect.Value) any {
	if rv.IsNil() {
		return nil
	}
	entries := make(map[string]any, rv.Len())
	for iter := rv.MapRange(); iter.Next(); {
		key := iter.Key()
		if key.Kind() == reflect.Interface { // as older YAML libraries decode
			key = key.Elem()
		}
		if key.Kind() != reflect.String {
			return e.viaJSON(rv.Interface())
		}
		step := mistake.Key(key.String())
		if e.secret {
			step = mistake.Hidden
		}
		entries[key.String()] = e.at(step, iter.Value().Interface())
	}
	return entries
}
