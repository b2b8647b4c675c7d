package kubetest

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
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
