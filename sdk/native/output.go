package native

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/goobject"
	"github.com/featherkube/kubernetes/internal/register/output"
	"github.com/featherkube/kubernetes/sdk"
)

// An Output is a T that resolves later. Its ApplyT and [github.com/featherkube/kubernetes.Apply] give a callback the T.
//
// Everything else sees the JSON of that T, as maps and lists, because the core SDK cannot read json tags: ctx.Export,
// the resources of any provider, and also [pulumi.All] and [pulumi.ToSecret]. [Value] makes a T of that again.
type Output[T any] struct {
	_ struct{} // keeps it from being the result of Apply, which would store a T in it
	*pulumi.OutputState
}

// ElementType implements [pulumi.Input]. It is any, for the JSON.
func (Output[T]) ElementType() reflect.Type { return reflect.TypeFor[any]() }

// ToOutput gives the type of the value to the compiler.
func (Output[T]) ToOutput(context.Context) (_ sdk.Witness[T]) { return }

// ApplyT is that of [pulumi.Output], for a callback that takes a T.
func (o Output[T]) ApplyT(applier any) pulumi.Output {
	return o.ApplyTWithContext(context.Background(), applier)
}

// ApplyTWithContext is that of [pulumi.Output], for a callback that takes a T.
func (o Output[T]) ApplyTWithContext(ctx context.Context, applier any) pulumi.Output {
	value := o.OutputState.ApplyT(func(held any) (any, error) {
		if _, ok := held.(T); ok {
			return held, nil
		}
		return decode(held, reflect.TypeFor[T](), false)
	})
	// The core SDK checks a callback against the element type of the state, and takes that from a callback's result if
	// it is an Output. That spares registering an output type of T for the whole program.
	return value.ApplyT(func(any) typed[T] { return typed[T]{output.State(value)} }).ApplyTWithContext(ctx, applier)
}

// A typed output holds the T itself.
type typed[T any] struct{ *pulumi.OutputState }

func (typed[T]) ElementType() reflect.Type { return reflect.TypeFor[T]() }

// Object returns a whole resource as a T, such as a k8s.io/api struct or an Unstructured. The resource may be a typed
// one, a [Resource], a custom resource or a child of a component.
//
// The output depends on the resource, and is secret if any part of the object is. It is unknown in a preview that would
// create the object. Fields that T lacks are passed over, but a T of another kind fails whatever uses the output.
func Object[T any](r pulumi.Resource) Output[T] {
	return Output[T]{OutputState: portable(decodeResource(r, reflect.TypeFor[T]()))}
}

// Value returns an output of the bindings, such as a resource's Status or one of its containers, as a T.
//
// The result has the dependencies and the secretness of o. Fields that T lacks are passed over, but a T of an unrelated
// type fails whatever uses the output.
func Value[T any](o pulumi.Output) Output[T] {
	return Output[T]{OutputState: portable(decodeOutput(o, reflect.TypeFor[T]()))}
}

func portable(o pulumi.Output) *pulumi.OutputState { return output.State(o.ApplyT(goobject.Portable)) }
