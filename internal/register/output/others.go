package output

import (
	"context"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/model"
)

// KeepOtherFields makes a resource's outputs hold the keys for which their structs have no field, in each struct
// that has a map for them. The core SDK drops such keys as it decodes, so they are taken from its raw outputs.
func KeepOtherFields(res pulumi.Resource, raw pulumi.Output) {
	for f, field := range reflect.ValueOf(res).Elem().Fields() {
		decoded, isOutput := field.Interface().(pulumi.Output)
		key, isTagged := f.Tag.Lookup("pulumi")
		switch {
		case !isOutput || !isTagged:
		case key == "":
			field.Set(reflect.ValueOf(decoded.ApplyT(withoutBookkeeping)))
		case key != "metadata" && holdsStructs(decoded.ElementType()):
			field.Set(reflect.ValueOf(withOtherFields(decoded, raw, resource.PropertyKey(key))))
		}
	}
}

func holdsStructs(t reflect.Type) bool {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map {
		t = t.Elem()
	}
	return t.Kind() == reflect.Struct
}

// withoutBookkeeping removes what the provider stores beside an object, such as __inputs.
func withoutBookkeeping(others map[string]any) map[string]any {
	for key := range others {
		if strings.HasPrefix(key, "__") {
			delete(others, key)
		}
	}
	return others
}

// withOtherFields fills in the value of decoded, which nothing else may hold.
func withOtherFields(decoded, raw pulumi.Output, key resource.PropertyKey) pulumi.Output {
	element := decoded.ElementType()
	return Choose(decoded, reflect.TypeOf(decoded), func(v any) pulumi.Output {
		result, _ := internals.UnsafeAwaitOutput(context.Background(), raw) // it resolved before decoded, and as well
		outputs, _ := result.Value.(resource.PropertyMap)
		value := pointerTo(reflect.ValueOf(v)).Elem()
		fill(value, outputs[key])
		filled := decoded.ApplyT(applier(element, func(any) (reflect.Value, error) { return value, nil }))
		if outputs[key].ContainsSecrets() {
			return pulumi.ToSecret(filled)
		}
		return filled
	})
}

// fill walks a settable value along the property that it was decoded from.
func fill(v reflect.Value, from resource.PropertyValue) {
	for from.IsSecret() {
		from = from.SecretValue().Element
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer && !v.IsNil():
		fill(v.Elem(), from)
	case kind == reflect.Slice && from.IsArray():
		for i, item := range from.ArrayValue() {
			fill(v.Index(i), item)
		}
	case kind == reflect.Map && from.IsObject():
		for _, key := range v.MapKeys() {
			entry := pointerTo(v.MapIndex(key)).Elem()
			fill(entry, from.ObjectValue()[resource.PropertyKey(key.String())])
			v.SetMapIndex(key, entry)
		}
	case kind == reflect.Struct && from.IsObject():
		fillStruct(v, from.ObjectValue().Copy())
	}
}

func fillStruct(v reflect.Value, rest resource.PropertyMap) {
	for f, field := range v.Fields() {
		if key := resource.PropertyKey(f.Tag.Get("pulumi")); key != model.OtherFieldsTag {
			fill(field, rest[key])
			delete(rest, key)
		} else if len(rest) > 0 { // this field is the last
			field.Set(reflect.ValueOf(rest.MapRepl(nil, revealed)))
		}
	}
}

func revealed(v resource.PropertyValue) (any, bool) {
	if !v.IsSecret() {
		return nil, false
	}
	return v.SecretValue().Element.MapRepl(nil, revealed), true
}
