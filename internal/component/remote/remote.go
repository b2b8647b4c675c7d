// Package remote declares the components that the provider builds: it registers their children, not the program.
package remote

import (
	"reflect"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/plugin"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/option"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/internal/registry"
	"github.com/featherkube/kubernetes/sdk"
)

// Prepare copies args, and returns them with the options to register the component with. required has the keys of the
// fields that must be set.
func Prepare(args any, encoding encode.Options, opts []pulumi.ResourceOption, required ...string) (encode.Map, []pulumi.ResourceOption, error) {
	settings, _, err := option.Read(opts)
	if err != nil {
		return nil, nil, err
	}
	props, mistakes := encode.Object(args, encoding)
	mistakes = append(mistakes, Missing(props, required...)...)
	if err := encoding.Site.Err(append(mistakes, settings.Mistakes...)...); err != nil {
		return nil, nil, err
	}
	// Ours go first, so that the user's have the last word.
	ours := []pulumi.ResourceOption{request.PluginVersion, pulumi.Transforms([]pulumi.ResourceTransform{transformChild(settings.Annotations)})}
	return props, append(ours, opts...), nil
}

// Missing returns a mistake for each of the keys that props lacks.
func Missing(props encode.Map, keys ...string) []mistake.Mistake {
	var mistakes []mistake.Mistake
	for _, key := range keys {
		if props[key] == nil {
			mistakes = append(mistakes, mistake.Mistake{Path: key, Message: "missing required property " + strings.ToUpper(key[:1]) + key[1:]})
		}
	}
	return mistakes
}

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

// A Maker returns a new component, and the fields of it that [Adopt] fills in.
type Maker func() (pulumi.Resource, *family.Family, *pulumi.ArrayOutput)

// Register lets the core SDK rebuild components from references to them, such as the outputs of a component provider.
// It takes the middle part of their tokens, and a Maker for each last part.
func Register(name string, makers map[string]Maker) {
	pulumi.RegisterResourceModule(plugin.Name, name, module(makers))
}

type module map[string]Maker

func (module) Version() semver.Version { return plugin.ModuleVersion }

func (m module) Construct(ctx *pulumi.Context, name, token, urn string) (pulumi.Resource, error) {
	maker := m[request.TypeOf(token).Kind]
	if maker == nil { // a later provider's, which can still be depended on
		r := new(pulumi.ResourceState)
		return r, request.Rebuild(ctx, token, name, urn, r)
	}
	r, relatives, resources := maker()
	if err := request.Rebuild(ctx, token, name, urn, r); err != nil {
		return nil, err
	}
	*relatives = Adopt(ctx, name, nil, resources)
	return r, nil
}
