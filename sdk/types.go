package sdk

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/registry"
)

// Types lists the inputs and outputs that a generated package declares. It stands apart from [API] so that a package
// with no kinds does not reach [pulumi.Context], and so compiles fewer of the core SDK's generic instances.
type Types struct {
	Inputs  []Input
	Outputs []pulumi.Output
}

// An Input pairs an Input interface with the type that implements it. Both are given as nil pointers.
type Input struct {
	Interface, Concrete any
}

// Register makes the types known to the core SDK, which needs them to type the results of ApplyT.
func (t *Types) Register() {
	for _, o := range t.Outputs {
		pulumi.RegisterOutputType(o)
	}
	for _, input := range t.Inputs {
		pulumi.RegisterInputType(ElementType(input.Interface), reflect.Zero(ElementType(input.Concrete)).Interface().(pulumi.Input))
		registry.LinkInput(ElementType(input.Interface), ElementType(input.Concrete))
	}
}
