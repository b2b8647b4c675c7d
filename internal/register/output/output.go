// Package output derives Outputs from Outputs by reflection, so that generated code needs no closures.
package output

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

var stateType = reflect.TypeFor[*pulumi.OutputState]()

// State returns the state that an Output embeds. It is nil in a zero value, which the core SDK takes as unknown.
func State(o pulumi.Output) *pulumi.OutputState {
	v := reflect.Indirect(reflect.ValueOf(o))
	for i := range v.NumField() {
		if field := v.Field(i); field.Type() == stateType {
			return field.Interface().(*pulumi.OutputState)
		}
	}
	return nil
}

func apply(ctx context.Context, o pulumi.Output, callback any) *pulumi.OutputState {
	if State(o) == nil {
		return nil
	}
	return State(o.ApplyTWithContext(ctx, callback))
}

// resolved returns the value of an Output with the given element type. If a program's callback returned Args, the
// core SDK holds those instead of a plain value, and they have yet to be resolved.
func resolved(v any, element reflect.Type) (reflect.Value, error) {
	if v != nil && reflect.TypeOf(v).AssignableTo(element) {
		return reflect.ValueOf(v), nil
	}
	if v == nil {
		return reflect.Zero(element), nil
	}
	result, err := internals.UnsafeAwaitOutput(context.Background(), pulumi.ToOutput(v))
	switch {
	case err != nil:
		return reflect.Value{}, err
	case result.Secret || !result.Known:
		return reflect.Value{}, errors.New("cannot look into Args that an ApplyT callback returned with a secret or " +
			"unknown value in them; have the callback return their To…Output() instead")
	case reflect.TypeOf(result.Value) != element:
		return reflect.Value{}, fmt.Errorf("an output of %v holds a value of type %T", element, v)
	}
	return reflect.ValueOf(result.Value), nil
}

// Choose returns an Output of type t that follows whichever Output pick returns for o's value. Those must have type t.
func Choose(o pulumi.Output, t reflect.Type, pick func(v any) pulumi.Output) pulumi.Output {
	return o.ApplyT(applier(t, func(v any) (reflect.Value, error) { return reflect.ValueOf(pick(v)), nil }))
}

// pointerTo returns a pointer to a copy of v.
func pointerTo(v reflect.Value) reflect.Value {
	pointer := reflect.New(v.Type())
	pointer.Elem().Set(v)
	return pointer
}

// Pointer returns the state of an Output that points to o's value.
func Pointer(ctx context.Context, o pulumi.Output) *pulumi.OutputState {
	element := o.ElementType()
	return apply(ctx, o, applier(reflect.PointerTo(element), func(v any) (reflect.Value, error) {
		value, err := resolved(v, element)
		if err != nil {
			return value, err
		}
		return pointerTo(value), nil
	}))
}

// Elem returns the state of an Output of what o points to, or of the zero value.
func Elem(ctx context.Context, o pulumi.Output) *pulumi.OutputState {
	element := o.ElementType()
	return apply(ctx, o, applier(element.Elem(), func(v any) (reflect.Value, error) {
		value, err := resolved(v, element)
		if err != nil {
			return value, err
		}
		return value.Elem(), nil
	}))
}

// Entry returns the state of an Output of o[key], or of the zero value. o is a list or a map.
func Entry(o pulumi.Output, key pulumi.Input) *pulumi.OutputState {
	element := o.ElementType()
	pick := func(container, key any) (reflect.Value, error) {
		value, err := resolved(container, element)
		if err != nil {
			return value, err
		}
		switch k := reflect.ValueOf(key); {
		case k.Kind() == reflect.String:
			return value.MapIndex(reflect.ValueOf(k.String())), nil
		case k.CanInt() && 0 <= k.Int() && k.Int() < int64(value.Len()):
			return value.Index(int(k.Int())), nil
		}
		return reflect.Value{}, nil
	}
	late, isLate := key.(pulumi.Output)
	if !isLate {
		return apply(context.Background(), o, applier(element.Elem(), func(v any) (reflect.Value, error) { return pick(v, key) }))
	}
	if State(o) == nil || State(late) == nil {
		return nil
	}
	return State(pulumi.All(o, key).ApplyT(applier(element.Elem(), func(v any) (reflect.Value, error) {
		both := v.([]any)
		return pick(both[0], both[1])
	})))
}
