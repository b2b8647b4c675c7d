// Package mocks lets this module's tests see the requests that a program makes, as they go to the engine.
package mocks

import (
	"maps"
	"slices"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// A Monitor records requests, and answers each with its inputs. The zero value is ready to use.
type Monitor struct {
	// Outputs has further outputs, by resource name.
	Outputs map[string]map[string]any
	Preview bool

	mu       sync.Mutex
	requests []pulumi.MockResourceArgs
}

// Try runs a program.
func (m *Monitor) Try(program pulumi.RunFunc) error {
	return pulumi.RunErr(program, pulumi.WithMocks("project", "stack", m), func(info *pulumi.RunInfo) { info.DryRun = m.Preview })
}

// Run runs a program that must succeed.
func Run(t testing.TB, program pulumi.RunFunc) *Monitor {
	t.Helper()
	m := new(Monitor)
	if err := m.Try(program); err != nil {
		t.Fatal(err)
	}
	return m
}

// NewResource implements [pulumi.MockResourceMonitor]. Like the engine, it honours additional secret outputs.
func (m *Monitor) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.requests = append(m.requests, args)
	outputs := args.Inputs.Copy()
	maps.Copy(outputs, resource.NewPropertyMapFromMap(m.Outputs[args.Name]))
	for _, key := range slices.Concat(args.RegisterRPC.GetAdditionalSecretOutputs(), args.ReadRPC.GetAdditionalSecretOutputs()) {
		if value, ok := outputs[resource.PropertyKey(key)]; ok && !value.IsSecret() {
			outputs[resource.PropertyKey(key)] = resource.MakeSecret(value)
		}
	}
	return args.Name, outputs, nil
}

// Call implements [pulumi.MockResourceMonitor].
func (*Monitor) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }

// Names returns the names of all resources, sorted.
func (m *Monitor) Names() []string {
	var names []string
	for _, request := range m.requests {
		names = append(names, request.Name)
	}
	slices.Sort(names)
	return names
}

// Request returns the request for the named resource.
func (m *Monitor) Request(t testing.TB, name string) pulumi.MockResourceArgs {
	t.Helper()
	i := slices.IndexFunc(m.requests, func(r pulumi.MockResourceArgs) bool { return r.Name == name })
	if i < 0 {
		t.Fatalf("no resource is named %q; there are %q", name, m.Names())
	}
	return m.requests[i]
}

// Secret is how [Monitor.Inputs] shows a secret.
type Secret struct{ Value any }

// Inputs returns the inputs of the named resource as plain values.
func (m *Monitor) Inputs(t testing.TB, name string) map[string]any {
	t.Helper()
	return m.Request(t, name).Inputs.MapRepl(nil, showSecret)
}

func showSecret(v resource.PropertyValue) (any, bool) {
	if !v.IsSecret() {
		return nil, false
	}
	return Secret{v.SecretValue().Element.MapRepl(nil, showSecret)}, true
}

// Await returns what an output resolves to, which must not be an error.
func Await(t testing.TB, o pulumi.Output) internals.UnsafeAwaitOutputResult {
	t.Helper()
	result, err := internals.UnsafeAwaitOutput(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// AwaitError returns the error that an output must resolve to.
func AwaitError(t testing.TB, o pulumi.Output) error {
	t.Helper()
	result, err := internals.UnsafeAwaitOutput(t.Context(), o)
	if err == nil {
		t.Fatalf("got the value %v, want an error", result.Value)
	}
	return err
}
