package kubetest

import (
	"context"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/register/encode"
)

// resolve waits for every Output in a value of the program, and returns its tree.
func resolve(v any) (any, error) {
	r := new(resolver)
	tree := r.value(v)
	return tree, r.err
}

type resolver struct{ err error }

func (r *resolver) value(v any) any {
	switch v := v.(type) {
	case nil, string, bool, float64, opaque:
		return v
	case pulumi.Output:
		return r.output(v)
	case pulumi.Resource:
		return r.value(v.URN())
	case pulumi.Asset:
		asset := resource.NewProperty(&resource.Asset{Path: v.Path(), Text: v.Text(), URI: v.URI()})
		return opaque{&asset}
	case pulumi.Archive:
		archive := resource.NewProperty(&resource.Archive{Path: v.Path(), URI: v.URI()})
		return opaque{&archive}
	case pulumi.Map:
		return rebuild(entries(v), r.leaf)
	case pulumi.Array:
		return rebuild(elements(v), r.leaf)
	case object, []any:
		return rebuild(v, r.leaf)
	}
	tree, mistakes := encode.Value(v, nil, encode.Options{Decoded: true})
	if len(mistakes) > 0 {
		r.err = fmt.Errorf("%v", mistakes[0])
	}
	return r.value(tree)
}

// leaf resolves what rebuild has not been able to open.
func (r *resolver) leaf(v any) any {
	switch v.(type) {
	case object, []any:
		return v
	}
	return r.value(v)
}

func (r *resolver) output(o pulumi.Output) any {
	result, err := internals.UnsafeAwaitOutput(context.Background(), o)
	var tree any = unknown{}
	if err != nil {
		r.err = err
	} else if result.Known {
		tree = r.value(result.Value)
	}
	if result.Secret {
		return hide(tree)
	}
	return tree
}

func entries(m pulumi.Map) object {
	o := make(object, len(m))
	for key, value := range m {
		o[key] = value
	}
	return o
}

func elements(a pulumi.Array) []any {
	l := make([]any, len(a))
	for i, value := range a {
		l[i] = value
	}
	return l
}
