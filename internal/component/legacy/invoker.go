package legacy

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

// An Invoker calls the functions of a component's provider.
type Invoker struct {
	ctx        *pulumi.Context
	opts       []pulumi.InvokeOption
	unanswered *bool
}

// Objects calls a function that takes one string and returns objects.
func (i Invoker) Objects(token, key, value string) ([]map[string]any, error) {
	var response struct {
		Result []map[string]any `pulumi:"result"`
	}
	if err := i.ctx.Invoke(token, map[string]any{key: value}, &response, i.opts...); err != nil {
		return nil, err
	}
	// In a preview the engine answers nothing for a provider whose configuration is unknown.
	*i.unanswered = *i.unanswered || response.Result == nil && i.ctx.DryRun()
	return response.Result, nil
}
