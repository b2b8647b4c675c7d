package encode

import (
	"bytes"
	"encoding"
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

var marshalerType = reflect.TypeFor[json.Marshaler]()

// marshalsItself reports whether encoding/json has a rule of its own for v.
func marshalsItself(v any, rv reflect.Value) bool {
	switch v.(type) {
	case pulumi.Input:
		return false
	case json.Marshaler, encoding.TextMarshaler, json.Number:
		return true
	}
	return rv.Kind() == reflect.Slice && rv.Type().Elem().Kind() == reflect.Uint8
}

// viaJSON encodes v as encoding/json would.
func (e *encoder) viaJSON(v any) any {
	// A pointer, so that methods with pointer receivers apply.
	pointer := reflect.New(reflect.TypeOf(v))
	pointer.Elem().Set(reflect.ValueOf(v))
	switch inspect(pointer, 0) {
	case tooDeep:
		return e.refuseDepth()
	case holdsOutput:
		return e.fail("a value of type %T is encoded as JSON, so it cannot hold an Output; use a map, or pulumi tags", v)
	}
	data, err := json.Marshal(pointer.Interface())
	if err != nil {
		return e.refuseJSON(v, err)
	}
	dec := json.NewDecoder(bytes.NewReader(data))
	dec.UseNumber()
	var decoded any
	if err := dec.Decode(&decoded); err != nil {
		return e.refuseJSON(v, err)
	}
	if number, ok := decoded.(json.Number); ok {
		return e.jsonNumber(number)
	}
	defer func(was bool) { e.Decoded = was }(e.Decoded)
	e.Decoded = true
	return e.value(decoded)
}

func (e *encoder) refuseJSON(v any, err error) any {
	// Other errors come from the value's own methods, and may quote it.
	if unsupported, ok := errors.AsType[*json.UnsupportedTypeError](err); ok {
		return e.fail("a value of type %v cannot be sent to Kubernetes", unsupported.Type)
	}
	return e.fail("the value of type %T does not encode as JSON", v)
}

func (e *encoder) jsonNumber(number json.Number) any {
	if !strings.ContainsAny(number.String(), ".eE") {
		n, _ := number.Int64() // out of range gives the nearest int64, which is refused
		return e.integer(n)
	}
	f, _ := number.Float64() // out of range gives an infinity, which is refused
	return e.number(f)
}

type verdict int

const (
	plain verdict = iota
	holdsOutput
	tooDeep
)

// inspect finds what encoding/json would get wrong: it turns an Output into {}.
func inspect(v reflect.Value, depth int) verdict {
	switch {
	case depth > 2*MaxDepth: // a level is often a pointer and a struct
		return tooDeep
	case !v.IsValid():
		return plain
	case v.Type().Implements(outputType) && !v.IsZero():
		return holdsOutput
	case v.Type().Implements(marshalerType):
		return plain
	}
	for child := range children(v) {
		if found := inspect(child, depth+1); found != plain {
			return found
		}
	}
	return plain
}

var outputType = reflect.TypeFor[pulumi.Output]()

// children yields the values directly inside v that encoding/json may visit.
func children(v reflect.Value) func(yield func(reflect.Value) bool) {
	return func(yield func(reflect.Value) bool) {
		switch v.Kind() {
		case reflect.Pointer, reflect.Interface:
			yield(v.Elem())
		case reflect.Struct:
			for f, value := range v.Fields() {
				if (f.IsExported() || f.Anonymous) && f.Tag.Get("json") != "-" && !yield(value) {
					return
				}
			}
		case reflect.Slice, reflect.Array, reflect.Map:
			if v.Type().Elem().Kind() == reflect.Uint8 {
				return
			}
			for _, value := range v.Seq2() {
				if !yield(value) {
					return
				}
			}
		}
	}
}
