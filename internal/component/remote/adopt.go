package remote

import (
	"reflect"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/internal/registry"
	"github.com/featherkube/kubernetes/sdk"
)

// Adopt makes a registered component's resources ours, and returns its family. props may be nil.
func Adopt(ctx *pulumi.Context, name string, props encode.Map, resources *pulumi.ArrayOutput) family.Family {
	adopted := resources.ApplyT(func(children []any) ([]any, error) { return adoptAll(ctx, children) }).(pulumi.ArrayOutput)
	*resources = adopted
	return family.OfComponent(ctx, func() pulumi.Output {
		return encode.Apply(props["resourcePrefix"], func(given any) (any, error) {
			prefix, ok := given.(string)
			if !ok {
				prefix = name
			}
			return adopted.ApplyT(func(children []any) ([]family.Member, error) { return members(ctx, children, prefix+":") }), nil
		})
	})
}

// officialSDK starts the import paths of the library whose types the core SDK prefers to ours.
const officialSDK = "github.com/pulumi/pulumi-kubernetes/sdk/"

// adoptAll rebuilds the children that the core SDK has left opaque, or has given the official SDK's types.
func adoptAll(ctx *pulumi.Context, children []any) ([]any, error) {
	adopted := make([]any, len(children))
	for i, child := range children {
		adopted[i] = child
		r, ok := child.(pulumi.CustomResource)
		if _, opaque := r.(*pulumi.CustomResourceState); !ok || !opaque && !strings.HasPrefix(reflect.TypeOf(r).Elem().PkgPath(), officialSDK) {
			continue
		}
		var err error
		if adopted[i], err = family.Rebuild(ctx, r, linkedStruct); err != nil {
			return nil, err
		}
	}
	return adopted, nil
}

func linkedStruct(t request.Type) reflect.Type {
	if linked := registry.Resource(t.GroupVersion, t.Kind); linked != nil {
		return linked
	}
	return reflect.TypeFor[sdk.Object]()
}

// members names the children by their URNs, as their metadata may be unknown in a preview.
func members(ctx *pulumi.Context, children []any, prefix string) ([]family.Member, error) {
	var all []family.Member
	for _, child := range children {
		r, ok := child.(pulumi.Resource)
		if !ok {
			continue
		}
		urn, err := family.URN(ctx, r)
		if err != nil {
			return nil, err
		}
		all = append(all, family.Member{Type: request.TypeOf(urn.Type().String()), Name: strings.TrimPrefix(urn.Name(), prefix), Resource: r})
	}
	return all, nil
}
