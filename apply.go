package kubernetes

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumix"

	"github.com/featherkube/kubernetes/internal/register/output"
	"github.com/featherkube/kubernetes/sdk"
)

// OutputOf is satisfied by each output, of ours or of the core SDK's, whose value has the type T. The compiler infers
// W. Programs need not name this type.
type OutputOf[T any, W sdk.Witness[T] | pulumix.Output[T]] interface {
	pulumi.Output
	ToOutput(context.Context) W
}

// ResultOf is an [OutputOf] that can hold any T as it is. That leaves out the Output of package native, which its
// function Value makes. Programs need not name this type either.
type ResultOf[T any, W sdk.Witness[T] | pulumix.Output[T]] interface {
	~struct{ *pulumi.OutputState }
	OutputOf[T, W]
}

// Apply is ApplyT with the types checked by the compiler: fn must take the value of in, and return the value of the
// output type Out, which is the one type argument to write.
//
//	port := kubernetes.Apply[pulumi.IntOutput](service.Spec, func(spec corev1.ServiceSpec) int {
//		return spec.Ports[0].Port
//	})
//
// The result has the dependencies and the secretness of in. In a preview where in is unknown, fn is not called.
func Apply[
	Out ResultOf[U, WU], In OutputOf[T, WT], T, U any,
	WU sdk.Witness[U] | pulumix.Output[U], WT sdk.Witness[T] | pulumix.Output[T],
](in In, fn func(T) U) Out {
	return ApplyErr[Out](in, func(value T) (U, error) { return fn(value), nil })
}

// ApplyErr is like [Apply], for a function that can fail. Its error fails whatever uses the result.
func ApplyErr[
	Out ResultOf[U, WU], In OutputOf[T, WT], T, U any,
	WU sdk.Witness[U] | pulumix.Output[U], WT sdk.Witness[T] | pulumix.Output[T],
](in In, fn func(T) (U, error)) Out {
	var out Out
	output.ApplyInto(reflect.ValueOf(&out).Elem(), in, fn)
	return out
}
