package helm

import (
	"encoding/json"
	"errors"
	"maps"
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/legacy"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/output"
	"github.com/featherkube/kubernetes/sdk"
)

// A Chart is a component whose children are the objects that a Helm chart renders. Helm records no release.
type Chart struct {
	pulumi.ResourceState
	family

	// Ready has the children, for [pulumi.DependsOnInputs]. [pulumi.DependsOn] the chart waits for them too.
	Ready pulumi.ResourceArrayOutput
	// Resources resolves to a map[string]pulumi.Resource like [github.com/featherkube/kubernetes/yaml.ConfigFile.Resources].
	Resources pulumi.Output
}

// The chart's older type stays an alias, for stacks that still have it.
var chartAliases = pulumi.Aliases([]pulumi.Alias{{Type: pulumi.String("kubernetes:helm.sh/v2:Chart")}})

// NewChart declares a [Chart]. It copies args; the children follow once those have resolved. Templates see name, after
// any ResourcePrefix, as the release's name.
func NewChart(ctx *pulumi.Context, name string, args ChartArgs, opts ...pulumi.ResourceOption) (*Chart, error) {
	site := mistake.Caller(1, "Chart", name)
	props, mistakes := encode.Object(args, encode.Options{Site: site, KeepNull: true})
	if props["chart"] == nil && props["path"] == nil {
		mistakes = append(mistakes, mistake.Mistake{Message: "needs a Chart or a Path"})
	}
	if err := site.Err(mistakes...); err != nil {
		return nil, err
	}
	props["values"] = keepEmpty(props["values"], reflect.ValueOf(args.Values))
	props["release_name"] = name
	if args.ResourcePrefix != "" {
		props["release_name"] = args.ResourcePrefix + "-" + name
	}

	batch := legacy.Batch{Transformations: slices.Clone(args.Transformations), Prefix: args.ResourcePrefix}
	r := new(Chart)
	d := legacy.Declaration{Token: "kubernetes:helm.sh/v3:Chart", Site: site, Resource: r, Options: append(slices.Clip(opts), chartAliases)}
	var err error
	r.Resources, r.family, err = legacy.DeclareLater(ctx, d, props, func(invoker legacy.Invoker, props map[string]any) (legacy.Batch, error) {
		objects, err := render(invoker, props)
		batch.Manifests, batch.SkipAwait = []legacy.Manifest{{Origin: "the chart", Objects: objects}}, props["skip_await"] == true
		return batch, err
	})
	if err != nil {
		return nil, err
	}
	r.Ready = r.Resources.ApplyT(func(all any) []pulumi.Resource { return legacy.Sorted(all.(legacy.Resources)) }).(pulumi.ResourceArrayOutput)
	return r, nil
}

// GetResource returns an Output of a child, or of nil. gvk is as in "apps/v1/Deployment", and an empty namespace is
// "default". [github.com/featherkube/kubernetes.Child] gives a typed child, and explains a miss.
func (c *Chart) GetResource(gvk, name, namespace string) sdk.ValueOutput {
	child := c.Resources.ApplyT(func(all any) any { return legacy.Get(all.(legacy.Resources), gvk, name, namespace) })
	return sdk.ValueOutput{OutputState: output.State(child)}
}

// keepEmpty puts an empty map or list in tree wherever given has a nil one. In JSON a nil would be a null, which
// deletes the chart's default.
func keepEmpty(tree any, given reflect.Value) any {
	if given.Kind() == reflect.Interface {
		given = given.Elem()
	}
	switch entries, isMap := tree.(map[string]any); {
	case tree == nil && given.Kind() == reflect.Map:
		return map[string]any{}
	case tree == nil && given.Kind() == reflect.Slice:
		return []any{}
	case isMap && given.Kind() == reflect.Map && given.Type().Key().Kind() == reflect.String:
		for key, value := range given.Seq2() {
			if entry, ok := entries[key.String()]; ok {
				entries[key.String()] = keepEmpty(entry, value)
			}
		}
	}
	return tree
}

func render(invoker legacy.Invoker, props map[string]any) ([]map[string]any, error) {
	maps.DeleteFunc(props, func(_ string, value any) bool { return value == nil || value == "" })
	var unfit error
	text, err := json.Marshal(encode.Walk(props, func(leaf any) any {
		switch leaf.(type) {
		case encode.Null:
			return nil
		case pulumi.AssetOrArchive, pulumi.Resource:
			unfit = errors.New("values: this Chart cannot take an asset or a resource")
			return nil
		}
		return leaf
	}))
	if err := errors.Join(err, unfit); err != nil {
		return nil, err
	}
	return invoker.Objects("kubernetes:helm:template", "jsonOpts", string(text))
}
