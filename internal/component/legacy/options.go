package legacy

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/request"
)

// ChildOptions returns the options for the children of a component that was given opts. The engine passes down the rest.
func ChildOptions(parent pulumi.Resource, opts []pulumi.ResourceOption) ([]pulumi.ResourceOption, error) {
	settings, resolved, err := request.ReadOptions(opts)
	if err != nil {
		return nil, err
	}
	child := []pulumi.ResourceOption{pulumi.Parent(parent)}
	for _, opt := range pluginOptions(resolved) {
		child = append(child, opt)
	}
	if settings.SkipChecks || len(settings.Annotations) > 0 {
		child = append(child, settings.Option())
	}
	return child, nil
}

// InvokeOptions returns the options by which a function call reaches the same provider as a resource with opts.
func InvokeOptions(opts []pulumi.ResourceOption) ([]pulumi.InvokeOption, error) {
	resolved, err := pulumi.NewResourceOptions(opts...)
	if err != nil {
		return nil, err
	}
	var invoke []pulumi.InvokeOption
	if resolved.Parent != nil {
		invoke = append(invoke, pulumi.Parent(resolved.Parent))
	}
	if resolved.Provider != nil {
		invoke = append(invoke, pulumi.Provider(resolved.Provider))
	}
	for _, opt := range pluginOptions(resolved) {
		invoke = append(invoke, opt)
	}
	return invoke, nil
}

func pluginOptions(resolved *pulumi.ResourceOptions) []pulumi.ResourceOrInvokeOption {
	var opts []pulumi.ResourceOrInvokeOption
	if resolved.Version != "" {
		opts = append(opts, pulumi.Version(resolved.Version))
	}
	if resolved.PluginDownloadURL != "" {
		opts = append(opts, pulumi.PluginDownloadURL(resolved.PluginDownloadURL))
	}
	return opts
}
