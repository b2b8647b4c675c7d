package v1

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/sdk"
)

// ServiceSpecType is the official SDK's one enum type, for [ServiceSpecArgs.Type]. [ServiceTypeClusterIP] and its
// kin do the same under the names of Kubernetes.
type ServiceSpecType string

// The values of [ServiceSpecType].
const (
	ServiceSpecTypeClusterIP    = ServiceSpecType(ServiceTypeClusterIP)
	ServiceSpecTypeExternalName = ServiceSpecType(ServiceTypeExternalName)
	ServiceSpecTypeLoadBalancer = ServiceSpecType(ServiceTypeLoadBalancer)
	ServiceSpecTypeNodePort     = ServiceSpecType(ServiceTypeNodePort)
)

// ServiceSpecTypeInput accepts [ServiceSpecType] and [ServiceSpecTypeOutput].
type ServiceSpecTypeInput interface {
	pulumi.Input

	ToServiceSpecTypeOutput() ServiceSpecTypeOutput
	ToServiceSpecTypeOutputWithContext(context.Context) ServiceSpecTypeOutput
}

// ServiceSpecTypePtrInput accepts what [ServiceSpecTypeInput] does, and [ServiceSpecTypePtrOutput].
type ServiceSpecTypePtrInput interface {
	pulumi.Input

	ToServiceSpecTypePtrOutput() ServiceSpecTypePtrOutput
	ToServiceSpecTypePtrOutputWithContext(context.Context) ServiceSpecTypePtrOutput
}

// ServiceSpecTypePtr returns v as an optional input.
func ServiceSpecTypePtr(v string) ServiceSpecTypePtrInput { return ServiceSpecType(v) }

// ServiceSpecTypeOutput is a [ServiceSpecType] that resolves later.
type ServiceSpecTypeOutput struct{ *pulumi.OutputState }

// ServiceSpecTypePtrOutput is an optional [ServiceSpecType] that resolves later.
type ServiceSpecTypePtrOutput struct{ *pulumi.OutputState }

func init() {
	pulumi.RegisterInputType(sdk.ElementType((*ServiceSpecTypeInput)(nil)), ServiceSpecTypeClusterIP)
	pulumi.RegisterOutputType(ServiceSpecTypeOutput{})
	pulumi.RegisterOutputType(ServiceSpecTypePtrOutput{})
}

// ElementType implements [pulumi.Input].
func (ServiceSpecType) ElementType() reflect.Type { return sdk.ElementType((*ServiceSpecType)(nil)) }

// ToServiceSpecTypeOutput implements [ServiceSpecTypeInput].
func (t ServiceSpecType) ToServiceSpecTypeOutput() ServiceSpecTypeOutput {
	return t.ToServiceSpecTypeOutputWithContext(context.Background())
}

// ToServiceSpecTypeOutputWithContext implements [ServiceSpecTypeInput].
func (t ServiceSpecType) ToServiceSpecTypeOutputWithContext(ctx context.Context) ServiceSpecTypeOutput {
	return ServiceSpecTypeOutput{sdk.ToOutput(ctx, t)}
}

// ToServiceSpecTypePtrOutput implements [ServiceSpecTypePtrInput].
func (t ServiceSpecType) ToServiceSpecTypePtrOutput() ServiceSpecTypePtrOutput {
	return t.ToServiceSpecTypePtrOutputWithContext(context.Background())
}

// ToServiceSpecTypePtrOutputWithContext implements [ServiceSpecTypePtrInput].
func (t ServiceSpecType) ToServiceSpecTypePtrOutputWithContext(ctx context.Context) ServiceSpecTypePtrOutput {
	return ServiceSpecTypePtrOutput{sdk.ToPtrOutput(ctx, t)}
}

// ToStringOutput implements [pulumi.StringInput].
func (t ServiceSpecType) ToStringOutput() pulumi.StringOutput {
	return t.ToStringOutputWithContext(context.Background())
}

// ToStringOutputWithContext implements [pulumi.StringInput].
func (t ServiceSpecType) ToStringOutputWithContext(ctx context.Context) pulumi.StringOutput {
	return pulumi.String(t).ToStringOutputWithContext(ctx)
}

// ToStringPtrOutput implements [pulumi.StringPtrInput].
func (t ServiceSpecType) ToStringPtrOutput() pulumi.StringPtrOutput {
	return t.ToStringPtrOutputWithContext(context.Background())
}

