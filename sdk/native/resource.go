package native

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/goobject"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk"
)

// A Resource is an object of any kind, or a patch of one. [Object] gives all of it as a Go type.
type Resource struct {
	pulumi.CustomResourceState

	ApiVersion pulumi.StringOutput     `pulumi:"apiVersion"`
	Kind       pulumi.StringOutput     `pulumi:"kind"`
	Metadata   metav1.ObjectMetaOutput `pulumi:"metadata"`
	Spec       sdk.ValueOutput         `pulumi:"spec"`
	Status     sdk.ValueOutput         `pulumi:"status"`
}

// New registers an object. It is treated as the typed constructor for its kind would treat it, with the same Pulumi
// type, aliases, secrets, options and checks, so a program can move between the two with no change to the stack.
//
// The kind of a k8s.io/api type is known. Any other comes from the object's TypeMeta, or from [WithScheme].
//
// The object is copied and left unchanged. To put outputs into it, use [Args] and the typed constructor.
func New(ctx *pulumi.Context, name string, object runtime.Object, opts ...pulumi.ResourceOption) (*Resource, error) {
	req, err := prepare(ctx, name, object, false, opts)
	if err != nil {
		return nil, err
	}
	r := new(Resource)
	if err := req.Done(r, ctx.RegisterResource(req.Token, name, req.Props, r, req.Options...)); err != nil {
		return nil, err
	}
	return r, nil
}

// NewPatch is like [New], for a patch that sets some fields of an object that something else manages. The patch is a
// runtime.Object, or an apply configuration such as those of client-go.
func NewPatch(ctx *pulumi.Context, name string, patch any, opts ...pulumi.ResourceOption) (*Resource, error) {
	req, err := prepare(ctx, name, patch, true, opts)
	if err != nil {
		return nil, err
	}
	r := new(Resource)
	if err := req.Done(r, ctx.RegisterResource(req.Token, name, req.Props, r, req.Options...)); err != nil {
		return nil, err
	}
	return r, nil
}

// userFrame counts the frames from prepare to the program.
const userFrame = 2

func prepare(ctx *pulumi.Context, name string, v any, patch bool, opts []pulumi.ResourceOption) (*request.Request, error) {
	site := mistake.Caller(userFrame, fmt.Sprintf("%T", v), name)
	object, t, err := identify(v, patch, opts)
	if err == nil && isList(v, t.Kind) {
		err = errors.New("a list is not one object; call native.NewList")
	}
	if err != nil {
		return nil, site.Err(mistake.Mistake{Message: err.Error()})
	}
	site.Kind = t.Name()
	delete(object, "status")
	return request.New(ctx, request.Declaration{Type: t, Site: site, Args: object, Options: opts})
}

// identify returns what is set in v, and its type.
func identify(v any, patch bool, opts []pulumi.ResourceOption) (map[string]any, request.Type, error) {
	t := request.Type{Patch: patch}
	tree, err := goobject.Tree(v, patch)
	object, isObject := tree.(map[string]any)
	switch {
	case err != nil:
		return nil, t, err
	case tree == nil:
		return nil, t, errors.New("the object is nil")
	case !isObject:
		return nil, t, errors.New("this is not a Kubernetes object or an apply configuration")
	}
	if t.GroupVersion, t.Kind, err = goobject.Kind(reflect.TypeOf(v), object); err == nil && t.Kind == "" {
		t.GroupVersion, t.Kind, err = lookUp(v, opts)
	}
	return object, t, err
}

// WithScheme tells [New] and [NewPatch] the kind of an operator's type whose TypeMeta is empty. The scheme is a
// *runtime.Scheme that has been passed to the operator's AddToScheme. Other constructors ignore this option.
func WithScheme(scheme runtime.ObjectTyper) pulumi.ResourceOption {
	return pulumi.DependsOnInputs(schemeCarrier{scheme: scheme})
}

// A schemeCarrier is an empty list of dependencies, since no other package can implement Pulumi's options.
type schemeCarrier struct {
	pulumi.ResourceArray
	scheme runtime.ObjectTyper
}

// lookUp asks the schemes among the options for the kind of v.
func lookUp(v any, opts []pulumi.ResourceOption) (gv model.GroupVersion, kind string, err error) {
	resolved, err := pulumi.NewResourceOptions(opts...)
	if err != nil {
		return gv, "", err
	}
	object, isObject := v.(runtime.Object)
	if _, isUnstructured := v.(runtime.Unstructured); isUnstructured || !isObject {
		return gv, "", errors.New("the kind is not known; set the object's apiVersion and kind")
	}
	for _, input := range resolved.DependsOnInputs {
		carrier, ok := input.(schemeCarrier)
		if !ok || carrier.scheme == nil {
			continue
		}
		kinds, _, _ := carrier.scheme.ObjectKinds(object) // it fails if it lacks the type
		if len(kinds) > 1 {
			return gv, "", fmt.Errorf("the scheme has this type as %q; set the object's TypeMeta to one of them", kinds)
		}
		if len(kinds) == 1 {
			return model.GroupVersion{Group: kinds[0].Group, Version: kinds[0].Version}, kinds[0].Kind, nil
		}
	}
	return gv, "", errors.New("the kind is not known; set APIVersion and Kind in the object's TypeMeta, " +
		"or pass native.WithScheme with a scheme that has its type")
}
