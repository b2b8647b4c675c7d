package helm

import (
	"reflect"
	"slices"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	internal "github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/component/helmargs"
	"github.com/featherkube/kubernetes/internal/component/remote"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/plugin"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

type family = internal.Family

var releaseType = request.Type{GroupVersion: model.GroupVersion{Group: "helm.sh", Version: "v3"}, Kind: "Release"}

// NewRelease declares a [Release]. It copies args, and makes the repository's password secret.
func NewRelease(ctx *pulumi.Context, name string, args *ReleaseArgs, opts ...pulumi.ResourceOption) (*Release, error) {
	props, opts, err := prepareRelease(mistake.Caller(1, "Release", name), args, opts)
	if err != nil {
		return nil, err
	}
	r := new(Release)
	if err := ctx.RegisterResource(releaseType.Token(), name, props, r, opts...); err != nil {
		return nil, err
	}
	return r.withFamily(ctx), nil
}

func prepareRelease(site mistake.Site, args *ReleaseArgs, opts []pulumi.ResourceOption) (encode.Map, []pulumi.ResourceOption, error) {
	settings, _, err := request.ReadOptions(opts)
	if err != nil {
		return nil, nil, err
	}
	props, mistakes := encode.Object(args, encode.Options{Site: site, KeepNull: true})
	if len(settings.Annotations) > 0 {
		mistakes = append(mistakes, mistake.Mistake{Message: "options that annotate an object cannot reach those of a Release; see the fields of ReleaseArgs, such as SkipAwait"})
	}
	if err := site.Err(slices.Concat(mistakes, settings.Mistakes, remote.Missing(props, "chart"))...); err != nil {
		return nil, nil, err
	}
	props["compat"] = "true"
	helmargs.HideCredentials(props)
	helmargs.MoveNulls(props)
	props["values"] = helmargs.RevealNils(props["values"])

	opts = append([]pulumi.ResourceOption{request.PluginVersion}, opts...)
	if args.RepositoryOpts != nil && mayHavePassword(args.RepositoryOpts) {
		// The outputs in a stack that exists are not sent again, so only this hides the password there.
		opts = append(opts, pulumi.AdditionalSecretOutputs([]string{"repositoryOpts"}))
	}
	return props, opts, nil
}

func mayHavePassword(input RepositoryOptsPtrInput) bool {
	tree, _ := encode.Value(input, nil, encode.Options{})
	fields, ok := tree.(map[string]any)
	repo, _ := fields["repo"].(string)
	return !ok && tree != nil || fields["password"] != nil || strings.Contains(repo, "@")
}

// ReleaseState is empty: the ID alone selects a release.
type ReleaseState struct{}

// ElementType implements [pulumi.Input].
func (ReleaseState) ElementType() reflect.Type { return reflect.TypeFor[ReleaseState]() }

// GetRelease reads a release that this stack does not manage. The ID is "namespace/name"; state may be nil.
func GetRelease(ctx *pulumi.Context, name string, id pulumi.IDInput, _ *ReleaseState, opts ...pulumi.ResourceOption) (*Release, error) {
	req, err := request.Read(releaseType, mistake.Caller(1, "Release", name), id, opts)
	if err != nil {
		return nil, err
	}
	r := new(Release)
	if err := req.Done(r, ctx.ReadResource(req.Token, name, req.ID, nil, r, req.Options...)); err != nil {
		return nil, err
	}
	return r.withFamily(ctx), nil
}

// ReleaseExists reports whether there is a release with the ID that [GetRelease] takes.
func ReleaseExists(ctx *pulumi.Context, id pulumi.StringInput, _ *ReleaseState, opts ...pulumi.ResourceOption) pulumi.BoolOutput {
	if id == nil {
		return pulumi.Bool(false).ToBoolOutput()
	}
	return ctx.ExistsResource(releaseType.Token(), id, nil, "", opts...)
}

// module rebuilds resources from references to them.
type module struct{}

func (module) Version() semver.Version { return plugin.ModuleVersion }

func (module) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	if token != releaseType.Token() { // a Chart, which can still be depended on
		r := new(pulumi.ResourceState)
		return r, request.Rebuild(ctx, token, name, urn, r)
	}
	r := new(Release)
	return r.withFamily(ctx), request.Rebuild(ctx, token, name, urn, r)
}

func init() { pulumi.RegisterResourceModule(plugin.Name, releaseType.Module(), module{}) }
