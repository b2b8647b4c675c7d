package native

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/goobject"
)

func decodeOutput(o pulumi.Output, t reflect.Type) pulumi.Output {
	if o == nil {
		return failed("native.Value: the output is nil")
	}
	// Patch drops the zero values that stand for absent fields in the bindings' structs: "" is no time or quantity.
	tree, _ := encode.Value(o, nil, encode.Options{Patch: true, Decoded: true}) // an Output's mistakes come later
	strict := isUnrelated(o.ElementType(), t)
	return tree.(pulumi.Output).ApplyT(func(tree any) any {
		return pulumi.ToOutput(tree).ApplyT(func(tree any) (any, error) { return decode(tree, t, strict) })
	})
}

// isUnrelated reports whether a type of the bindings and one of upstream's have different names.
func isUnrelated(from, to reflect.Type) bool {
	_, name, isUpstream := goobject.Builtin(to)
	return isUpstream && goobject.IsPlain(from) && !strings.HasPrefix(goobject.Innermost(from).Name(), name)
}

func decode(tree any, t reflect.Type, strict bool) (any, error) {
	pointer := reflect.New(t)
	if err := goobject.Decode(tree, pointer.Interface(), strict); err != nil {
		return nil, fmt.Errorf("native: %w", err)
	}
	return pointer.Elem().Interface(), nil
}

func decodeResource(r pulumi.Resource, t reflect.Type) pulumi.Output {
	raw := rawOutputs(r)
	if raw == nil {
		return failed("native.Object: %T is nil, a component, or a child whose API package the program does not import", r)
	}
	// The ID brings the dependency, and is unknown until there is an object.
	return r.(pulumi.CustomResource).ID().ApplyT(func(pulumi.ID) any {
		return raw.ApplyT(func(properties any) any { return decodeProperties(properties.(resource.PropertyMap), t) })
	})
}

// rawOutputs returns all that the engine answers for a custom resource, whichever fields its struct has, or nil.
func rawOutputs(r pulumi.Resource) pulumi.Output {
	if _, ok := r.(pulumi.CustomResource); !ok || reflect.ValueOf(r).IsNil() {
		return nil
	}
	state := reflect.ValueOf(r).Elem().FieldByName("ResourceState").Addr().Interface().(*pulumi.ResourceState)
	return pulumi.InternalGetRawOutputs(state)
}

func decodeProperties(properties resource.PropertyMap, t reflect.Type) pulumi.Output {
	fields := resource.PropertyMap{}
	for key, value := range properties {
		if key != "urn" && key != "id" && !resource.IsInternalPropertyKey(key) {
			fields[key] = value
		}
	}
	if len(fields) == 0 || fields.ContainsUnknowns() { // a read with an unknown ID has no outputs
		return encode.Unknown()
	}
	start := pulumi.ToOutput("")
	if fields.ContainsSecrets() {
		start = pulumi.ToSecret("")
	}
	return start.ApplyT(func(string) (any, error) {
		object := fields.MapRepl(nil, reveal)
		if err := checkKind(object, t); err != nil {
			return nil, err
		}
		return decode(object, t, false)
	})
}

func reveal(v resource.PropertyValue) (any, bool) {
	if !v.IsSecret() {
		return nil, false
	}
	return v.SecretValue().Element.MapRepl(nil, reveal), true
}

func checkKind(object map[string]any, t reflect.Type) error {
	gv, kind, isUpstream := goobject.Builtin(t)
	if isUpstream && gv != model.Meta && (object["kind"] != kind || object["apiVersion"] != gv.APIVersion()) {
		return fmt.Errorf("native.Object: the resource is a %v of %v, but %v is a %s of %s",
			object["kind"], object["apiVersion"], t, kind, gv.APIVersion())
	}
	return nil
}

func failed(format string, args ...any) pulumi.Output {
	return pulumi.ToOutput("").ApplyT(func(string) (any, error) { return nil, fmt.Errorf(format, args...) })
}
