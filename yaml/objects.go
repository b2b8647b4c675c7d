package yaml

import (
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/legacy"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// A Transformation edits an object in place before it is registered. It sees a List, and then each of its items. To
// drop an object, it sets apiVersion to "v1" and kind to "List". opts are the options that the child will have.
type Transformation = func(state map[string]any, opts ...pulumi.ResourceOption)

// AddSkipAwaitTransformation returns transformations followed by one that counts each object as done before it is ready.
func AddSkipAwaitTransformation(transformations []Transformation) []Transformation {
	return append(slices.Clip(transformations), legacy.SkipAwait)
}

// ParseYamlObjects registers decoded objects as a [ConfigGroup] would, for a component of your own, and returns them
// under the keys of [ConfigFile.Resources].
func ParseYamlObjects(ctx *pulumi.Context, objs []map[string]any, transformations []Transformation, resourcePrefix string, opts ...pulumi.ResourceOption) (map[string]pulumi.Resource, error) {
	batch := legacy.Batch{Manifests: []legacy.Manifest{{Origin: "objs", Objects: objs}}, Transformations: transformations, Prefix: resourcePrefix}
	return batch.Register(ctx, mistake.Caller(1, "ParseYamlObjects", resourcePrefix), opts)
}

// GetChildOptions returns the options for the children of a component that was given opts: their parent, the provider's
// version and download URL, and this module's own options.
func GetChildOptions(parent pulumi.Resource, opts []pulumi.ResourceOption) ([]pulumi.ResourceOption, error) {
	return legacy.ChildOptions(parent, opts)
}

// GetInvokeOptions returns the options by which a function call reaches the same provider as a resource with opts.
func GetInvokeOptions(opts []pulumi.ResourceOption) ([]pulumi.InvokeOption, error) {
	return legacy.InvokeOptions(opts)
}
