package kubetest

import (
	"cmp"
	"encoding/json"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/source"
)

// deployComponent registers the children of a component that lives in the provider.
func (e *engine) deployComponent(r *Resource) error {
	r.outputs = object{}
	if hasUnknown(r.inputs) {
		return nil
	}
	objects, err := e.childrenOf(r)
	if err != nil {
		return err
	}
	e.cluster.addNamespace(objects, cmp.Or(text(r.inputs, "namespace"), e.defaultNamespace(r.Provider)))
	children := make([]*anyResource, len(objects))
	for i, o := range objects {
		if children[i], err = e.registerChild(r, o); err != nil {
			return err
		}
	}
	references := make([]any, len(children))
	for i, child := range children {
		identity, err := resolve(object{"urn": child.URN(), "id": child.ID()})
		if err != nil {
			return err
		}
		reference := resource.MakeCustomResourceReference(resource.URN(text(identity, "urn")), resource.ID(text(identity, "id")), "")
		references[i] = opaque{&reference}
	}
	r.outputs["resources"] = references
	return nil
}

func (e *engine) childrenOf(r *Resource) ([]object, error) {
	objects := e.supplied(r.Name, text(r.inputs, "chart"), text(r.inputs, "directory"))
	for _, file := range append(list(r.inputs, "files"), r.inputs["file"]) {
		read, err := e.readFiles(text(file), r.kind() == "ConfigGroup")
		if err != nil {
			return nil, err
		}
		objects = append(objects, read...)
	}
	parsed, err := parseObjects("Yaml", []byte(text(r.inputs, "yaml")))
	if err != nil {
		return nil, err
	}
	objects = append(objects, parsed...)
	for i, value := range list(r.inputs, "objs") {
		data, _ := json.Marshal(plain(value)) // a plain tree always has a JSON form
		if parsed, err = parseObjects(fmt.Sprintf("Objs[%d]", i), data); err != nil {
			return nil, err
		}
		objects = append(objects, parsed...)
	}
	return objects, nil
}

// readFiles reads the objects at a path, or at all that match it. Those at a URL must be supplied.
func (e *engine) readFiles(path string, glob bool) ([]object, error) {
	if path == "" || source.IsURL(path) {
		return e.supplied(path), nil
	}
	files, err := source.Read(e.ctx.Context(), path, glob)
	if err != nil {
		return nil, err
	}
	var objects []object
	for _, file := range files {
		parsed, err := parseObjects(file.Name, []byte(file.Text))
		if err != nil {
			return nil, err
		}
		objects = append(objects, parsed...)
	}
	return objects, nil
}

// registerChild goes through the context, as the provider does, so that the program can look the child up by its URN.
func (e *engine) registerChild(component *Resource, o object) (*anyResource, error) {
	prefix, name := component.Name, idOf(o)
	if given, ok := at(component.inputs, "resourcePrefix").(string); ok {
		prefix = given
	}
	if prefix != "" {
		name = prefix + ":" + name
	}
	if at(component.inputs, "skipAwait") == true {
		put(o, "true", "metadata", "annotations", "pulumi.com/skipAwait")
	}
	token := groupVersionOf(o).Token(text(o, "kind"))
	if token == secretToken {
		hideData(o)
	}
	child := new(anyResource)
	return child, e.ctx.RegisterResource(token, name, toInputs(o), child, pulumi.Parent(parent(component.URN)))
}

// A standIn is a resource with nothing but a URN. The program's transformations and options do not reach its children.
type standIn struct {
	pulumi.ResourceState
	urn pulumi.URNOutput
}

func parent(urn string) pulumi.Resource { return &standIn{urn: pulumi.URN(urn).ToURNOutput()} }

func (s *standIn) URN() pulumi.URNOutput { return s.urn }
