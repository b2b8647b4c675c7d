package parity

import (
	"encoding/json"
	"flag"
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// A sample is a value in neither library's types: a string, an int, a float64, a bool, a []any, a map[string]any by
// wire key, or a sample inside one of the wrappers below.
type sample = any

type (
	wrapper struct{ sample }

	byPointer struct{ wrapper } // written as &XArgs{} or pulumi.StringPtr(…)
	secret    struct{ wrapper }
	unknown   struct{ wrapper }
	dependent struct { // resolves with another resource
		wrapper
		source int
	}
)

func (w wrapper) inner() sample { return w.sample }

// A style says how to draw a sample. The zero style sets every field to a random value that is not zero.
type style struct {
	name    string
	absent  float64 // the chance that a field is left out
	zero    float64 // the chance that a scalar is "", 0 or false
	empty   float64 // the chance that a struct, a list or a map has nothing in it
	pointer float64 // the chance that a value is written by pointer
	output  float64 // the chance that a value, with all that is in it, is given as an output
	outputs []func(*sampler, sample) sample
	preview bool
}

func asSecret(_ *sampler, v sample) sample    { return secret{wrapper{v}} }
func asUnknown(_ *sampler, v sample) sample   { return unknown{wrapper{v}} }
func asDependent(s *sampler, v sample) sample { return dependent{wrapper{v}, s.rand.IntN(sourceCount)} }

func outputs(wrap ...func(*sampler, sample) sample) []func(*sampler, sample) sample { return wrap }

var styles = []style{
	{name: "full", pointer: 0.5},
	{name: "zero", zero: 1, pointer: 0.5},
	{name: "empty", empty: 0.3, pointer: 0.5},
	{name: "absent", absent: 0.5, zero: 0.3, pointer: 0.5},
	{name: "secret", absent: 0.3, pointer: 0.5, output: 0.2, outputs: outputs(asSecret)},
	{name: "dependent", absent: 0.3, pointer: 0.5, output: 0.2, outputs: outputs(asDependent)},
	{name: "unknown", absent: 0.3, pointer: 0.5, output: 0.1, outputs: outputs(asUnknown), preview: true},
	{
		name: "mixed", absent: 0.2, zero: 0.2, empty: 0.1, pointer: 0.5,
		output: 0.1, outputs: outputs(asSecret, asDependent, asUnknown), preview: true,
	},
}

var seed = flag.Uint64("seed", 1, "the seed of the random samples")

// A sampler draws samples that fit the official SDK's plain types.
type sampler struct {
	style
	rand     *rand.Rand
	parents  []reflect.Type
	inOutput bool
}

// newSampler returns a sampler that draws the same whenever the test has the same name.
func newSampler(t *testing.T, s style) *sampler {
	hash := fnv.New64()
	hash.Write([]byte(t.Name()))
	return &sampler{style: s, rand: rand.New(rand.NewPCG(*seed, hash.Sum64()))}
}

func (s *sampler) chance(p float64) bool { return s.rand.Float64() < p }

// plainType returns the struct with pulumi tags that an official Args stands for.
func plainType(args reflect.Type) reflect.Type {
	return reflect.Zero(args).Interface().(pulumi.Input).ElementType()
}

func wireKey(field reflect.StructField) string { return field.Tag.Get("pulumi") }

// object draws a struct's fields, never leaving out those whose keys are in keep.
func (s *sampler) object(t reflect.Type, keep ...string) map[string]any {
	return s.fields(t, s.absent, keep)
}

func (s *sampler) fields(t reflect.Type, absent float64, keep []string) map[string]any {
	if first := slices.Index(s.parents, t); first >= 0 && slices.Contains(s.parents[first+1:], t) {
		absent = 1 // JSONSchemaProps holds itself
	}
	s.parents = append(s.parents, t)
	defer func() { s.parents = s.parents[:len(s.parents)-1] }()

	object := map[string]any{}
	for field := range t.Fields() {
		// An official plain X gains a zero for a required field that is left out, even as a map's value in a Patch.
		avoidZero := s.dropsZero(t, field)
		if s.chance(absent) && !slices.Contains(keep, wireKey(field)) && (!avoidZero || field.Type.Kind() == reflect.Pointer) {
			continue
		}
		v := s.draw(field.Type)
		for avoidZero && isZero(v) {
			v = s.draw(field.Type)
		}
		object[wireKey(field)] = v
	}
	return object
}

// dropsZero marks a known difference. Inside an output our XPatch is an X, which cannot tell a required field that is
// zero from one that is not set, so a Patch sends neither.
func (s *sampler) dropsZero(owner reflect.Type, field reflect.StructField) bool {
	if !s.inOutput || !slices.ContainsFunc(s.parents, func(t reflect.Type) bool { return outsidePatch(t) != t }) {
		return false
	}
	field, _ = outsidePatch(owner).FieldByName(field.Name)
	return !slices.Contains([]reflect.Kind{reflect.Pointer, reflect.Slice, reflect.Map, reflect.Interface}, field.Type.Kind())
}

// outsidePatch returns the official plain X for an XPatch, and any other type as it is.
func outsidePatch(t reflect.Type) reflect.Type {
	if args, ok := concreteInputs()[t.PkgPath()+"."+unpatched(t.Name())+"Args"]; ok {
		return plainType(reflect.TypeOf(args[official]))
	}
	return t
}

// isZero reports whether v is a zero scalar, or a struct with nothing set.
func isZero(v sample) bool {
	switch v := v.(type) {
	case interface{ inner() sample }:
		return isZero(v.inner())
	case map[string]any:
		return len(v) == 0
	}
	return reflect.ValueOf(v).IsZero()
}

func (s *sampler) draw(t reflect.Type) sample {
	asOutput, wasInOutput := s.chance(s.output), s.inOutput
	s.inOutput = wasInOutput || asOutput
	defer func() { s.inOutput = wasInOutput }()

	optional := t.Kind() == reflect.Pointer
	if optional {
		t = t.Elem()
	}
	v := s.bare(t)
	if (optional || t.Kind() == reflect.Struct) && s.chance(s.pointer) {
		v = byPointer{wrapper{v}}
	}
	if asOutput {
		v = s.outputs[s.rand.IntN(len(s.outputs))](s, v)
	}
	return v
}

var freeFormTypes = []reflect.Type{reflect.TypeFor[string](), reflect.TypeFor[int](), reflect.TypeFor[map[string][]bool]()}

func (s *sampler) bare(t reflect.Type) sample {
	switch t.Kind() {
	case reflect.Interface:
		return s.bare(freeFormTypes[s.rand.IntN(len(freeFormTypes))])
	case reflect.Struct:
		if s.chance(s.empty) {
			return s.fields(t, 1, nil)
		}
		return s.object(t)
	case reflect.Slice:
		list := []any{}
		for range s.length(t) {
			list = append(list, s.draw(t.Elem()))
		}
		return list
	case reflect.Map:
		entries := map[string]any{}
		for range s.length(t) {
			entries[s.word()] = s.draw(t.Elem())
		}
		return entries
	}
	if s.chance(s.zero) {
		return reflect.Zero(t).Interface()
	}
	return s.scalar(t)
}

// length keeps a list of structs to one element, since nested lists multiply.
func (s *sampler) length(t reflect.Type) int {
	switch {
	case s.chance(s.empty):
		return 0
	case t.Elem().Kind() == reflect.Struct && len(s.parents) > 2:
		return 1
	}
	return 2
}

func (s *sampler) scalar(t reflect.Type) sample {
	switch t.Kind() {
	case reflect.String:
		return s.word()
	case reflect.Int:
		return int(int32(s.rand.Uint32() | 1)) // the bindings refuse an integer that does not fit its field
	case reflect.Float64:
		return s.rand.NormFloat64()
	case reflect.Bool:
		return true
	}
	panic(fmt.Sprintf("no sample for %v", t))
}

func (s *sampler) word() string { return fmt.Sprintf("w%x", s.rand.Uint32()) }

// fit cuts decoded JSON down to a sample of the plain type t. It returns nil for null.
func fit(t reflect.Type, v any) sample {
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	elem := t // in a free-form value
	if t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		elem = t.Elem()
	}
	switch v := v.(type) {
	case json.Number:
		n, _ := v.Int64()
		return int(int32(n)) // old fixtures hold random 64-bit integers, which the wire cannot carry
	case []any:
		list := []any{}
		for _, item := range v {
			list = append(list, fit(elem, item))
		}
		return list
	case map[string]any:
		object := map[string]any{}
		for key, value := range v {
			if t.Kind() == reflect.Struct {
				elem = fieldByKey(t, key).Type
			}
			if elem != nil && value != nil {
				object[key] = fit(elem, value)
			}
		}
		return object
	}
	return v
}

// fieldByKey returns the field with a wire key, or the zero StructField.
func fieldByKey(t reflect.Type, key string) reflect.StructField {
	for field := range t.Fields() {
		if wireKey(field) == key {
			return field
		}
	}
	return reflect.StructField{}
}
