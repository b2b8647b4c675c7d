package kubernetes

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
)

// Null is a null that is meant. In Helm values it deletes the chart's default for its key, which a nil leaves as it is:
//
//	Values: pulumi.Map{"resources": pulumi.Map{"limits": kubernetes.Null}}
//
// It can also be an element of a free-form list. Anywhere else it is a mistake, since Pulumi would drop it.
var Null pulumi.Input = encode.Null{}
