package kubernetes_test

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
)

func providerInputs(t *testing.T, env map[string]string, args *kubernetes.ProviderArgs) map[string]any {
	t.Helper()
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); name == "KUBECONFIG" || strings.HasPrefix(name, "PULUMI_K8S_") {
			t.Setenv(name, "") // so that it is restored
			if err := os.Unsetenv(name); err != nil {
				t.Fatal(err)
			}
		}
	}
	for name, value := range env {
		t.Setenv(name, value)
	}
	return mocks.Run(t, func(ctx *pulumi.Context) error {
		_, err := kubernetes.NewProvider(ctx, "cluster", args)
		return err
	}).Inputs(t, "cluster")
}

func TestProviderEnvironment(t *testing.T) {
	env := map[string]string{
		"KUBECONFIG":                          "kube/config",
		"PULUMI_K8S_ENABLE_PATCH_FORCE":       "true",
		"PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY": "true",
		"PULUMI_K8S_DELETE_UNREACHABLE":       "perhaps",
		"PULUMI_K8S_HELM_DRIVER":              "memory",
		"PULUMI_K8S_CLIENT_BURST":             "20",
		"PULUMI_K8S_CLIENT_QPS":               "2.5",
	}
	got := providerInputs(t, env, &kubernetes.ProviderArgs{
		EnableServerSideApply: pulumi.Bool(false),
		KubeClientSettings:    kubernetes.KubeClientSettingsArgs{Burst: pulumi.Int(1)}.ToKubeClientSettingsPtrOutput(),
	})
	want := map[string]any{
		"kubeconfig":            "kube/config",
		"enablePatchForce":      true,
		"enableServerSideApply": false,
		"kubeClientSettings":    map[string]any{"burst": 1.0, "qps": 2.5},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if got := (&kubernetes.HelmReleaseSettingsArgs{}).Defaults(); got.Driver == nil || got.PluginsPath != nil {
		t.Errorf("the defaults are %+v", got)
	}
}

func TestProviderWithoutArgs(t *testing.T) {
	if got := providerInputs(t, nil, nil); len(got) > 0 {
		t.Errorf("sent %v", got)
	}
}

func TestKubeconfigContentsAreSecret(t *testing.T) {
	for text, secret := range map[string]bool{
		"apiVersion: v1\nusers: []\n": true,
		`{"apiVersion":"v1"}`:         true,
		"~/.kube/config":              false,
		`C:\kube\config`:              false,
	} {
		var want any = text
		if secret {
			want = mocks.Secret{Value: text}
		}
		for route, got := range map[string]map[string]any{
			"plain":       providerInputs(t, nil, &kubernetes.ProviderArgs{Kubeconfig: pulumi.String(text)}),
			"output":      providerInputs(t, nil, &kubernetes.ProviderArgs{Kubeconfig: pulumi.String(text).ToStringOutput()}),
			"pointer":     providerInputs(t, nil, &kubernetes.ProviderArgs{Kubeconfig: pulumi.String(text).ToStringPtrOutput()}),
			"environment": providerInputs(t, map[string]string{"KUBECONFIG": text}, nil),
		} {
			if got["kubeconfig"] != want {
				t.Errorf("%s: sent %#v, want %#v", route, got["kubeconfig"], want)
			}
		}
	}
}
