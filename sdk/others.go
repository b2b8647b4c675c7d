package sdk

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/output"
)

// KeepOtherFields makes the outputs of a custom resource that has just been declared fill in their OtherFields.
// state is the one that the resource embeds.
//
//go:noinline
func KeepOtherFields(resource pulumi.Resource, state *pulumi.ResourceState) {
	output.KeepOtherFields(resource, pulumi.InternalGetRawOutputs(state))
}
