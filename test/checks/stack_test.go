package checks

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

func labelled(value pulumi.StringInput) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		_, err := corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{Metadata: metav1.ObjectMetaArgs{
			ClusterName: pulumi.String("east"),
			Labels:      pulumi.StringMap{"team": value},
		}})
		return err
	}
}

// With no cluster the provider takes any object, so only the checks can fail these operations.
func TestOnTheEngine(t *testing.T) {
	secret := pulumi.ToSecret(pulumi.String("hunter 2")).(pulumi.StringOutput)
	_, err := stack.New(t, labelled(secret), stack.Options{}).TryPreview(t)
	if err == nil || strings.Contains(err.Error(), "hunter") ||
		!strings.Contains(err.Error(), `ConfigMap "settings": metadata.labels.team: the value is not a label value`) {
		t.Errorf("got %v", err)
	}

	skipping := stack.Options{Config: map[string]string{"featherkube:skipChecks": "true"}}
	stack.New(t, labelled(secret), skipping).Up(t).WantChanges(t, "create kubernetes:core/v1:ConfigMap settings")

	s := stack.New(t, labelled(pulumi.String("shop")), stack.Options{})
	if log := s.Up(t).Log; !strings.Contains(log, "metadata.clusterName: left Kubernetes in 1.25, so the provider drops it") {
		t.Errorf("no warning in\n%s", log)
	}
	for name, manifest := range s.Manifests(t) {
		if strings.Contains(manifest, "clusterName") {
			t.Errorf("the provider kept the field in %s:\n%s", name, manifest)
		}
	}
}
