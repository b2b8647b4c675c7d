package apiextensions

import (
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

// CustomResourceState tells [GetCustomResource] which kind to read.
type CustomResourceState struct {
	// ApiVersion is required, and must be known in a preview.
	ApiVersion pulumi.StringPtrInput
	// Kind is required, and must be known in a preview.
	Kind pulumi.StringPtrInput
	// Metadata can give the namespace, if the ID has none.
	Metadata metav1.ObjectMetaPtrInput
}

// ElementType implements [pulumi.Input].
func (CustomResourceState) ElementType() reflect.Type { return reflect.TypeFor[CustomResourceState]() }

// GetCustomResource reads an object that this stack does not manage. The ID is "namespace/name", or the name of an
// object that has no namespace.
func GetCustomResource(ctx *pulumi.Context, name string, id pulumi.IDInput, state *CustomResourceState, opts ...pulumi.ResourceOption) (*CustomResource, error) {
	if state == nil {
		state = new(CustomResourceState)
	}
	site := mistake.Caller(1, "CustomResource", name)
	t, err := awaitType(ctx, site, state.ApiVersion, state.Kind)
	if err != nil {
		return nil, err
	}
	req, err := request.Read(t, site, qualify(id, state.Metadata), opts)
	if err != nil {
		return nil, err
	}
	// No state is sent: given any, the provider ignores the namespace in the ID.
	r := new(CustomResource)
	if err := req.Done(r, ctx.ReadResource(req.Token, name, req.ID, nil, r, req.Options...)); err != nil {
		return nil, err
	}
	return r, nil
}

// qualify gives an ID that has no namespace the one in metadata.
func qualify(id pulumi.IDInput, metadata metav1.ObjectMetaPtrInput) pulumi.IDInput {
	if id == nil || isNil(metadata) {
		return id
	}
	return pulumi.All(id, metadata.ToObjectMetaPtrOutput().Namespace().Elem()).ApplyT(func(both []any) pulumi.ID {
		id, namespace := both[0].(pulumi.ID), both[1].(string)
		if namespace == "" || strings.Contains(string(id), "/") {
			return id
		}
		return pulumi.ID(namespace) + "/" + id
	}).(pulumi.IDOutput)
}
