package apiextensions

import (
	"maps"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/model"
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

// awaitType waits for the two fields that make the resource's Pulumi type.
func awaitType(ctx *pulumi.Context, site mistake.Site, apiVersion, kind pulumi.StringPtrInput) (request.Type, error) {
	var mistakes []mistake.Mistake
	await := func(path, field string, input pulumi.StringPtrInput, maxSlashes int) (string, error) {
		result := internals.UnsafeAwaitOutputResult{Known: true}
		var err error
		if !isNil(input) {
			result, err = internals.UnsafeAwaitOutput(ctx.Context(), input.ToStringPtrOutput().Elem())
		}
		text, _ := result.Value.(string)
		switch {
		case !result.Known:
			mistakes = append(mistakes, mistake.Mistake{Path: path, Message: "must be known in a preview, as it is part of the resource's type"})
		case text == "":
			mistakes = append(mistakes, mistake.Mistake{Path: path, Message: "missing required property " + field})
		case strings.Count(text, "/") > maxSlashes || strings.ContainsAny(text, ": \t\r\n"):
			mistakes = append(mistakes, mistake.Mistake{Path: path, Message: "has a space, a colon, or a slash too many"})
		}
		return text, err
	}
	groupVersion, err := await("apiVersion", "ApiVersion", apiVersion, 1)
	if err != nil {
		return request.Type{}, err
	}
	name, err := await("kind", "Kind", kind, 0)
	if err != nil {
		return request.Type{}, err
	}
	return request.Type{GroupVersion: model.ParseAPIVersion(groupVersion), Kind: name}, site.Err(mistakes...)
}

// isNil also sees a nil pointer, and an Output that was never set.
func isNil(input any) bool {
	v := reflect.ValueOf(input)
	_, isOutput := input.(pulumi.Output)
	return input == nil || (isOutput || v.Kind() == reflect.Pointer) && v.IsZero()
}
