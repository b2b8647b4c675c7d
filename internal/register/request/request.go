// Package request prepares what a constructor sends to the engine. Typed resources, custom resources and the children
// of components all come through here, so that an object is treated alike whichever way it was declared.
//
// The constructor makes the call to the engine itself, because the engine reports the line of the constructor's caller.
package request

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/plugin"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// A Type is a kind, as a whole resource or as a Patch.
type Type struct {
	model.GroupVersion
	Kind  string
	Patch bool
}

// Name returns the last part of the type's token.
func (t Type) Name() string {
	if t.Patch {
		return t.Kind + "Patch"
	}
	return t.Kind
}

// Token returns the Pulumi type.
func (t Type) Token() string { return t.GroupVersion.Token(t.Name()) }

// A Declaration is one call of a constructor.
type Declaration struct {
	Type
	Site    mistake.Site
	Args    any
	Options []pulumi.ResourceOption
	// Decoded says that Args were read from JSON or YAML.
	Decoded bool
	// AnyVersion leaves the provider's version to the engine, as the official SDK does for objects that have no type
	// of their own. Where the engine has no version to go by, asking for one would move them to another provider.
	AnyVersion bool
}

// A Request holds the arguments for the engine.
type Request struct {
	Token   string
	Props   pulumi.Input
	ID      pulumi.IDInput
	Options []pulumi.ResourceOption

	finish func(pulumi.Resource) error
}

// Done completes a resource, given the result of the call to the engine.
func (r *Request) Done(resource pulumi.Resource, err error) error {
	if err != nil || r.finish == nil {
		return err
	}
	return r.finish(resource)
}

// PluginVersion asks for the provider that the bindings were made for. It goes first, so that the user's choice wins.
var PluginVersion = pulumi.Version(plugin.Version)

// New prepares the registration of an object.
func New(ctx *pulumi.Context, d Declaration) (*Request, error) {
	settings, resolved, err := ReadOptions(d.Options)
	if err != nil {
		return nil, err
	}
	object, mistakes := encode.Object(d.Args, encode.Options{Site: d.Site, Patch: d.Patch, Decoded: d.Decoded})
	object["apiVersion"], object["kind"] = d.APIVersion(), d.Kind
	annotate(object, settings.Annotations)
	mistakes = slices.Concat(mistakes, settings.Mistakes, check(ctx, d, object, settings))
	if err := d.Site.Err(mistakes...); err != nil {
		return nil, err
	}

	req := &Request{Token: d.Token(), Props: object, Options: slices.Clip(d.Options)}
	if !d.AnyVersion {
		req.Options = append([]pulumi.ResourceOption{PluginVersion}, d.Options...)
	}
	req.addAliases(d.GroupVersion, d.Kind, d.Name())
	if d.isSecret() {
		hideSecretData(object)
		dropLastApplied(object)
		if skipAll, _ := skipsChecks(ctx); !skipAll && !settings.SkipChecks { // check has reported a bad setting
			object["metadata"] = refuseSecretMetadata(d.Site, object["metadata"])
		}
		req.protectSecret(object["metadata"], resolved)
	}
	return req, nil
}

func annotate(object encode.Map, annotations map[string]string) {
	for key, value := range annotations {
		object["metadata"] = encode.Update(object["metadata"], []string{"annotations", key}, func(any) any { return value })
	}
}

// Read prepares the reading of an object that the stack does not manage.
func Read(t Type, site mistake.Site, id pulumi.IDInput, opts []pulumi.ResourceOption) (*Request, error) {
	if id == nil {
		return nil, site.Err(mistake.Mistake{Message: "the ID is nil"})
	}
	req := &Request{Token: t.Token(), ID: readID{id}, Options: slices.Clip(opts)}
	if t.isSecret() {
		resolved, err := pulumi.NewResourceOptions(opts...)
		if err != nil {
			return nil, err
		}
		req.protectSecret(nil, resolved)
	}
	return req, nil
}

// TypeOf is the reverse of [Type.Token]. It takes a Patch as a kind of its own, since a kind may end in Patch.
func TypeOf(token string) Type {
	_, rest, _ := strings.Cut(token, ":")
	module, kind, _ := strings.Cut(rest, ":")
	return Type{GroupVersion: model.ParseAPIVersion(module), Kind: kind}
}

// Rebuild fills in r from the object that has been registered under the URN.
func Rebuild(ctx *pulumi.Context, token, name, urn string, r pulumi.Resource) error {
	req := Existing(TypeOf(strings.TrimSuffix(token, "Patch")), urn)
	return req.Done(r, ctx.RegisterResource(token, name, nil, r, req.Options...))
}

// Existing prepares the rebuilding of a resource that has been registered under the URN.
func Existing(t Type, urn string) *Request {
	req := &Request{Token: t.Token(), Options: []pulumi.ResourceOption{pulumi.URN_(urn)}}
	if t.isSecret() {
		req.finish = func(resource pulumi.Resource) error {
			revealMetadata(resource, func(any) bool { return true }) // what made it secret is not known here
			return nil
		}
	}
	return req
}
