package kubetest

import (
	"context"
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/register/encode"
)

// An opaque is an asset, an archive or a reference to a resource. It is an Input so that transforms can pass it on.
type opaque struct{ value *resource.PropertyValue }

func (opaque) ElementType() reflect.Type { return reflect.TypeFor[opaque]() }

// describe gives the plain form of an opaque, and any other value as it is.
func describe(v any) any {
	o, ok := v.(opaque)
	switch {
	case !ok:
		return v
	case o.value.IsResourceReference():
		return string(o.value.ResourceReferenceValue().URN)
	case o.value.IsAsset():
		asset := o.value.AssetValue()
		return object{"asset": asset.Path + asset.URI + asset.Text}
	}
	return object{"archive": o.value.ArchiveValue().Path + o.value.ArchiveValue().URI}
}

func fromProperties(properties resource.PropertyMap) object {
	o := make(object, len(properties))
	for key, value := range properties {
		o[string(key)] = fromProperty(value)
	}
	return o
}

func fromProperty(v resource.PropertyValue) any {
	switch {
	case v.IsObject():
		return fromProperties(v.ObjectValue())
	case v.IsArray():
		l := make([]any, len(v.ArrayValue()))
		for i, element := range v.ArrayValue() {
			l[i] = fromProperty(element)
		}
		return l
	case v.IsSecret():
		return hide(fromProperty(v.SecretValue().Element))
	case v.IsComputed():
		return unknown{}
	case v.IsAsset() || v.IsArchive() || v.IsResourceReference():
		kept := v
		return opaque{&kept}
	}
	return v.V
}

func toProperties(o object) resource.PropertyMap {
	return resource.NewPropertyMapFromMapRepl(o, nil, toProperty)
}

func toProperty(v any) (resource.PropertyValue, bool) {
	switch v := v.(type) {
	case secret:
		return resource.MakeSecret(resource.NewPropertyValueRepl(v.value, nil, toProperty)), true
	case unknown: // the mocks would drop a computed value, but pass on its form on the wire
		return resource.NewProperty(plugin.UnknownStringValue), true
	case opaque:
		return *v.value, true
	}
	return resource.PropertyValue{}, false
}

// toInputs gives a tree the types in which the core SDK hands properties to a transform.
func toInputs(o object) pulumi.Map {
	return rebuild(o, func(v any) any {
		switch v := v.(type) {
		case object:
			inputs := make(pulumi.Map, len(v))
			for key, value := range v {
				inputs[key], _ = value.(pulumi.Input)
			}
			return inputs
		case []any:
			inputs := make(pulumi.Array, len(v))
			for i, value := range v {
				inputs[i], _ = value.(pulumi.Input)
			}
			return inputs
		case secret:
			return pulumi.ToSecret(v.value)
		case unknown:
			return encode.Unknown()
		case string:
			return pulumi.String(v)
		case bool:
			return pulumi.Bool(v)
		case float64:
			return pulumi.Float64(v)
		case int64:
			return pulumi.Float64(v)
		}
		return v
	}).(pulumi.Map)
}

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
