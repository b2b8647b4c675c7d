package request

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/output"
)

// A list is a component whose children are its items. The provider refuses Lists as resources.
type list struct {
	ctx *pulumi.Context
	Declaration
	item     reflect.Type
	metadata any
	names    []string
	items    []*Request
	known    bool
}

// NewList prepares a List of d's kind. Its items become resources with the given struct type.
//
// It waits until the items and their names have resolved. A child's URN must follow its object's name, or reordering
// would swap objects; and children must exist when the constructor returns, for DependsOn to find them.
func NewList(ctx *pulumi.Context, d Declaration, item reflect.Type) (*Request, error) {
	settings, resolved, err := ReadOptions(d.Options)
	if err != nil {
		return nil, err
	}
	args, mistakes := encode.Object(d.Args, encode.Options{Site: d.Site})
	if _, isSet := args["items"]; !isSet {
		mistakes = append(mistakes, mistake.Mistake{Path: "items", Message: "missing required property Items"})
	}
	if err := d.Site.Err(mistakes...); err != nil {
		return nil, err
	}
	l := &list{ctx: ctx, Declaration: d, item: item, metadata: metadataOf(d.Args)}
	if err := l.prepareItems(args["items"], childOptions(settings, resolved)); err != nil {
		return nil, err
	}
	req := &Request{Token: d.GroupVersion.Token(d.Kind + "List"), Options: slices.Clip(d.Options), finish: l.register}
	req.addAliases(d.GroupVersion, d.Kind, d.Kind+"List") // a child's URN holds its parent's type
	return req, nil
}

// childOptions returns the options that the engine does not pass from a component to its children.
func childOptions(settings Settings, o *pulumi.ResourceOptions) []pulumi.ResourceOption {
	opts := []pulumi.ResourceOption{
		settings.Option(),
		pulumi.AdditionalSecretOutputs(o.AdditionalSecretOutputs),
		pulumi.IgnoreChanges(o.IgnoreChanges),
		pulumi.ReplaceOnChanges(o.ReplaceOnChanges),
		pulumi.Timeouts(o.CustomTimeouts),
		pulumi.PluginDownloadURL(o.PluginDownloadURL),
	}
	if o.Version != "" {
		opts = append(opts, pulumi.Version(o.Version))
	}
	if o.DeleteBeforeReplace {
		opts = append(opts, pulumi.DeleteBeforeReplace(true))
	}
	if o.RetainOnDelete {
		opts = append(opts, pulumi.RetainOnDelete(true))
	}
	return opts
}

func (l *list) prepareItems(tree any, opts []pulumi.ResourceOption) error {
	value, known, err := await(tree)
	if err != nil {
		return err
	}
	l.known = known
	items, _ := value.([]any)
	var mistakes []mistake.Mistake
	taken, unnamed := map[string]bool{}, 0
	for i, item := range items {
		path := mistake.Path{mistake.Key("items"), mistake.Index(i)}.String()
		object, name, err := openItem(item, tree)
		if err != nil {
			return err
		}
		if name == "" {
			name = "#" + strconv.Itoa(unnamed) // no object's name has this character
			unnamed++
		}
		if taken[name] {
			mistakes = append(mistakes, mistake.Mistake{Path: path, Message: "an earlier item has the same namespace and name"})
		}
		taken[name] = true
		if object == nil {
			l.known = false
			continue
		}
		req, err := New(l.ctx, Declaration{Type: l.Type, Site: l.Site, Args: object, Options: opts, Decoded: true})
		if invalid, ok := errors.AsType[*mistake.Error](err); ok {
			for _, m := range invalid.Mistakes {
				mistakes = append(mistakes, mistake.Mistake{Path: path + "." + m.Path, Message: m.Message})
			}
		} else if err != nil {
			return err
		}
		l.names, l.items = append(l.names, l.Site.Name+":"+name), append(l.items, req)
	}
	return l.Site.Err(mistakes...)
}

// openItem returns an item's fields, or nil if it is unknown, and its "namespace/name" if that is known. Fields keep
// the dependencies and secretness of the Outputs that held them.
func openItem(item, items any) (map[string]any, string, error) {
	value, _, err := await(item)
	fields, ok := value.(map[string]any)
	if !ok {
		return nil, "", err
	}
	name, err := itemName(fields["metadata"])
	object := make(map[string]any, len(fields))
	for key, field := range fields {
		for _, holder := range []any{item, items} {
			if o, ok := holder.(pulumi.Output); ok && field != nil {
				inner := field
				field = o.ApplyT(func(any) any { return inner })
			}
		}
		object[key] = field
	}
	delete(object, "status")
	return object, name, err
}

func itemName(metadata any) (string, error) {
	value, _, metadataErr := await(metadata)
	fields, _ := value.(map[string]any)
	name, _, nameErr := await(fields["name"])
	namespace, known, namespaceErr := await(fields["namespace"])
	if err := errors.Join(metadataErr, nameErr, namespaceErr); err != nil || !known || name == nil || name == "" {
		return "", err
	}
	if namespace == nil || namespace == "" {
		return fmt.Sprint(name), nil
	}
	return fmt.Sprint(namespace, "/", name), nil
}

func metadataOf(args any) any {
	return reflect.ValueOf(args).Elem().FieldByName("Metadata").Interface()
}

// register declares the children of the registered component, and fills in its outputs.
func (l *list) register(component pulumi.Resource) error {
	children := make([]pulumi.Resource, len(l.items))
	var adopted sync.WaitGroup
	for i, req := range l.items {
		child := reflect.New(l.item).Interface().(pulumi.Resource)
		err := l.ctx.RegisterResource(req.Token, l.names[i], req.Props, child, append(req.Options, adopt(component, &adopted))...)
		if err := req.Done(child, err); err != nil {
			return err
		}
		children[i] = child
	}
	adopted.Wait()

	fields := reflect.ValueOf(component).Elem()
	fields.FieldByName("ApiVersion").Set(reflect.ValueOf(pulumi.String(l.APIVersion()).ToStringOutput()))
	fields.FieldByName("Kind").Set(reflect.ValueOf(pulumi.String(l.Kind + "List").ToStringOutput()))
	output.SetFromInput(fields.FieldByName("Metadata"), l.metadata)
	output.SetFromResources(fields.FieldByName("Items"), children, l.known)
	return l.ctx.RegisterResourceOutputs(component, pulumi.Map{})
}
