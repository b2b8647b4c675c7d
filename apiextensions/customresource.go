package apiextensions

import (
	"maps"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

// A CustomResource is an object of any kind. It keeps its identity when its ApiVersion moves to another of the usual
// versions of its group, from v1alpha1 to v3.
type CustomResource struct {
	pulumi.CustomResourceState

	ApiVersion pulumi.StringOutput        `pulumi:"apiVersion"`
	Kind       pulumi.StringOutput        `pulumi:"kind"`
	Metadata   metav1.ObjectMetaPtrOutput `pulumi:"metadata"`
	// OtherFields has the remaining top-level fields, such as spec and status.
	OtherFields pulumi.MapOutput `pulumi:""`
}

// CustomResourceArgs are the arguments of [NewCustomResource].
type CustomResourceArgs struct {
	// ApiVersion is required, as in "cert-manager.io/v1". It must be known in a preview.
	ApiVersion pulumi.StringInput
	// Kind is required, and must be known in a preview.
	Kind     pulumi.StringInput
	Metadata metav1.ObjectMetaPtrInput
	// OtherFields has the remaining top-level fields. Values may be Inputs, or whatever encoding/json encodes.
	// Its keys apiVersion, kind and metadata are ignored.
	OtherFields kubernetes.UntypedArgs
}

// ElementType implements [pulumi.Input].
func (CustomResourceArgs) ElementType() reflect.Type { return reflect.TypeFor[CustomResourceArgs]() }

// NewCustomResource declares a [CustomResource]. It waits for ApiVersion and Kind, and copies args.
func NewCustomResource(ctx *pulumi.Context, name string, args *CustomResourceArgs, opts ...pulumi.ResourceOption) (*CustomResource, error) {
	req, err := declare(ctx, mistake.Caller(1, "CustomResource", name), args, false, opts)
	if err != nil {
		return nil, err
	}
	r := new(CustomResource)
	if err := req.Done(r, ctx.RegisterResource(req.Token, name, req.Props, r, req.Options...)); err != nil {
		return nil, err
	}
	return r, nil
}

// A CustomResourcePatch manages some fields of an existing object of any kind, by server-side apply. Deleting it
// gives those fields up, and leaves the object.
type CustomResourcePatch struct {
	pulumi.CustomResourceState

	ApiVersion pulumi.StringOutput        `pulumi:"apiVersion"`
	Kind       pulumi.StringOutput        `pulumi:"kind"`
	Metadata   metav1.ObjectMetaPtrOutput `pulumi:"metadata"`
	// OtherFields has the remaining top-level fields, such as spec and status.
	OtherFields pulumi.MapOutput `pulumi:""`
}

// CustomResourcePatchArgs are the arguments of [NewCustomResourcePatch]. They have the fields of
// [CustomResourceArgs], and Metadata must name the object.
type CustomResourcePatchArgs CustomResourceArgs

// ElementType implements [pulumi.Input].
func (CustomResourcePatchArgs) ElementType() reflect.Type {
	return reflect.TypeFor[CustomResourcePatchArgs]()
}

// NewCustomResourcePatch declares a [CustomResourcePatch]. It waits for ApiVersion and Kind, and copies args.
func NewCustomResourcePatch(ctx *pulumi.Context, name string, args *CustomResourcePatchArgs, opts ...pulumi.ResourceOption) (*CustomResourcePatch, error) {
	req, err := declare(ctx, mistake.Caller(1, "CustomResourcePatch", name), (*CustomResourceArgs)(args), true, opts)
	if err != nil {
		return nil, err
	}
	r := new(CustomResourcePatch)
	if err := req.Done(r, ctx.RegisterResource(req.Token, name, req.Props, r, req.Options...)); err != nil {
		return nil, err
	}
	return r, nil
}

func declare(ctx *pulumi.Context, site mistake.Site, args *CustomResourceArgs, patch bool, opts []pulumi.ResourceOption) (*request.Request, error) {
	if args == nil {
		args = new(CustomResourceArgs)
	}
	t, err := awaitType(ctx, site, args.ApiVersion, args.Kind)
	if err != nil {
		return nil, err
	}
	t.Patch = patch
	site.Kind = t.Name()
	object := make(map[string]any, len(args.OtherFields)+1)
	maps.Copy(object, args.OtherFields)
	object["metadata"] = args.Metadata
	return request.New(ctx, request.Declaration{Type: t, Site: site, Args: object, Options: opts, AnyVersion: true})
}