// ToStringPtrOutputWithContext implements [pulumi.StringPtrInput].
func (t ServiceSpecType) ToStringPtrOutputWithContext(ctx context.Context) pulumi.StringPtrOutput {
	return pulumi.String(t).ToStringPtrOutputWithContext(ctx)
}

// ElementType implements [pulumi.Input].
func (ServiceSpecTypeOutput) ElementType() reflect.Type {
	return sdk.ElementType((*ServiceSpecType)(nil))
}

// ToServiceSpecTypeOutput implements [ServiceSpecTypeInput].
func (o ServiceSpecTypeOutput) ToServiceSpecTypeOutput() ServiceSpecTypeOutput {
	return o.ToServiceSpecTypeOutputWithContext(context.Background())
}

// ToServiceSpecTypeOutputWithContext implements [ServiceSpecTypeInput].
func (o ServiceSpecTypeOutput) ToServiceSpecTypeOutputWithContext(_ context.Context) ServiceSpecTypeOutput {
	return o
}

// ToServiceSpecTypePtrOutput implements [ServiceSpecTypePtrInput].
func (o ServiceSpecTypeOutput) ToServiceSpecTypePtrOutput() ServiceSpecTypePtrOutput {
	return o.ToServiceSpecTypePtrOutputWithContext(context.Background())
}

// ToServiceSpecTypePtrOutputWithContext implements [ServiceSpecTypePtrInput].
func (o ServiceSpecTypeOutput) ToServiceSpecTypePtrOutputWithContext(ctx context.Context) ServiceSpecTypePtrOutput {
	return ServiceSpecTypePtrOutput{sdk.ToPtrOutput(ctx, o)}
}

// ToStringOutput implements [pulumi.StringInput].
func (o ServiceSpecTypeOutput) ToStringOutput() pulumi.StringOutput {
	return o.ToStringOutputWithContext(context.Background())
}

// ToStringOutputWithContext implements [pulumi.StringInput].
func (o ServiceSpecTypeOutput) ToStringOutputWithContext(ctx context.Context) pulumi.StringOutput {
	return o.ApplyTWithContext(ctx, func(t ServiceSpecType) string { return string(t) }).(pulumi.StringOutput)
}

// ToStringPtrOutput implements [pulumi.StringPtrInput].
func (o ServiceSpecTypeOutput) ToStringPtrOutput() pulumi.StringPtrOutput {
	return o.ToStringPtrOutputWithContext(context.Background())
}

// ToStringPtrOutputWithContext implements [pulumi.StringPtrInput].
func (o ServiceSpecTypeOutput) ToStringPtrOutputWithContext(ctx context.Context) pulumi.StringPtrOutput {
	return o.ToStringOutputWithContext(ctx).ToStringPtrOutputWithContext(ctx)
}

// ElementType implements [pulumi.Input].
func (ServiceSpecTypePtrOutput) ElementType() reflect.Type {
	return sdk.ElementType((**ServiceSpecType)(nil))
}

// ToServiceSpecTypePtrOutput implements [ServiceSpecTypePtrInput].
func (o ServiceSpecTypePtrOutput) ToServiceSpecTypePtrOutput() ServiceSpecTypePtrOutput {
	return o.ToServiceSpecTypePtrOutputWithContext(context.Background())
}

// ToServiceSpecTypePtrOutputWithContext implements [ServiceSpecTypePtrInput].
func (o ServiceSpecTypePtrOutput) ToServiceSpecTypePtrOutputWithContext(_ context.Context) ServiceSpecTypePtrOutput {
	return o
}

// ToStringPtrOutput implements [pulumi.StringPtrInput].
func (o ServiceSpecTypePtrOutput) ToStringPtrOutput() pulumi.StringPtrOutput {
	return o.ToStringPtrOutputWithContext(context.Background())
}

// ToStringPtrOutputWithContext implements [pulumi.StringPtrInput].
func (o ServiceSpecTypePtrOutput) ToStringPtrOutputWithContext(ctx context.Context) pulumi.StringPtrOutput {
	return o.ApplyTWithContext(ctx, func(t *ServiceSpecType) *string { return (*string)(t) }).(pulumi.StringPtrOutput)
}

// Elem returns the value, or the empty string for nil.
func (o ServiceSpecTypePtrOutput) Elem() ServiceSpecTypeOutput {
	return ServiceSpecTypeOutput{sdk.Elem(context.Background(), o)}
}
