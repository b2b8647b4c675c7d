package apiextensions

import (
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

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
