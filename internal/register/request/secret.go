package request

import (
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/output"
)

// secretOutputs has metadata because the provider marks nothing in it on a Secret: neither the last-applied
// annotation, nor what the program passed as secret. The engine can only hide whole top-level outputs.
var secretOutputs = pulumi.AdditionalSecretOutputs([]string{"data", "stringData", "metadata"})

func (t Type) isSecret() bool { return t.Group == "" && t.Kind == "Secret" }

func hideSecretData(object encode.Map) {
	for _, key := range []string{"data", "stringData"} {
		value, isSet := object[key]
		if !isSet {
			continue
		}
		if value == nil {
			value = map[string]any{} // what the official SDK sends for a nil map
		}
		object[key] = pulumi.ToSecret(value)
	}
}

// protectSecret hides a Secret's outputs in the state, and arranges that the program can still use its name freely.
func (r *Request) protectSecret(metadataInput any, opts *pulumi.ResourceOptions) {
	r.Options = append(r.Options, secretOutputs)
	if slices.Contains(opts.AdditionalSecretOutputs, "metadata") {
		return
	}
	given := pulumi.ToOutput(metadataInput)
	r.finish = func(resource pulumi.Resource) error {
		revealMetadata(resource, func(metadata any) bool { return pulumi.IsSecret(given) || hasLastApplied(metadata) })
		return nil
	}
}

// revealMetadata takes the secret mark off a Secret's Metadata, unless sensitive says that the value needs it. The
// accessors for the object's identity are never secret: its name is in the resource's ID anyway.
func revealMetadata(resource pulumi.Resource, sensitive func(metadata any) bool) {
	field := reflect.ValueOf(resource).Elem().FieldByName("Metadata")
	if !field.IsValid() {
		return
	}
	hidden := field.Interface().(pulumi.Output)
	open := pulumi.Unsecret(hidden)
	chosen := output.Choose(resource.URN(), field.Type(), func(any) pulumi.Output { // the URN is known even in a preview
		if metadata, _, _ := await(open); sensitive(metadata) { // either choice keeps an error
			return hidden
		}
		return open
	})
	output.Redirect(chosen, open, "Name", "Namespace", "Uid", "ResourceVersion", "CreationTimestamp")
	field.Set(reflect.ValueOf(chosen))
}

// hasLastApplied takes an ObjectMeta, a pointer to one, or a map.
func hasLastApplied(metadata any) bool {
	tree, _ := encode.Value(metadata, nil, encode.Options{Decoded: true})
	object, _ := tree.(map[string]any)
	annotations, _ := object["annotations"].(map[string]any)
	return annotations[LastApplied] != nil
}
