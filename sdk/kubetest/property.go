package kubetest

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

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
