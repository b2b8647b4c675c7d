package kubetest

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

const (
	tokenPrefix   = "kubernetes:"
	providerToken = "pulumi:providers:kubernetes"
	releaseToken  = "kubernetes:helm.sh/v3:Release"
	secretToken   = "kubernetes:core/v1:Secret"
	// seedPrefix starts the names under which the mocks are shown existing objects.
	seedPrefix = "kubetest existing "
)

// An engine does for one run what Pulumi's would, and hands Kubernetes resources to a cluster.
type engine struct {
	*settings
	preview   bool
	namespace string // the default provider's
	cluster   *cluster
	ctx       *pulumi.Context

	mu         sync.Mutex
	resources  map[string]*Resource // by URN
	transforms []pulumi.ResourceTransform
	warnings   []string
}

func newEngine(s *settings, preview bool) *engine {
	config, _ := s.fullConfig()
	return &engine{
		settings: s, preview: preview, namespace: config["kubernetes:namespace"],
		cluster: newCluster(), resources: map[string]*Resource{},
	}
}

// anyResource is a resource whose outputs are not needed.
type anyResource struct{ pulumi.CustomResourceState }

// A request is what registrations and reads have in common.
type request interface {
	GetParent() string
	GetDependencies() []string
	GetAdditionalSecretOutputs() []string
}

// NewResource implements [pulumi.MockResourceMonitor].
func (e *engine) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	var req request = args.RegisterRPC
	if args.ReadRPC != nil {
		if req = args.ReadRPC; strings.HasPrefix(args.Name, seedPrefix) {
			return args.ID, nil, nil
		}
	}
	r, err := e.record(args, req)
	if err == nil {
		err = e.prepare(r)
	}
	if err == nil {
		err = e.deploy(r, args)
	}
	if err != nil {
		return "", nil, fmt.Errorf("%s %q: %w", r.kind(), r.Name, err)
	}
	for _, key := range r.secretOutputs {
		if value, ok := r.outputs[key]; ok {
			r.outputs[key] = hide(value)
		}
	}
	return r.ID, toProperties(r.outputs), nil
}

