package yaml

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	internal "github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/component/legacy"
	"github.com/featherkube/kubernetes/internal/component/source"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

type family = internal.Family

// A ConfigFile is a component whose children are the objects in one manifest.
type ConfigFile struct {
	pulumi.ResourceState
	family

	// Resources has the children by "apiVersion/kind::[prefix-][namespace/]name". One whose package the program does
	// not import is a *apiextensions.CustomResource, as is every custom resource.
	Resources map[string]pulumi.Resource
}

// ConfigFileArgs are the arguments of [NewConfigFile].
type ConfigFileArgs struct {
	// File is the path or the URL of a YAML or JSON file.
	File string
	// Transformations run on each object, in order.
	Transformations []Transformation
	// ResourcePrefix starts each child's Pulumi name.
	ResourcePrefix string
	// SkipAwait counts each child as done before it is ready.
	SkipAwait bool
}

// NewConfigFile declares a [ConfigFile] and its children. With nil args it has none.
func NewConfigFile(ctx *pulumi.Context, name string, args *ConfigFileArgs, opts ...pulumi.ResourceOption) (*ConfigFile, error) {
	var group ConfigGroupArgs
	if args != nil {
		group = ConfigGroupArgs{Files: []string{args.File}, Transformations: args.Transformations, ResourcePrefix: args.ResourcePrefix, SkipAwait: args.SkipAwait}
	}
	r := new(ConfigFile)
	d := legacy.Declaration{Token: "kubernetes:yaml:ConfigFile", Site: mistake.Caller(1, "ConfigFile", name), Resource: r, Options: opts}
	var err error
	r.Resources, r.family, err = legacy.Declare(ctx, d, func(invoker legacy.Invoker) (legacy.Batch, error) { return load(ctx, invoker, &group, false) })
	if err != nil {
		return nil, err
	}
	return r, nil
}

// GetResource returns a child, or nil. gvk is as in "apps/v1/Deployment", and an empty namespace is "default".
// [github.com/featherkube/kubernetes.Child] gives a typed child, and explains a miss.
func (c *ConfigFile) GetResource(gvk, name, namespace string) pulumi.Resource {
	return legacy.Get(c.Resources, gvk, name, namespace)
}

// A ConfigGroup is a component whose children are the objects in several manifests.
type ConfigGroup struct {
	pulumi.ResourceState
	family

	// Resources is like [ConfigFile.Resources].
	Resources map[string]pulumi.Resource
}

// ConfigGroupArgs are the arguments of [NewConfigGroup].
type ConfigGroupArgs struct {
	// Files has paths, URLs, and patterns as for [path/filepath.Glob]. Each must give at least one file.
	Files []string
	// YAML has the texts of manifests.
	YAML []string
	// Objs has whole objects. Transformations edit them in place.
	Objs []map[string]any
	// Transformations run on each object, in order.
	Transformations []Transformation
	// ResourcePrefix starts each child's Pulumi name.
	ResourcePrefix string
	// SkipAwait counts each child as done before it is ready.
	SkipAwait bool
}

// NewConfigGroup declares a [ConfigGroup] and its children. With nil args it has none.
func NewConfigGroup(ctx *pulumi.Context, name string, args *ConfigGroupArgs, opts ...pulumi.ResourceOption) (*ConfigGroup, error) {
	if args == nil {
		args = new(ConfigGroupArgs)
	}
	r := new(ConfigGroup)
	d := legacy.Declaration{Token: "kubernetes:yaml:ConfigGroup", Site: mistake.Caller(1, "ConfigGroup", name), Resource: r, Options: opts}
	var err error
	r.Resources, r.family, err = legacy.Declare(ctx, d, func(invoker legacy.Invoker) (legacy.Batch, error) { return load(ctx, invoker, args, true) })
	if err != nil {
		return nil, err
	}
	return r, nil
}

// GetResource is like [ConfigFile.GetResource].
func (c *ConfigGroup) GetResource(gvk, name, namespace string) pulumi.Resource {
	return legacy.Get(c.Resources, gvk, name, namespace)
}

// load has the provider decode the texts, so that they mean what they did to the official SDK.
func load(ctx *pulumi.Context, invoker legacy.Invoker, args *ConfigGroupArgs, glob bool) (legacy.Batch, error) {
	batch := legacy.Batch{
		Manifests:       []legacy.Manifest{{Origin: "Objs", Objects: args.Objs}},
		Transformations: args.Transformations,
		Prefix:          args.ResourcePrefix,
		SkipAwait:       args.SkipAwait,
	}
	var files []source.File
	for i, text := range args.YAML {
		files = append(files, source.File{Name: fmt.Sprintf("YAML[%d]", i), Text: text})
	}
	for _, location := range args.Files {
		found, err := source.Read(ctx.Context(), location, glob)
		if err != nil {
			return batch, err
		}
		files = append(files, found...)
	}
	for _, file := range files {
		objects, err := invoker.Objects("kubernetes:yaml:decode", "text", strings.TrimPrefix(file.Text, "\uFEFF"))
		if err != nil {
			return batch, fmt.Errorf("%s: %w", file.Name, err)
		}
		batch.Manifests = append(batch.Manifests, legacy.Manifest{Origin: file.Name, Objects: objects})
	}
	return batch, nil
}
