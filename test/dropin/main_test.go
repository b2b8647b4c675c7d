// Package dropin_test runs the Helm, YAML, Kustomize and custom resources on the real engine, provider and API server,
// beside those of the official SDK.
package dropin_test

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

func TestMain(m *testing.M) { cluster.Main(m) }

// testdata returns an absolute path, which means the same to the program and to the provider.
func testdata(name string) string {
	path, err := filepath.Abs(filepath.Join("testdata", name))
	if err != nil {
		panic(err)
	}
	return path
}

var chartPath = pulumi.String(testdata("chart"))

// A site is a namespace of its own in a cluster that serves Widgets.
type site struct {
	*cluster.Cluster
	ns string
}

var installCRD sync.Once

func newSite(t *testing.T) site {
	t.Helper()
	c := cluster.Shared(t)
	installCRD.Do(func() { c.Apply(t, read(t, testdata("crd.yaml"))) })
	return site{c, c.Namespace(t)}
}

func (s site) stack(t *testing.T, program pulumi.RunFunc) *stack.Stack {
	t.Helper()
	return stack.New(t, program, stack.Options{Kubeconfig: s.Kubeconfig, Config: map[string]string{"kubernetes:namespace": s.ns}})
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func write(t *testing.T, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

// must ends a program at an error. The Automation API reports the panic as the operation's failure.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func exports(result stack.Result) map[string]any {
	values := map[string]any{}
	for name, output := range result.Outputs {
		values[name] = output.Value
	}
	return values
}

type object = map[string]any
