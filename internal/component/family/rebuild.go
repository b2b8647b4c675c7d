package family

import (
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/register/request"
)

// URN waits until r has been registered.
func URN(ctx *pulumi.Context, r pulumi.Resource) (resource.URN, error) {
	result, err := internals.UnsafeAwaitOutput(ctx.Context(), r.URN())
	if err != nil {
		return "", err
	}
	urn, _ := result.Value.(pulumi.URN)
	parsed, err := resource.ParseURN(string(urn))
	if err != nil {
		return "", fmt.Errorf("a child has not been registered: %w", err)
	}
	return parsed, nil
}

// Rebuild returns the same resource as r, in the struct that choose picks for its type.
func Rebuild(ctx *pulumi.Context, r pulumi.Resource, choose func(request.Type) reflect.Type) (pulumi.Resource, error) {
	urn, err := URN(ctx, r)
	if err != nil {
		return nil, err
	}
	token := urn.Type().String()
	rebuilt := reflect.New(choose(request.TypeOf(token))).Interface().(pulumi.Resource)
	return rebuilt, request.Rebuild(ctx, token, urn.Name(), string(urn), rebuilt)
}
