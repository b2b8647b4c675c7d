package v2

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	internal "github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/component/remote"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

const (
	fileToken  = "kubernetes:yaml/v2:ConfigFile"
	groupToken = "kubernetes:yaml/v2:ConfigGroup"
)

type family = internal.Family

// NewConfigFile declares a [ConfigFile]. A file that is missing or is not a manifest is an error that names it.
func NewConfigFile(ctx *pulumi.Context, name string, args *ConfigFileArgs, opts ...pulumi.ResourceOption) (*ConfigFile, error) {
	site := mistake.Caller(1, "ConfigFile", name)
	props, opts, err := remote.Prepare(args, encode.Options{Site: site}, opts, "file")
	if err != nil {
		return nil, err
	}
	if err := checkFiles(ctx, site, props, "file"); err != nil {
		return nil, err
	}
	r := new(ConfigFile)
	if err := ctx.RegisterRemoteComponentResource(fileToken, name, props, r, opts...); err != nil {
		return nil, err
	}
	r.family = remote.Adopt(ctx, name, props, &r.Resources)
	return r, nil
}

// NewConfigGroup declares a [ConfigGroup]. It copies args, which may be nil. A file that is missing or is not a
// manifest, and a pattern that matches nothing, is an error that names it.
func NewConfigGroup(ctx *pulumi.Context, name string, args *ConfigGroupArgs, opts ...pulumi.ResourceOption) (*ConfigGroup, error) {
	site := mistake.Caller(1, "ConfigGroup", name)
	props, opts, err := remote.Prepare(args, encode.Options{Site: site}, opts)
	if err != nil {
		return nil, err
	}
	if err := checkFiles(ctx, site, props, "files"); err != nil {
		return nil, err
	}
	r := new(ConfigGroup)
	if err := ctx.RegisterRemoteComponentResource(groupToken, name, props, r, opts...); err != nil {
		return nil, err
	}
	r.family = remote.Adopt(ctx, name, props, &r.Resources)
	return r, nil
}

func init() {
	remote.Register("yaml/v2", map[string]remote.Maker{
		"ConfigFile": func() (pulumi.Resource, *family, *pulumi.ArrayOutput) {
			r := new(ConfigFile)
			return r, &r.family, &r.Resources
		},
		"ConfigGroup": func() (pulumi.Resource, *family, *pulumi.ArrayOutput) {
			r := new(ConfigGroup)
			return r, &r.family, &r.Resources
		},
	})
}