// record adds a resource to the stack. All that it refers to has been deployed by now.
func (e *engine) record(args pulumi.MockResourceArgs, req request) (*Resource, error) {
	r := &Resource{
		Type: args.TypeToken, Name: args.Name, ID: args.ID, Request: args.RegisterRPC,
		inputs: fromProperties(args.Inputs), preview: e.preview,
		transforms: args.Transforms, secretOutputs: req.GetAdditionalSecretOutputs(),
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	var parentType tokens.Type
	if r.Parent = e.resources[req.GetParent()]; r.Parent != nil {
		parentType = resource.URN(r.Parent.URN).QualifiedType()
	}
	r.URN = string(resource.NewURN(tokens.QName(e.stackName), tokens.PackageName(e.project), parentType, tokens.Type(r.Type), r.Name))
	if e.resources[r.URN] != nil {
		return r, fmt.Errorf("the program has given this name to two resources of the type %s", r.Type)
	}
	e.resources[r.URN] = r

	if ref := cmp.Or(args.Provider, r.Request.GetProviders()["kubernetes"]); ref != "" {
		r.Provider = e.resources[ref[:max(strings.LastIndex(ref, "::"), 0)]] // an ID follows the URN
	} else if r.Parent != nil && r.Parent.Request.GetRemote() {
		r.Provider = r.Parent.Provider
	}
	for _, urn := range slices.Sorted(slices.Values(req.GetDependencies())) {
		if dependency := e.resources[urn]; dependency != nil {
			r.Dependencies = append(r.Dependencies, dependency)
		}
	}
	return r, nil
}

// prepare gives a registered resource its unknown inputs, which the mocks drop, and transforms it: first by its own
// transforms, then by its ancestors', then by the stack's.
func (e *engine) prepare(r *Resource) error {
	if r.Request == nil {
		return nil
	}
	if e.preview {
		inputs, err := plugin.UnmarshalProperties(r.Request.GetObject(), plugin.MarshalOptions{KeepUnknowns: true, KeepSecrets: true, KeepResources: true})
		if err != nil {
			return err
		}
		r.inputs = fromProperties(inputs)
	}
	var transforms []pulumi.ResourceTransform
	for holder := r; holder != nil; holder = holder.Parent {
		transforms = append(transforms, holder.transforms...)
	}
	e.mu.Lock()
	transforms = append(transforms, e.transforms...)
	e.mu.Unlock()
	for _, transform := range transforms {
		if err := guard(func() error { return r.transform(transform) }); err != nil {
			return err
		}
	}
	return nil
}

func (r *Resource) transform(transform pulumi.ResourceTransform) error {
	result := transform(context.Background(), &pulumi.ResourceTransformArgs{
		Custom: r.Request.GetCustom(), Type: r.Type, Name: r.Name, Props: toInputs(r.inputs),
		Opts: pulumi.ResourceOptions{AdditionalSecretOutputs: r.secretOutputs},
	})
	if result == nil {
		return nil
	}
	inputs, err := resolve(result.Props)
	r.inputs, r.secretOutputs = inputs.(object), result.Opts.AdditionalSecretOutputs
	return err
}

// deploy sets a resource's ID and outputs.
func (e *engine) deploy(r *Resource, args pulumi.MockResourceArgs) error {
	switch {
	case r.Type == releaseToken:
		return e.deployRelease(r)
	case r.isObject():
		return e.deployObject(r)
	case strings.HasPrefix(r.Type, tokenPrefix) && r.Request.GetRemote():
		return e.deployComponent(r)
	case e.others != nil && r.Type != providerToken && !strings.HasPrefix(r.Type, tokenPrefix):
		args.Inputs, args.Transforms = toProperties(rebuild(r.inputs, dropUnknown).(object)), nil // as plain mocks would get them
		id, outputs, err := e.others.NewResource(args)
		r.ID, r.outputs = id, fromProperties(outputs)
		return err
	}
	r.outputs = clone(r.inputs)
	if args.Custom && !e.preview {
		r.ID = cmp.Or(r.ID, r.Name+"-id")
	}
	return nil
}

// defaultNamespace returns the namespace for objects that name none, given their provider or nil.
func (e *engine) defaultNamespace(provider *Resource) string {
	if provider != nil {
		return cmp.Or(text(provider.inputs, "namespace"), "default")
	}
	return cmp.Or(e.namespace, "default")
}

// Call implements [pulumi.MockResourceMonitor].
func (e *engine) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	if !strings.HasPrefix(args.Token, tokenPrefix) && e.others != nil {
		return e.others.Call(args)
	}
	objects, err := e.invoke(args.Token, fromProperties(args.Args))
	result := make([]any, len(objects))
	for i, o := range objects {
		result[i] = o
	}
	return toProperties(object{"result": result}), err
}

// MethodCall implements [pulumi.MockResourceMonitorWithMethodCall].
func (e *engine) MethodCall(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	if others, ok := e.others.(pulumi.MockResourceMonitorWithMethodCall); ok {
		return others.MethodCall(args)
	}
	return nil, notMocked(args.Token)
}

func notMocked(token string) error {
	return fmt.Errorf("nothing answers for the function %s; mock it with kubetest.OtherProviders", token)
}

// RegisterTransform implements [pulumi.MockResourceMonitorWithTransforms].
func (e *engine) RegisterTransform(transform pulumi.ResourceTransform) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.transforms = append(e.transforms, transform)
}

// RegisterInvokeTransform implements [pulumi.MockResourceMonitorWithTransforms].
func (e *engine) RegisterInvokeTransform(transform pulumi.InvokeTransform) {
	if others, ok := e.others.(pulumi.MockResourceMonitorWithTransforms); ok {
		others.RegisterInvokeTransform(transform)
	}
}
