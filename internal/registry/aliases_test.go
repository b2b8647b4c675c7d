package registry_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

func aliases(apiVersion, kind string) []string {
	var modules []string
	for _, gv := range registry.Aliases(model.ParseAPIVersion(apiVersion), kind) {
		modules = append(modules, gv.Module())
	}
	return modules
}

func TestBuiltinAliases(t *testing.T) {
	for _, c := range []struct {
		apiVersion, kind string
		want             []string
	}{
		{"v1", "ConfigMap", nil},
		{"v1", "Event", []string{"events.k8s.io/v1", "events.k8s.io/v1beta1"}},
		{"storage.k8s.io/v1", "CSIStorageCapacity", []string{"storage.k8s.io/v1alpha1", "storage.k8s.io/v1beta1"}},
		{"apiregistration.k8s.io/v1", "APIService", []string{"apiregistration.k8s.io/v1beta1", "apiregistration/v1", "apiregistration/v1beta1"}},
	} {
		if diff := cmp.Diff(c.want, aliases(c.apiVersion, c.kind)); diff != "" {
			t.Errorf("%s: %s", c.kind, diff)
		}
	}
}

func TestCustomKindsStayInTheirGroup(t *testing.T) {
	got := aliases("serving.knative.dev/v1", "Service")
	if !slices.Contains(got, "serving.knative.dev/v1alpha1") || !slices.Contains(got, "serving.knative.dev/v2") {
		t.Errorf("the usual versions are missing from %q", got)
	}
	if slices.Contains(got, "core/v1") || slices.Contains(got, "serving.knative.dev/v1") {
		t.Errorf("too much is in %q", got)
	}
}

func TestEveryReferenceInTheSchemasResolves(t *testing.T) {
	for _, module := range registry.BuiltinModules() {
		for _, obj := range registry.Schema(module).Objects {
			for _, field := range obj.Fields {
				inner := field.Type.Innermost()
				if ref := inner.Object; inner.Shape == model.Struct && registry.Schema(ref.Module).Object(ref.Name) == nil {
					t.Errorf("%s %s.%s refers to %v", module, obj.Name, field.Key, ref)
				}
				if ref := inner.Enum; ref.Name != "" && registry.Schema(ref.Module).Enum(ref.Name) == nil {
					t.Errorf("%s %s.%s refers to %v", module, obj.Name, field.Key, ref)
				}
			}
		}
	}
}
