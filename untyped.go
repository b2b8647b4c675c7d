package kubernetes

import "github.com/featherkube/kubernetes/internal/register/encode"

// UntypedArgs is a map[string]any that is a [github.com/pulumi/pulumi/sdk/v3/go/pulumi.Input], for fields that have
// no Args type. Its values may be plain Go values, Inputs and Outputs, at any depth.
//
// It is also the type in which a legacy resource transformation receives a resource's properties.
type UntypedArgs = encode.Map
