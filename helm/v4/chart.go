// Package v4 deploys Helm charts. The provider renders a [Chart], and registers each object as a child, so a
// preview shows what changes in each. Helm records no release, and runs no hooks: for those, use the Release of
// [github.com/featherkube/kubernetes/helm/v3].
//
// [github.com/featherkube/kubernetes.Child] returns one of the children.
package v4

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	internal "github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/component/helmargs"
	"github.com/featherkube/kubernetes/internal/component/remote"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

type family = internal.Family

// NewChart declares a [Chart]. It copies args, and makes the repository's password secret.
func NewChart(ctx *pulumi.Context, name string, args *ChartArgs, opts ...pulumi.ResourceOption) (*Chart, error) {
	props, opts, err := remote.Prepare(args, encode.Options{Site: mistake.Caller(1, "Chart", name), KeepNull: true}, opts, "chart")
	if err != nil {
		return nil, err
	}
	helmargs.HideCredentials(props)
	helmargs.MoveNulls(props)
	r := new(Chart)
	if err := ctx.RegisterRemoteComponentResource("kubernetes:helm.sh/v4:Chart", name, props, r, opts...); err != nil {
		return nil, err
	}
	r.family = remote.Adopt(ctx, name, props, &r.Resources)
	return r, nil
}

func init() {
	remote.Register("helm.sh/v4", map[string]remote.Maker{"Chart": func() (pulumi.Resource, *family, *pulumi.ArrayOutput) {
		r := new(Chart)
		return r, &r.family, &r.Resources
	}})
}
