// Package checks compares the library's checks with a real API server.
package checks

import (
	"errors"
	"io"
	"os"
	"testing"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"

	"github.com/featherkube/kubernetes/internal/register/check"
	"github.com/featherkube/kubernetes/test/internal/cluster"
)

func TestMain(m *testing.M) { cluster.Main(m) }

type object map[string]any

func (o object) clone() object { return runtime.DeepCopyJSON(o) }

func (o object) unstructured() *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: o}
}

func (o object) name() string { return o.unstructured().GetName() }

func (o object) subject() check.Object {
	return check.Object{APIVersion: o.unstructured().GetAPIVersion(), Kind: o.unstructured().GetKind(), Tree: o}
}

func (o object) check() check.Report { return o.subject().Check() }

// dryRun returns the server's objection to creating the object.
func (o object) dryRun(t testing.TB) error {
	t.Helper()
	c := cluster.Shared(t)
	gvk := o.unstructured().GroupVersionKind()
	mapping, err := c.Client.RESTMapper().RESTMapping(gvk.GroupKind(), gvk.Version)
	if err != nil {
		t.Fatal(err)
	}
	var resource dynamic.ResourceInterface = c.Dynamic.Resource(mapping.Resource)
	if mapping.Scope.Name() == meta.RESTScopeNameNamespace {
		resource = c.Dynamic.Resource(mapping.Resource).Namespace(metav1.NamespaceDefault)
	}
	_, err = resource.Create(t.Context(), o.unstructured(), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	return err
}

func readObjects(t testing.TB, path string) []object {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	var objects []object
	for decoder := yaml.NewYAMLToJSONDecoder(file); ; {
		var o object
		switch err := decoder.Decode(&o); {
		case errors.Is(err, io.EOF):
			return objects
		case err != nil:
			t.Fatalf("%s: %v", path, err)
		case o != nil:
			objects = append(objects, o)
		}
	}
}

func validObjects(t testing.TB) []object { return readObjects(t, "testdata/valid.yaml") }

func TestValidObjects(t *testing.T) {
	for _, o := range validObjects(t) {
		if err := o.dryRun(t); err != nil {
			t.Errorf("the server refuses %s: %v", o.name(), err)
		}
		if report := o.check(); len(report.Mistakes)+len(report.Warnings) > 0 {
			t.Errorf("%s: %v", o.name(), report)
		}
	}
}
