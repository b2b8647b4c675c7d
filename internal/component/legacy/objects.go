package legacy

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/apiextensions"
	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/option"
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

// SkipAwaitKey is the annotation that makes the provider count an object as done before it is ready.
const SkipAwaitKey = option.AnnotationPrefix + "skipAwait"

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

var builtinModules = sync.OnceValue(registry.BuiltinModules)

// structFor keeps to CustomResource for every kind that is not built in, since programs assert that type.
func structFor(t request.Type) reflect.Type {
	if linked := registry.Resource(t.GroupVersion, t.Kind); linked != nil && slices.Contains(builtinModules(), t.Module()) {
		return linked
	}
	return reflect.TypeFor[apiextensions.CustomResource]()
}

type plannedChild struct {
	family.Member
	key, pulumiName string
	request         *request.Request
}

// A planner turns objects into requests.
type planner struct {
	Batch
	ctx     *pulumi.Context
	site    mistake.Site
	opts    []pulumi.ResourceOption
	origins map[string]string // by key
	planned []plannedChild
	errs    []error
	tooDeep bool // stops the opening of Lists, since a cycle may branch at every level
}

// fail never quotes the object, which may be a Secret.
func (p *planner) fail(origin, place, problem string) {
	p.errs = append(p.errs, p.site.Err(mistake.Mistake{Message: origin + ": " + place + " " + problem}))
}

// maxListDepth limits Lists inside Lists, which a transformation could go on making for ever.
const maxListDepth = 20

func (p *planner) add(origin, place string, object map[string]any, depth int) {
	if object == nil {
		p.fail(origin, place, "is not an object")
		return
	}
	for _, transform := range p.Transformations {
		if transform != nil {
			transform(object, p.opts...)
		}
	}
	apiVersion, kind := text(object["apiVersion"]), text(object["kind"])
	metadata, _ := object["metadata"].(map[string]any)
	t := request.Type{GroupVersion: model.ParseAPIVersion(apiVersion), Kind: kind}
	switch name := text(metadata["name"]); {
	case apiVersion == "" || kind == "":
		p.fail(origin, place, "needs an apiVersion and a kind")
	case isList(t, name, object) && depth == maxListDepth:
		p.fail(origin, "a List", fmt.Sprintf("nests more than %d levels deep", maxListDepth))
		p.tooDeep = true
	case isList(t, name, object):
		p.addItems(origin, place, object["items"], depth)
	case name == "":
		p.fail(origin, place, "("+kind+") needs a metadata.name that is a string")
	default:
		if namespace, ok := metadata["namespace"]; ok {
			name = fmt.Sprintf("%s/%s", namespace, name) // even if it is empty: stacks have such names
		}
		p.plan(origin, family.Member{Type: t, Name: name}, apiVersion, object)
	}
}

func (p *planner) addItems(origin, place string, items any, depth int) {
	list := reflect.ValueOf(items)
	if items != nil && list.Kind() != reflect.Slice {
		p.fail(origin, place, "has items that are not a list")
	}
	for i := 0; list.Kind() == reflect.Slice && i < list.Len() && !p.tooDeep; i++ {
		if item := list.Index(i).Interface(); item != nil {
			object, _ := item.(map[string]any)
			p.add(origin, fmt.Sprintf("%s, item %d", place, i+1), object, depth+1)
		}
	}
}

func (p *planner) plan(origin string, m family.Member, apiVersion string, object map[string]any) {
	child := plannedChild{Member: m, pulumiName: m.Name}
	if p.Prefix != "" {
		child.pulumiName = p.Prefix + "-" + m.Name
	}
	child.key = apiVersion + "/" + m.Kind + "::" + child.pulumiName
	if first, taken := p.origins[child.key]; taken {
		p.fail(origin, fmt.Sprintf("%s %q", m.Kind, m.Name), "is already in "+first)
		return
	}
	p.origins[child.key] = origin

	opts := slices.Clone(p.opts)
	if p.SkipAwait {
		opts = append(opts, option.New(option.Settings{Annotations: map[string]string{SkipAwaitKey: "true"}}))
	}
	site := p.site
	site.Kind, site.Name = m.Kind, child.pulumiName
	var err error
	child.request, err = request.New(p.ctx, request.Declaration{Type: m.Type, Site: site, Args: object, Options: opts, Decoded: true, AnyVersion: true})
	if invalid, ok := errors.AsType[*mistake.Error](err); ok {
		for i := range invalid.Mistakes {
			invalid.Mistakes[i].Message += " (in " + origin + ")"
		}
	}
	p.planned, p.errs = append(p.planned, child), append(p.errs, err)
}

// isList tells a wrapper from an object whose kind merely ends in List. A transformation drops an object by making it
// a v1 List with no items.
func isList(t request.Type, name string, object map[string]any) bool {
	_, hasItems := object["items"]
	return IsBuiltinList(t) || strings.HasSuffix(t.Kind, "List") && name == "" && hasItems
}

// IsBuiltinList reports whether t is List, or a list of one built-in kind.
func IsBuiltinList(t request.Type) bool {
	return strings.HasSuffix(t.Kind, "List") && slices.Contains(builtinModules(), t.Module())
}

// text returns a string of any type, such as a pulumi.String, or "".
func text(v any) string {
	if value := reflect.ValueOf(v); value.Kind() == reflect.String {
		return value.String()
	}
	return ""
}

// SkipAwait is the [Transformation] that does what [Batch.SkipAwait] does.
func SkipAwait(state map[string]any, _ ...pulumi.ResourceOption) {
	metadata, ok := state["metadata"].(map[string]any)
	if !ok {
		return
	}
	if annotations, mistakes := encode.Value(metadata["annotations"], nil, encode.Options{Decoded: true}); len(mistakes) == 0 {
		metadata["annotations"] = encode.Update(annotations, []string{SkipAwaitKey}, func(any) any { return "true" })
	}
}
