package kubetest

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// prepare gives a registered resource its unknown inputs, which the mocks drop, and transforms it: first by its own
// transforms, then by its ancestors', then by the stack's.
func (e *engine) prepare(r *Resource) error {
	if r.Request == nil {
		return nil
	}
	if e.preview {
		inputs, err := plugin.UnmarshalProperties(r.Request.GetObject(), plugin.MarshalOptions{KeepUnknowns: true, KeepSecrets: true, KeepResources: true})
		if err != nil {
			return err
		}
		r.inputs = fromProperties(inputs)
	}
	var transforms []pulumi.ResourceTransform
	for holder := r; holder != nil; holder = holder.Parent {
		transforms = append(transforms, holder.transforms...)
	}
	e.mu.Lock()
	transforms = append(transforms, e.transforms...)
	e.mu.Unlock()
	for _, transform := range transforms {
		if err := guard(func() error { return r.transform(transform) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *Resource) transform(transform pulumi.ResourceTransform) error {
	result := transform(context.Background(), &pulumi.ResourceTransformArgs{
		Custom: r.Request.GetCustom(), Type: r.Type, Name: r.Name, Props: toInputs(r.inputs),
		Opts: pulumi.ResourceOptions{AdditionalSecretOutputs: r.secretOutputs},
	})
	if result == nil {
		return nil
	}
	inputs, err := resolve(result.Props)
	r.inputs, r.secretOutputs = inputs.(object), result.Opts.AdditionalSecretOutputs
	return err
}

// RegisterTransform implements [pulumi.MockResourceMonitorWithTransforms].
func (e *engine) RegisterTransform(transform pulumi.ResourceTransform) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.transforms = append(e.transforms, transform)
}

// RegisterInvokeTransform implements [pulumi.MockResourceMonitorWithTransforms].
func (e *engine) RegisterInvokeTransform(transform pulumi.InvokeTransform) {
	if others, ok := e.others.(pulumi.MockResourceMonitorWithTransforms); ok {
		others.RegisterInvokeTransform(transform)
	}
}
