package legacy

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/internal/registry"
)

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
		opts = append(opts, request.Settings{Annotations: map[string]string{skipAwaitKey: "true"}}.Option())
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
	return strings.HasSuffix(t.Kind, "List") && registry.IsBuiltin(t.Module())
}

// text returns a string of any type, such as a pulumi.String, or "".
func text(v any) string {
	if value := reflect.ValueOf(v); value.Kind() == reflect.String {
		return value.String()
	}
	return ""
}
