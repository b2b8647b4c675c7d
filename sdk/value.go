package sdk

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// A ValueOutput is a value of no fixed type that resolves later: an integer or a string, or any JSON. It fits every
// field that takes a [pulumi.Input].
//
// It stands where the official SDK has the core SDK's output for any value, which adds seconds to the build of each
// package that can reach it. Its As methods give the zero value for an absent one, and fail on one of another type.
type ValueOutput struct{ *pulumi.OutputState }

// ElementType implements [pulumi.Input].
func (ValueOutput) ElementType() reflect.Type { return reflect.TypeFor[any]() }

// ToOutput gives the type of the value to the compiler.
func (ValueOutput) ToOutput(context.Context) (_ Witness[any]) { return }

// AsStringOutput returns a string, or an integer in decimal.
func (o ValueOutput) AsStringOutput() pulumi.StringOutput {
	return o.as(func(v any) (string, error) {
		if n, err := asInt(v); err == nil && v != nil {
			return strconv.Itoa(n), nil
		}
		return as[string](v)
	}).(pulumi.StringOutput)
}

// AsIntOutput returns a whole number.
func (o ValueOutput) AsIntOutput() pulumi.IntOutput { return o.as(asInt).(pulumi.IntOutput) }

// AsFloat64Output returns a number.
func (o ValueOutput) AsFloat64Output() pulumi.Float64Output {
	return o.as(asFloat64).(pulumi.Float64Output)
}

// AsBoolOutput returns a boolean.
func (o ValueOutput) AsBoolOutput() pulumi.BoolOutput { return o.as(asBool).(pulumi.BoolOutput) }

// AsMapOutput returns an object.
func (o ValueOutput) AsMapOutput() pulumi.MapOutput { return o.as(asMap).(pulumi.MapOutput) }

// AsArrayOutput returns a list.
func (o ValueOutput) AsArrayOutput() pulumi.ArrayOutput { return o.as(asArray).(pulumi.ArrayOutput) }

func (o ValueOutput) as(convert any) pulumi.Output {
	if o.OutputState == nil {
		return pulumi.UnsafeUnknownOutput(nil).ApplyT(convert)
	}
	return o.ApplyT(convert)
}

// These are not inlined, so that no importer has to instantiate the generic function.

//go:noinline
func asBool(v any) (bool, error) { return as[bool](v) }

//go:noinline
func asMap(v any) (map[string]any, error) { return as[map[string]any](v) }

//go:noinline
func asArray(v any) ([]any, error) { return as[[]any](v) }

// asFloat64 takes the float64 of the wire, and the int of Args that never left the program.
//
//go:noinline
func asFloat64(v any) (float64, error) {
	if n, ok := v.(int); ok {
		return float64(n), nil
	}
	return as[float64](v)
}

func asInt(v any) (int, error) {
	f, err := asFloat64(v)
	if err == nil && (f != math.Trunc(f) || math.Abs(f) > 1<<53) {
		return 0, errors.New("the value is a number, but not an integer")
	}
	return int(f), err
}

// as names types in its error, and never the value, which may be secret.
func as[T any](v any) (T, error) {
	value, ok := v.(T)
	if !ok && v != nil {
		return value, fmt.Errorf("the value has type %T, not %T", v, value)
	}
	return value, nil
}
