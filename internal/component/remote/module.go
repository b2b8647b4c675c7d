package remote

import (
	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/plugin"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// A Maker returns a new component, and the fields of it that [Adopt] fills in.
type Maker func() (pulumi.Resource, *family.Family, *pulumi.ArrayOutput)

// Register lets the core SDK rebuild components from references to them, such as the outputs of a component provider.
// It takes the middle part of their tokens, and a Maker for each last part.
func Register(name string, makers map[string]Maker) {
	pulumi.RegisterResourceModule(plugin.Name, name, module(makers))
}

type module map[string]Maker

func (module) Version() semver.Version { return plugin.ModuleVersion }

func (m module) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	maker := m[request.TypeOf(token).Kind]
	if maker == nil { // a later provider's, which can still be depended on
		r := new(pulumi.ResourceState)
		return r, request.Rebuild(ctx, token, name, urn, r)
	}
	r, relatives, resources := maker()
	if err := request.Rebuild(ctx, token, name, urn, r); err != nil {
		return nil, err
	}
	*relatives = Adopt(ctx, name, nil, resources)
	return r, nil
}
