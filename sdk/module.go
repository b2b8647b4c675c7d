package sdk

import (
	"reflect"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/plugin"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/internal/registry"
)

// An Object is a resource whose kind no linked package declares.
type Object struct {
	pulumi.CustomResourceState

	ApiVersion pulumi.StringOutput `pulumi:"apiVersion"`
	Kind       pulumi.StringOutput `pulumi:"kind"`
	Metadata   pulumi.MapOutput    `pulumi:"metadata"`
	Spec       ValueOutput         `pulumi:"spec"`
	Status     ValueOutput         `pulumi:"status"`
}

// A module rebuilds resources from references to them, such as the children of a chart.
type module struct{ model.GroupVersion }

func (module) Version() semver.Version { return plugin.ModuleVersion }

func (m module) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	// An error here would lose all of a component's children, so an unknown kind is no error.
	var resource pulumi.Resource = new(Object)
	if t := registry.Resource(m.GroupVersion, request.TypeOf(token).Kind); t != nil {
		resource = reflect.New(t).Interface().(pulumi.Resource)
	}
	return resource, request.Rebuild(ctx, token, name, urn, resource)
}
