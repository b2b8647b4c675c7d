package native

import (
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

// NewList is like [New], for a list of one kind such as a ServiceList. As with the typed constructor, the list is a
// component whose children are its items, and what depends on it waits for them all.
func NewList(ctx *pulumi.Context, name string, list runtime.Object, opts ...pulumi.ResourceOption) (pulumi.ComponentResource, error) {
	site := mistake.Caller(1, fmt.Sprintf("%T", list), name)
	items, t, err := openList(list, opts)
	if err != nil {
		return nil, site.Err(mistake.Mistake{Message: err.Error()})
	}
	site.Kind = t.Kind + "List"
	req, err := request.NewList(ctx, request.Declaration{Type: t, Site: site, Args: &listArgs{Items: items}, Options: opts}, reflect.TypeFor[Resource]())
	if err != nil {
		return nil, err
	}
	r := new(listComponent)
	if err := req.Done(r, ctx.RegisterComponentResource(req.Token, name, r, req.Options...)); err != nil {
		return nil, err
	}
	return r, nil
}

// openList returns the items of a list, and their type.
func openList(list any, opts []pulumi.ResourceOption) ([]any, request.Type, error) {
	object, t, err := identify(list, false, opts)
	if err != nil {
		return nil, t, err
	}
	if !isList(list, t.Kind) {
		return nil, t, errors.New("this is not a list; call native.New")
	}
	if t.Kind = strings.TrimSuffix(t.Kind, "List"); t.Kind == "" {
		return nil, t, errors.New("a List can hold any kind; call native.New for each of its items")
	}
	items, _ := object["items"].([]any)
	for i, item := range items {
		if fields, _ := item.(map[string]any); fields["kind"] != nil && fields["kind"] != t.Kind {
			return nil, t, fmt.Errorf("items[%d] is a %v; call native.New for each item", i, fields["kind"])
		}
	}
	return append([]any{}, items...), t, nil
}

// isList tells a list from an object whose kind happens to end in List, which has annotations.
func isList(v any, kind string) bool {
	_, isObject := v.(runtime.Object)
	_, hasAnnotations := v.(interface{ GetAnnotations() map[string]string })
	if u, ok := v.(runtime.Unstructured); ok {
		hasAnnotations = !u.IsList()
	}
	return isObject && !hasAnnotations && strings.HasSuffix(kind, "List")
}

// These have the fields by which the run time knows a List.
type (
	listArgs struct {
		Items    []any `pulumi:"items"`
		Metadata metav1.ListMetaPtrInput
	}
	listComponent struct {
		pulumi.ResourceState

		ApiVersion, Kind pulumi.StringOutput
		Metadata         metav1.ListMetaOutput
		Items            itemsOutput
	}
	itemsOutput struct{ *pulumi.OutputState }
	item        struct{ Kind string }
)

func (itemsOutput) ElementType() reflect.Type { return reflect.TypeFor[[]item]() }

func init() { pulumi.RegisterOutputType(itemsOutput{}) }
