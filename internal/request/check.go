package request

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/encode"
	"github.com/featherkube/kubernetes/internal/mistake"
	"github.com/featherkube/kubernetes/internal/option"
	"github.com/featherkube/kubernetes/internal/registry"
)

// check returns the mistakes in an encoded object.
func check(_ *pulumi.Context, d Declaration, object encode.Map, _ option.Settings) []mistake.Mistake {
	return missingArguments(d, object)
}

// missingArguments names the required top-level fields that are nil, as the official constructors do.
func missingArguments(d Declaration, object encode.Map) []mistake.Mistake {
	schema := registry.Schema(d.Module())
	if d.Patch || schema == nil || schema.Kind(d.Kind) == nil {
		return nil
	}
	var mistakes []mistake.Mistake
	for _, field := range schema.Object(schema.Kind(d.Kind).Object).Fields {
		// A nil list is an empty one to the API server.
		value, isSet := object[field.Key]
		if field.Required && field.IsInput() && value == nil && (!isSet || field.Type.Elem == nil) {
			mistakes = append(mistakes, mistake.Mistake{Path: field.Key, Message: "missing required property " + field.Name})
		}
	}
	return mistakes
}
