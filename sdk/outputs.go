package sdk

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/output"
)

// A Witness holds nothing. Each generated output has a method ToOutput that returns one, so that the compiler can
// check the callback of [github.com/featherkube/kubernetes.Apply] against the type of the output's value. The core
// SDK's outputs have a method of that name too, which is how one function serves both.
type Witness[T any] struct{}

// Each generated method is one call to a function here. Inlining them would multiply the code to compile.

// ElementType returns the type that pointer points to.
//
//go:noinline
func ElementType(pointer any) reflect.Type { return reflect.TypeOf(pointer).Elem() }

// ToOutput resolves an input.
//
//go:noinline
func ToOutput(ctx context.Context, input any) *pulumi.OutputState {
	return output.State(pulumi.ToOutputWithContext(ctx, input))
}

// ToPtrOutput resolves an input to a pointer to its value.
//
//go:noinline
func ToPtrOutput(ctx context.Context, input any) *pulumi.OutputState {
	o, ok := input.(pulumi.Output)
	if !ok {
		o = pulumi.ToOutputWithContext(ctx, input)
	}
	return output.Pointer(ctx, o)
}

// PatchToOutput resolves the Args of a Patch. args is a nil pointer to the ordinary Args with the same fields.
//
//go:noinline
func PatchToOutput(ctx context.Context, patch, args any) *pulumi.OutputState {
	return output.State(output.FromPatch(ctx, patch, ElementType(args)))
}

// PatchToPtrOutput is like [PatchToOutput], but gives a pointer to the value.
//
//go:noinline
func PatchToPtrOutput(ctx context.Context, patch, args any) *pulumi.OutputState {
	return output.Pointer(ctx, output.FromPatch(ctx, patch, ElementType(args)))
}

// Elem gives what o points to, or the zero value.
//
//go:noinline
func Elem(ctx context.Context, o pulumi.Output) *pulumi.OutputState { return output.Elem(ctx, o) }

// Field gives the field with a Go name. Through a pointer, a field that cannot be nil becomes a pointer.
//
//go:noinline
func Field(o pulumi.Output, name string) *pulumi.OutputState { return output.Field(o, name) }

// Index gives an element of a list, or the zero value.
//
//go:noinline
func Index(o pulumi.Output, i pulumi.IntInput) *pulumi.OutputState { return output.Entry(o, i) }

// MapIndex gives an entry of a map, or the zero value.
//
//go:noinline
func MapIndex(o pulumi.Output, k pulumi.StringInput) *pulumi.OutputState { return output.Entry(o, k) }
