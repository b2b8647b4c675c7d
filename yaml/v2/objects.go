package v2

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/legacy"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// IsListKind reports whether a kind is List, or a list of one built-in kind.
func IsListKind(apiVersion, kind string) bool {
	return legacy.IsBuiltinList(request.Type{GroupVersion: model.ParseAPIVersion(apiVersion), Kind: kind})
}

// RegisterResource declares one decoded object, for a component of your own. The result has the kind's Go type if that
// is built in and the program imports its package, and is a *apiextensions.CustomResource otherwise.
func RegisterResource(ctx *pulumi.Context, apiVersion, kind, name string, props pulumi.Input, opts ...pulumi.ResourceOption) (pulumi.CustomResource, error) {
	t := request.Type{GroupVersion: model.ParseAPIVersion(apiVersion), Kind: kind}
	req, err := request.New(ctx, request.Declaration{Type: t, Site: mistake.Caller(1, kind, name), Args: props, Options: opts, Decoded: true, AnyVersion: true})
	if err != nil {
		return nil, err
	}
	return legacy.Send(ctx, name, req)
}
