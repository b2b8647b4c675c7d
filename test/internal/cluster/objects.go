package cluster

import (
	"errors"
	"io"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
)

// Namespace creates a namespace with a new name and returns the name.
func (c *Cluster) Namespace(t testing.TB) string {
	t.Helper()
	ns := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "test-"}}
	if err := c.Client.Create(t.Context(), ns); err != nil {
		t.Fatal(err)
	}
	return ns.Name
}

// Find returns a live object, or nil if there is none. The id is Pulumi's: "namespace/name", or "name" for a
// cluster-scoped kind.
func (c *Cluster) Find(t testing.TB, apiVersion, kind, id string) *unstructured.Unstructured {
	t.Helper()
	key := client.ObjectKey{Name: id}
	if namespace, name, ok := strings.Cut(id, "/"); ok {
		key = client.ObjectKey{Namespace: namespace, Name: name}
	}
	object := &unstructured.Unstructured{Object: map[string]any{"apiVersion": apiVersion, "kind": kind}}
	err := c.Client.Get(t.Context(), key, object)
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err != nil {
		t.Fatal(err)
	}
	return object
}

// Get is like [Cluster.Find], but fails the test if there is no such object.
func (c *Cluster) Get(t testing.TB, apiVersion, kind, id string) *unstructured.Unstructured {
	t.Helper()
	object := c.Find(t, apiVersion, kind, id)
	if object == nil {
		t.Fatalf("the cluster has no %s %s %s", apiVersion, kind, id)
	}
	return object
}

// Apply applies each YAML or JSON document in manifests, server side, as another tool would.
// It waits until a CustomResourceDefinition is served.
func (c *Cluster) Apply(t testing.TB, manifests string) {
	t.Helper()
	for decoder := yaml.NewYAMLToJSONDecoder(strings.NewReader(manifests)); ; {
		var object *unstructured.Unstructured
		err := decoder.Decode(&object)
		if errors.Is(err, io.EOF) {
			return
		}
		if err == nil && object != nil {
			err = c.apply(t, object)
		}
		if err != nil {
			t.Fatalf("applying manifests: %v", err)
		}
	}
}

func (c *Cluster) apply(t testing.TB, object *unstructured.Unstructured) error {
	err := c.Client.Apply(t.Context(), client.ApplyConfigurationFromUnstructured(object), client.FieldOwner("test"), client.ForceOwnership)
	if err != nil || object.GetKind() != "CustomResourceDefinition" {
		return err
	}
	crd := new(apiextensionsv1.CustomResourceDefinition)
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, crd); err != nil {
		return err
	}
	wait := envtest.CRDInstallOptions{MaxTime: time.Minute, PollInterval: 50 * time.Millisecond}
	return envtest.WaitForCRDs(c.Config, []*apiextensionsv1.CustomResourceDefinition{crd}, wait)
}
