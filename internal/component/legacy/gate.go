package legacy

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/component/family"
)

// A gate makes DependsOn a component wait for all of its children.
//
// The core SDK expands such a dependency to the children that it knows at that moment. It learns of each one in a
// goroutine, and a chart has none until it is rendered. A gate is a child that it knows from the start, and whose URN
// resolves, to the component's, once the others exist. It is in no stack: the core SDK takes it for a reference.
type gate struct {
	pulumi.CustomResourceState

	ctx       *pulumi.Context
	component pulumi.Resource
	// known is closed once the core SDK has the gate as a child, and opened once outcome is set.
	known, opened chan struct{}
	outcome       pulumi.Output
}

// newGate must run before the component is registered, while that has no transformations to pass down. The caller
// must open the gate.
func newGate(ctx *pulumi.Context, d Declaration, parent pulumi.Resource) (*gate, error) {
	target, err := referent(ctx, d, parent)
	if err != nil {
		return nil, err
	}
	g := &gate{ctx: ctx, component: d.Resource, known: make(chan struct{}), opened: make(chan struct{})}
	err = ctx.RegisterResource("featherkube:index:Gate", "gate", nil, g,
		pulumi.URN_(string(target)), pulumi.Parent(unregistered{d.Resource, pulumi.URN(target)}), pulumi.DependsOnInputs(signal{gate: g}))
	if err != nil {
		return nil, err
	}
	<-g.known
	return g, nil
}

// referent returns the URN of some resource that will exist. Mocks do not have the stack itself, but with them the
// wait for a parent is short.
func referent(ctx *pulumi.Context, d Declaration, parent pulumi.Resource) (resource.URN, error) {
	stack, project := tokens.QName(ctx.Stack()), tokens.PackageName(ctx.Project())
	if !ctx.RunningWithMocks() {
		return resource.DefaultRootStackURN(stack, project), nil
	}
	var parentType tokens.Type
	if parent != nil && parent.URN().OutputState != nil {
		urn, err := family.URN(ctx, parent)
		if err != nil {
			return "", err
		}
		parentType = urn.QualifiedType()
	}
	return resource.NewURN(stack, project, parentType, tokens.Type(d.Token), d.Site.Name), nil
}

// open gives the gate an Output of the component's *children.
func (g *gate) open(outcome pulumi.Output) {
	g.outcome = outcome
	close(g.opened)
}

// URN is what the core SDK waits for on behalf of a resource that depends on the component.
func (g *gate) URN() pulumi.URNOutput {
	return g.component.URN().ApplyT(func(urn pulumi.URN) (pulumi.URN, error) {
		<-g.opened
		result, err := internals.UnsafeAwaitOutput(g.ctx.Context(), g.outcome)
		if err != nil || !result.Known {
			return urn, err
		}
		for _, child := range result.Value.(*children).resources {
			if _, err := family.URN(g.ctx, child); err != nil {
				return urn, err
			}
		}
		return urn, nil
	}).(pulumi.URNOutput)
}

// unregistered lends a URN to a component that has none yet.
type unregistered struct {
	pulumi.Resource
	urn pulumi.URN
}

func (u unregistered) URN() pulumi.URNOutput { return u.urn.ToURNOutput() }

// A signal is an empty list of dependencies, which the core SDK reads just after it has recorded a child.
type signal struct {
	pulumi.ResourceArray
	gate *gate
}

// ToResourceArrayOutput also holds the gate's request back until the component, and so the referent, is registered.
func (s signal) ToResourceArrayOutput() pulumi.ResourceArrayOutput {
	close(s.gate.known)
	<-s.gate.opened
	if s.gate.component.URN().OutputState != nil {
		_, _ = family.URN(s.gate.ctx, s.gate.component) // the component reports its own failure
	}
	return pulumi.NewResourceArrayOutput()
}
