// Package v2 deploys a kustomization. The provider builds a [Directory], and registers each object as a child,
// CRDs and namespaces before what needs them.
//
// [github.com/featherkube/kubernetes.Child] returns one of the children.
package v2

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	internal "github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/component/remote"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

type family = internal.Family

// NewDirectory declares a [Directory].
func NewDirectory(ctx *pulumi.Context, name string, args *DirectoryArgs, opts ...pulumi.ResourceOption) (*Directory, error) {
	props, opts, err := remote.Prepare(args, encode.Options{Site: mistake.Caller(1, "Directory", name)}, opts, "directory")
	if err != nil {
		return nil, err
	}
	r := new(Directory)
	if err := ctx.RegisterRemoteComponentResource("kubernetes:kustomize/v2:Directory", name, props, r, opts...); err != nil {
		return nil, err
	}
	r.family = remote.Adopt(ctx, name, props, &r.Resources)
	return r, nil
}

func init() {
	remote.Register("kustomize/v2", map[string]remote.Maker{"Directory": func() (pulumi.Resource, *family, *pulumi.ArrayOutput) {
		r := new(Directory)
		return r, &r.family, &r.Resources
	}})
}
