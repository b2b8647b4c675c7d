package mocks

import (
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/model"
)

// A Provider is a [Monitor] that also stands in for the provider's functions and components, which all yield Objects.
type Provider struct {
	Monitor
	Objects []map[string]any
	// Calls has the arguments of each function call.
	Calls []map[string]any

	ctx *pulumi.Context
}

// Object returns an object for [Provider.Objects]. The name may start with a namespace and a slash.
func Object(apiVersion, kind, name string, spec map[string]any) map[string]any {
	metadata := map[string]any{"name": name}
	if namespace, name, ok := strings.Cut(name, "/"); ok {
		metadata = map[string]any{"namespace": namespace, "name": name}
	}
	object := map[string]any{"apiVersion": apiVersion, "kind": kind, "metadata": metadata}
	if spec != nil {
		object["spec"] = spec
	}
	return object
}

// Try runs a program.
func (p *Provider) Try(program pulumi.RunFunc) error {
	return pulumi.RunErr(func(ctx *pulumi.Context) error {
		p.ctx = ctx
		return program(ctx)
	}, pulumi.WithMocks("project", "stack", p), func(info *pulumi.RunInfo) { info.DryRun = p.Preview })
}

// Call implements [pulumi.MockResourceMonitor].
func (p *Provider) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.Calls = append(p.Calls, args.Args.Mappable())
	return resource.NewPropertyMapFromMap(map[string]any{"result": p.Objects}), nil
}

// NewResource implements [pulumi.MockResourceMonitor].
func (p *Provider) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	id, outputs, err := p.Monitor.NewResource(args)
	if err != nil || !args.RegisterRPC.GetRemote() {
		return id, outputs, err
	}
	var children []resource.PropertyValue
	for _, object := range p.Objects {
		child, err := p.register(args.Name, object)
		if err != nil {
			return "", nil, err
		}
		children = append(children, child)
	}
	return "", resource.PropertyMap{"resources": resource.NewProperty(children)}, nil
}

// register declares a child under the name that the provider would give it, and returns a reference to it.
func (p *Provider) register(prefix string, object map[string]any) (resource.PropertyValue, error) {
	metadata := object["metadata"].(map[string]any)
	name := fmt.Sprint(prefix, ":", metadata["name"])
	if namespace, ok := metadata["namespace"]; ok {
		name = fmt.Sprint(prefix, ":", namespace, "/", metadata["name"])
	}
	token := model.ParseAPIVersion(object["apiVersion"].(string)).Token(object["kind"].(string))
	child := new(pulumi.CustomResourceState)
	if err := p.ctx.RegisterResource(token, name, pulumi.ToMap(object), child); err != nil {
		return resource.PropertyValue{}, err
	}
	urn, err := internals.UnsafeAwaitOutput(p.ctx.Context(), child.URN())
	return resource.MakeCustomResourceReference(resource.URN(fmt.Sprint(urn.Value)), resource.ID(name), ""), err
}
