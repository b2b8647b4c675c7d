package output

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// FromPatch resolves the Args of a Patch, by way of the ordinary Args type: required fields that are not set take
// their zero values.
func FromPatch(ctx context.Context, patch any, argsType reflect.Type) pulumi.Output {
	from, to := reflect.ValueOf(patch), reflect.New(argsType).Elem()
	for i := range from.NumField() {
		value := from.Field(i)
		if value.IsNil() || value.Elem().Kind() == reflect.Pointer && value.Elem().IsNil() {
			continue
		}
		input := value.Interface()
		if !value.Elem().Type().AssignableTo(to.Field(i).Type()) {
			input = dereference(input)
		}
		to.Field(i).Set(reflect.ValueOf(input))
	}
	return pulumi.ToOutputWithContext(ctx, to.Interface())
}

func dereference(input any) any {
	switch input := input.(type) {
	case pulumi.StringPtrInput:
		return input.ToStringPtrOutput().Elem()
	case pulumi.IntPtrInput:
		return input.ToIntPtrOutput().Elem()
	case pulumi.Float64PtrInput:
		return input.ToFloat64PtrOutput().Elem()
	case pulumi.BoolPtrInput:
		return input.ToBoolPtrOutput().Elem()
	}
	return input
}

// SetFromInput sets a struct's Output field to the value of an input for it, or of an optional one, which may be nil.
func SetFromInput(field reflect.Value, input any) {
	element := field.Interface().(pulumi.Output).ElementType()
	field.Set(reflect.ValueOf(pulumi.ToOutput(input).ApplyT(applier(element, func(v any) (reflect.Value, error) {
		return reflect.Indirect(reflect.ValueOf(v)), nil
	}))))
}

// SetFromResources sets a field that is an Output of a list of plain structs. Each element takes the outputs of one
// resource, whose fields have the same names.
func SetFromResources(field reflect.Value, resources []pulumi.Resource, known bool) {
	listType := field.Interface().(pulumi.Output).ElementType()
	var outputs []any
	for _, resource := range resources {
		for f := range listType.Elem().Fields() {
			outputs = append(outputs, reflect.ValueOf(resource).Elem().FieldByName(f.Name).Interface())
		}
	}
	if !known {
		outputs = append(outputs, pulumi.UnsafeUnknownOutput(nil))
	}
	field.Set(reflect.ValueOf(pulumi.All(outputs...).ApplyT(applier(listType, func(v any) (reflect.Value, error) {
		list, width := reflect.MakeSlice(listType, len(resources), len(resources)), listType.Elem().NumField()
		for i, resolved := range v.([]any) {
			value, to := reflect.ValueOf(resolved), list.Index(i/width).Field(i%width)
			switch {
			case !value.IsValid():
			case value.Type().AssignableTo(to.Type()):
				to.Set(value)
			case !value.IsZero():
				to.Set(pointerTo(value))
			}
		}
		return list, nil
	}))))
}

// ApplyInto sets to, a zero Output, to the result of fn for in's value. fn returns a value and an error.
func ApplyInto(to reflect.Value, in pulumi.Output, fn any) {
	call := reflect.ValueOf(fn)
	state := apply(context.Background(), in, applier(call.Type().Out(0), func(v any) (reflect.Value, error) {
		value, err := resolved(v, call.Type().In(0))
		if err != nil {
			return reflect.Value{}, err
		}
		results := call.Call([]reflect.Value{value})
		err, _ = results[1].Interface().(error)
		return results[0], err
	}))
	to.FieldByName("OutputState").Set(reflect.ValueOf(state))
}
