package remote

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/request"
)

// transformChild does for the children that the provider registers what [request.New] does for other objects: it adds
// the annotations that our options ask for, and keeps a Secret's data out of the state. It leaves every other child
// untouched, because the core SDK before v3.280.0 drops DeletedWith from the options that a transform returns.
func transformChild(annotations map[string]string) pulumi.ResourceTransform {
	return func(_ context.Context, args *pulumi.ResourceTransformArgs) *pulumi.ResourceTransformResult {
		metadata, isObject := args.Props["metadata"].(pulumi.Map)
		isSecret := args.Type == "kubernetes:core/v1:Secret"
		if !args.Custom || !isObject || !isSecret && len(annotations) == 0 {
			return nil
		}
		own, _ := metadata["annotations"].(pulumi.Map)
		if own == nil && len(annotations) > 0 {
			own = pulumi.Map{}
			metadata["annotations"] = own
		}
		for key, value := range annotations {
			own[key] = pulumi.String(value)
		}
		if isSecret {
			args.Opts.AdditionalSecretOutputs = append(args.Opts.AdditionalSecretOutputs, "metadata")
			delete(own, request.LastApplied)
		}
		return &pulumi.ResourceTransformResult{Props: args.Props, Opts: args.Opts}
	}
}
