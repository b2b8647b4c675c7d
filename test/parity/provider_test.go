package parity

import (
	"testing"

	okubernetes "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"

	"github.com/featherkube/kubernetes"
)

var provider = kind{name: "Provider", create: pair{okubernetes.NewProvider, kubernetes.NewProvider}}

// Our kubeconfig may be secret where the official one is not, so TestProviderKubeconfig compares it apart.
func TestProviderInputs(t *testing.T) {
	for _, s := range styles {
		t.Run(s.name, func(t *testing.T) {
			args := without(newSampler(t, s).object(provider.inputType()), "kubeconfig")
			compare(t, provider, call{function: provider.create, args: args, preview: s.preview})
		})
	}
}

func TestProviderEnvironment(t *testing.T) {
	names := []string{
		"DELETE_UNREACHABLE", "SKIP_UPDATE_UNREACHABLE", "UPSERT_EXISTING_OBJECTS",
		"ENABLE_SERVER_SIDE_APPLY", "ENABLE_PATCH_FORCE", "ENABLE_CONFIGMAP_MUTABLE", "ENABLE_SECRET_MUTABLE",
		"SUPPRESS_DEPRECATION_WARNINGS", "SUPPRESS_HELM_HOOK_WARNINGS",
		"HELM_DRIVER", "HELM_PLUGINS_PATH", "HELM_REGISTRY_CONFIG_PATH", "HELM_REPOSITORY_CACHE", "HELM_REPOSITORY_CONFIG_PATH",
		"CLIENT_BURST", "CLIENT_QPS", "CLIENT_TIMEOUT",
	}
	settings := map[string]any{"helmReleaseSettings": map[string]any{}, "kubeClientSettings": map[string]any{}}
	for _, name := range names {
		for _, value := range []string{"1", "0", "2.5", "true", "maybe", ""} {
			t.Run(name+"="+value, func(t *testing.T) {
				t.Setenv("PULUMI_K8S_"+name, value)
				given := without(newSampler(t, style{}).object(provider.inputType()), "kubeconfig")
				for _, args := range []map[string]any{{}, settings, given} {
					compare(t, provider, call{function: provider.create, args: args})
				}
			})
		}
	}
}

func TestProviderKubeconfig(t *testing.T) {
	t.Setenv("KUBECONFIG", "from/environment")
	for want, args := range map[string]map[string]any{"from/environment": {}, "from/args": {"kubeconfig": "from/args"}} {
		for _, lib := range []library{official, ours} {
			inputs := call{function: provider.create, args: args}.mustRun(t, lib).inputs(t)
			compareData(t, lib.String(), map[string]any{"kubeconfig": want}, inputs)
		}
	}
}
