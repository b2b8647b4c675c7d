package legacy

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/apiextensions"
	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/internal/registry"
)

// A Transformation edits an object before it is registered.
type Transformation = func(state map[string]any, opts ...pulumi.ResourceOption)

// A Manifest is the objects from one place.
type Manifest struct {
	// Origin names the place in errors.
	Origin  string
	Objects []map[string]any
}

// A Batch is all the objects of one component.
type Batch struct {
	Manifests       []Manifest
	Transformations []Transformation
	// Prefix starts the name of each child.
	Prefix    string
	SkipAwait bool
}

// skipAwaitKey is the annotation that makes the provider count an object as done before it is ready.
const skipAwaitKey = request.AnnotationPrefix + "skipAwait"

type children struct {
	resources Resources
	members   []family.Member
	// incomplete is set in a preview in which the provider could not say what the objects are.
	incomplete bool
}

// Register registers the objects with opts, which should have their parent.
func (b Batch) Register(ctx *pulumi.Context, site mistake.Site, opts []pulumi.ResourceOption) (Resources, error) {
	c, err := b.register(ctx, site, opts)
	if err != nil {
		return nil, err
	}
	return c.resources, nil
}

// register sends nothing unless every object is sound, and reports all that are not.
func (b Batch) register(ctx *pulumi.Context, site mistake.Site, opts []pulumi.ResourceOption) (*children, error) {
	p := planner{Batch: b, ctx: ctx, site: site, opts: opts, origins: map[string]string{}}
	for _, manifest := range b.Manifests {
		for i, object := range manifest.Objects {
			p.add(manifest.Origin, fmt.Sprintf("object %d", i+1), object, 0)
		}
	}
	if err := errors.Join(p.errs...); err != nil {
		return nil, err
	}
	c := &children{resources: make(Resources, len(p.planned))}
	for _, child := range p.planned {
		r, err := Send(ctx, child.pulumiName, child.request)
		if err != nil {
			return nil, err
		}
		child.Resource = r
		c.resources[child.key] = r
		c.members = append(c.members, child.Member)
	}
	return c, nil
}

// Send registers an object under its own Go type if the program has linked that, or else as a CustomResource.
func Send(ctx *pulumi.Context, name string, req *request.Request) (pulumi.CustomResource, error) {
	r := reflect.New(structFor(request.TypeOf(req.Token))).Interface().(pulumi.CustomResource)
	if err := req.Done(r, ctx.RegisterResource(req.Token, name, req.Props, r, req.Options...)); err != nil {
		return nil, err
	}
	return r, nil
}

// structFor keeps to CustomResource for every kind that is not built in, since programs assert that type.
func structFor(t request.Type) reflect.Type {
	if linked := registry.Resource(t.GroupVersion, t.Kind); linked != nil && registry.IsBuiltin(t.Module()) {
		return linked
	}
	return reflect.TypeFor[apiextensions.CustomResource]()
}

// SkipAwait is the [Transformation] that does what [Batch.SkipAwait] does.
func SkipAwait(state map[string]any, _ ...pulumi.ResourceOption) {
	metadata, ok := state["metadata"].(map[string]any)
	if !ok {
		return
	}
	if annotations, mistakes := encode.Value(metadata["annotations"], nil, encode.Options{Decoded: true}); len(mistakes) == 0 {
		metadata["annotations"] = encode.Update(annotations, []string{skipAwaitKey}, func(any) any { return "true" })
	}
}
