// Package legacy is the one implementation of the older components, whose children the program registers itself:
// yaml.ConfigFile and ConfigGroup, kustomize.Directory, and the Chart of helm/v3.
package legacy

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// A Declaration is one call of a component's constructor.
type Declaration struct {
	Token    string
	Site     mistake.Site
	Resource pulumi.Resource
	Options  []pulumi.ResourceOption
}

// Declare registers a component, and at once the children in the batch that load returns.
func Declare(ctx *pulumi.Context, d Declaration, load func(Invoker) (Batch, error)) (Resources, family.Family, error) {
	g, opts, err := register(ctx, d)
	if err != nil {
		return nil, family.Family{}, err
	}
	c, err := loadChildren(ctx, d.Site, opts, load)
	outcome := encode.Later(func() (any, error) { return c, err })
	g.open(outcome)
	if err != nil {
		return nil, family.Family{}, err
	}
	return c.resources, familyOf(ctx, outcome), ctx.RegisterResourceOutputs(d.Resource, pulumi.Map{})
}

// DeclareLater is like [Declare], but does not wait: load gets the tree of arguments once it has resolved. The Output
// resolves to [Resources].
func DeclareLater(ctx *pulumi.Context, d Declaration, args map[string]any, load func(Invoker, map[string]any) (Batch, error)) (pulumi.Output, family.Family, error) {
	g, opts, err := register(ctx, d)
	if err != nil {
		return nil, family.Family{}, err
	}
	outcome := encode.Apply(args, func(plain any) (any, error) {
		return loadChildren(ctx, d.Site, opts, func(invoker Invoker) (Batch, error) { return load(invoker, plain.(map[string]any)) })
	})
	g.open(outcome)
	// An Output of the context, so that the program waits for the callbacks on it.
	resources, resolve, _ := ctx.NewOutput()
	resolve(outcome.ApplyT(func(c any) Resources { return c.(*children).resources }))
	return resources, familyOf(ctx, outcome), ctx.RegisterResourceOutputs(d.Resource, pulumi.Map{"resources": resources})
}

func register(ctx *pulumi.Context, d Declaration) (*gate, []pulumi.ResourceOption, error) {
	settings, resolved, err := request.ReadOptions(d.Options)
	if err != nil {
		return nil, nil, err
	}
	if err := d.Site.Err(settings.Mistakes...); err != nil {
		return nil, nil, err
	}
	g, err := newGate(ctx, d, resolved.Parent)
	if err != nil {
		return nil, nil, err
	}
	if err := ctx.RegisterComponentResource(d.Token, d.Site.Name, d.Resource, d.Options...); err != nil {
		g.open(encode.Later(func() (any, error) { return nil, err }))
		return nil, nil, err
	}
	opts, err := ChildOptions(d.Resource, d.Options)
	return g, opts, err
}

func loadChildren(ctx *pulumi.Context, site mistake.Site, opts []pulumi.ResourceOption, load func(Invoker) (Batch, error)) (*children, error) {
	invokeOpts, err := InvokeOptions(opts)
	if err != nil {
		return nil, err
	}
	invoker := Invoker{ctx: ctx, opts: invokeOpts, unanswered: new(bool)}
	batch, err := load(invoker)
	if err != nil {
		return nil, site.Err(mistake.Mistake{Message: err.Error()})
	}
	c, err := batch.register(ctx, site, opts)
	if err != nil {
		return nil, err
	}
	c.incomplete = *invoker.unanswered
	return c, nil
}

func familyOf(ctx *pulumi.Context, outcome pulumi.Output) family.Family {
	return family.OfComponent(ctx, func() pulumi.Output {
		return outcome.ApplyT(func(c any) any {
			if c.(*children).incomplete {
				return encode.Unknown()
			}
			return c.(*children).members
		})
	})
}
