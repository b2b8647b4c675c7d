// Package kustomize deploys a kustomization through the older component. The program itself registers the children of
// a [Directory]. So transformations can edit them, and they are checked like typed resources.
//
// The Directory of [github.com/featherkube/kubernetes/kustomize/v2] also deploys CRDs and namespaces before the objects
// that need them. The two name their children differently, so moving between them replaces objects.
package kustomize

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	internal "github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/component/legacy"
	"github.com/featherkube/kubernetes/internal/component/remote"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/yaml"
)

type family = internal.Family

// A Directory is a component whose children are the objects that a kustomization builds.
type Directory struct {
	pulumi.ResourceState
	family

	// Resources resolves to a map[string]pulumi.Resource like [yaml.ConfigFile.Resources]. To get one of the children,
	// use [github.com/featherkube/kubernetes.Child].
	Resources pulumi.Output
}

// DirectoryArgs are the arguments of [NewDirectory].
type DirectoryArgs struct {
	// Directory is required: the folder of the kustomization, or its URL in a Git repository.
	Directory pulumi.StringInput
	// Transformations run on each object, in order.
	Transformations []yaml.Transformation
	// ResourcePrefix starts each child's Pulumi name.
	ResourcePrefix string
}

type directoryArgs struct {
	Directory       string `pulumi:"directory"`
	Transformations []yaml.Transformation
	ResourcePrefix  string
}

// NewDirectory declares a [Directory]. Its children follow once the folder's name has resolved.
func NewDirectory(ctx *pulumi.Context, name string, args DirectoryArgs, opts ...pulumi.ResourceOption) (*Directory, error) {
	site := mistake.Caller(1, "Directory", name)
	props, mistakes := encode.Object(args, encode.Options{Site: site})
	if err := site.Err(append(mistakes, remote.Missing(props, "directory")...)...); err != nil {
		return nil, err
	}
	batch := legacy.Batch{Transformations: slices.Clone(args.Transformations), Prefix: args.ResourcePrefix}
	r := new(Directory)
	d := legacy.Declaration{Token: "kubernetes:kustomize:Directory", Site: site, Resource: r, Options: opts}
	var err error
	r.Resources, r.family, err = legacy.DeclareLater(ctx, d, props, func(invoker legacy.Invoker, props map[string]any) (legacy.Batch, error) {
		objects, err := invoker.Objects("kubernetes:kustomize:directory", "directory", fmt.Sprint(props["directory"]))
		batch.Manifests = []legacy.Manifest{{Origin: "the kustomization", Objects: objects}}
		return batch, err
	})
	if err != nil {
		return nil, err
	}
	return r, nil
}

// ElementType implements [pulumi.Input].
func (DirectoryArgs) ElementType() reflect.Type { return reflect.TypeFor[directoryArgs]() }

// ToDirectoryArgsOutput implements [DirectoryArgsInput].
func (a DirectoryArgs) ToDirectoryArgsOutput() DirectoryArgsOutput {
	return a.ToDirectoryArgsOutputWithContext(context.Background())
}

// ToDirectoryArgsOutputWithContext implements [DirectoryArgsInput].
func (a DirectoryArgs) ToDirectoryArgsOutputWithContext(ctx context.Context) DirectoryArgsOutput {
	return DirectoryArgsOutput{sdk.ToOutput(ctx, a)}
}

// DirectoryArgsInput accepts [DirectoryArgs] and [DirectoryArgsOutput].
type DirectoryArgsInput interface {
	pulumi.Input

	ToDirectoryArgsOutput() DirectoryArgsOutput
	ToDirectoryArgsOutputWithContext(ctx context.Context) DirectoryArgsOutput
}

// DirectoryArgsOutput is a [DirectoryArgs] that resolves later.
type DirectoryArgsOutput struct{ *pulumi.OutputState }

// ElementType implements [pulumi.Input].
func (DirectoryArgsOutput) ElementType() reflect.Type { return reflect.TypeFor[directoryArgs]() }

// ToDirectoryArgsOutput implements [DirectoryArgsInput].
func (o DirectoryArgsOutput) ToDirectoryArgsOutput() DirectoryArgsOutput { return o }

// ToDirectoryArgsOutputWithContext implements [DirectoryArgsInput].
func (o DirectoryArgsOutput) ToDirectoryArgsOutputWithContext(context.Context) DirectoryArgsOutput {
	return o
}

func init() { pulumi.RegisterOutputType(DirectoryArgsOutput{}) }
