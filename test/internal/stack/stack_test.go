package stack_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

// The other suites trust the harness to notice a change, so it is tested here without any bindings.

const token = "kubernetes:core/v1:ConfigMap"

func configMap(value pulumi.Input, opts ...pulumi.ResourceOption) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		var res struct{ pulumi.CustomResourceState }
		return ctx.RegisterResource(token, "settings", pulumi.Map{
			"apiVersion": pulumi.String("v1"),
			"kind":       pulumi.String("ConfigMap"),
			"metadata":   pulumi.Map{"name": pulumi.String("settings"), "labels": pulumi.Map{"value": value}},
		}, &res, append(opts, pulumi.Version(stack.PluginVersion))...)
	}
}

func TestRender(t *testing.T) {
	t.Parallel()
	s := stack.New(t, configMap(pulumi.ToSecret("hidden-value")), stack.Options{})
	s.Up(t).WantChanges(t, "create "+token+" settings")
	if manifests := s.Manifests(t); !strings.Contains(manifests["v1-configmap-default-settings.yaml"], "value: hidden-value") {
		t.Errorf("rendered %q", manifests)
	}
	if text := s.Checkpoint(t); !strings.Contains(text, token) || strings.Contains(text, "hidden-value") {
		t.Errorf("the checkpoint should hold the resource, with its secret encrypted:\n%s", text)
	}
	s.SetProgram(func(*pulumi.Context) error { return errors.New("broken program") })
	if _, err := s.TryPreview(t); err == nil || !strings.Contains(err.Error(), "broken program") {
		t.Errorf("got %v, want the program's error", err)
	}
}

func TestCluster(t *testing.T) {
	t.Parallel()
	c := cluster.New(t)
	ns := c.Namespace(t)
	id := ns + "/settings"
	apply := func(value string) {
		c.Apply(t, "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: "+ns+", labels: {value: "+value+"}}}\n---\n")
	}

	apply("a")
	opts := stack.Options{Kubeconfig: c.Kubeconfig, Config: map[string]string{"kubernetes:namespace": ns}}
	s := stack.New(t, configMap(pulumi.String("a"), pulumi.Import(pulumi.ID(id))), opts)
	s.Up(t).WantChanges(t, "import "+token+" settings")
	s.PreviewNoChange(t)

	apply("b")
	s.Refresh(t).WantChanges(t, "update "+token+" settings")
	metadata, _ := s.Export(t).Get(t, token, "settings").Outputs["metadata"].(map[string]any)
	if diff := cmp.Diff(map[string]any{"value": "b"}, metadata["labels"]); diff != "" {
		t.Errorf("labels after the refresh (-want +got):\n%s", diff)
	}
	s.SetProgram(func(*pulumi.Context) error { return nil }).Preview(t).WantChanges(t, "delete "+token+" settings")

	s.Destroy(t).WantChanges(t, "delete "+token+" settings")
	if c.Find(t, "v1", "ConfigMap", id) != nil {
		t.Error("the object outlived its stack")
	}
}
