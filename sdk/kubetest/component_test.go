package kubetest_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	k8scorev1 "k8s.io/api/core/v1"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv3 "github.com/featherkube/kubernetes/helm/v3"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	"github.com/featherkube/kubernetes/kustomize"
	kustomizev2 "github.com/featherkube/kubernetes/kustomize/v2"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

func configMap(name string) string {
	return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\ndata:\n  key: value\n"
}

func writeFiles(t *testing.T, files map[string]string) {
	t.Chdir(t.TempDir())
	for name, text := range files {
		must(0, os.WriteFile(name, []byte(text), 0o600))
	}
}

func TestChildrenOfEveryComponent(t *testing.T) {
	writeFiles(t, map[string]string{"a.yaml": configMap("a"), "b.yaml": "\ufeff# b\r\n---\r\n" + strings.ReplaceAll(configMap("b"), "\n", "\r\n")})
	const url = "https://example.com/install.yaml"
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		other := must(kubernetes.NewProvider(ctx, "other", &kubernetes.ProviderArgs{Namespace: pulumi.String("theirs")}))
		must(yamlv2.NewConfigGroup(ctx, "glob", &yamlv2.ConfigGroupArgs{Files: pulumi.ToStringArray([]string{"*.yaml"})}, pulumi.Provider(other)))
		must(yamlv2.NewConfigFile(ctx, "url", &yamlv2.ConfigFileArgs{File: pulumi.String(url), ResourcePrefix: pulumi.String("web")}))
		must(kustomizev2.NewDirectory(ctx, "overlay", &kustomizev2.DirectoryArgs{Directory: pulumi.String("prod"), Namespace: pulumi.String("prod")}))
		must(kustomize.NewDirectory(ctx, "older", kustomize.DirectoryArgs{Directory: pulumi.String("base")}))
		must(helmv3.NewChart(ctx, "v3", helmv3.ChartArgs{Chart: pulumi.String("nginx"), Namespace: pulumi.String("web")}))
		must(helmv4.NewChart(ctx, "empty", &helmv4.ChartArgs{Chart: pulumi.String("other")}))
	}), kubetest.Children(url, configMap("c")), kubetest.Children("overlay", configMap("d")),
		kubetest.Children("base", configMap("e")), kubetest.Children("nginx", configMap("f")))

	var got []string
	for _, r := range stack.Resources {
		if r.ID != "" && r.Parent != nil {
			got = append(got, fmt.Sprint(r.Parent.Name, " ", r.Name, " ", r.ID))
		}
	}
	equal(t, "parent, name and ID", got, []string{
		"older e default/e", "glob glob:theirs/a theirs/a", "glob glob:theirs/b theirs/b",
		"overlay overlay:prod/d prod/d", "v3 web/f web/f", "url web:default/c default/c",
	})
	equal(t, "a child by its own name", kubetest.Get[k8scorev1.ConfigMap](t, stack, "b").Data, map[string]string{"key": "value"})
}

func TestFaultInAComponentsFile(t *testing.T) {
	writeFiles(t, map[string]string{"unnamed.yaml": configMap("a") + "---\nkind: Pod\n"})
	for file, want := range map[string]string{"unnamed.yaml": `ConfigFile "it": unnamed.yaml:8: an object needs`, "absent.yaml": "open absent.yaml"} {
		_, err := kubetest.TryUp(declare(func(ctx *pulumi.Context) {
			// Without the constructor, which would find the fault first.
			must(0, ctx.RegisterRemoteComponentResource("kubernetes:yaml/v2:ConfigFile", "it", pulumi.Map{"file": pulumi.String(file)}, new(component)))
		}))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func TestPatternThatMatchesNothing(t *testing.T) {
	_, err := kubetest.TryUp(declare(func(ctx *pulumi.Context) {
		files := pulumi.Map{"files": pulumi.ToStringArray([]string{"none-*.yaml"})}
		must(0, ctx.RegisterRemoteComponentResource("kubernetes:yaml/v2:ConfigGroup", "it", files, new(component)))
	}))
	if want := "nothing matches the pattern none-*.yaml"; err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v\nwant %s", err, want)
	}
}

func TestComponentWithAnUnknownInputHasUnknownChildren(t *testing.T) {
	stack := kubetest.Preview(t, declare(func(ctx *pulumi.Context) {
		chart := must(helmv4.NewChart(ctx, "it", &helmv4.ChartArgs{Chart: pulumi.String("nginx"), Values: pulumi.Map{"id": loadBalancer(ctx, "web").ID()}}))
		ctx.Export("children", chart.Resources)
	}), kubetest.Children("it", configMap("a")))
	equal(t, "children", stack.Export(t, "children"), kubetest.Value{Unknown: true})
}

func TestRelease(t *testing.T) {
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		release := must(helmv3.NewRelease(ctx, "it", &helmv3.ReleaseArgs{
			Chart: pulumi.String("oci://example.com/charts/nginx"), Version: pulumi.String("1.0.0"), Name: pulumi.String("web"),
		}))
		ctx.Export("data", must(kubernetes.Child[*corev1.ConfigMap](release, "a")).Data)
		ctx.Export("theirs", must(helmv3.GetRelease(ctx, "theirs", pulumi.ID("shared/db"), nil)).Status.Namespace())
	}), kubetest.Children("it", configMap("a")), kubetest.Status("Release", "web", map[string]any{"appVersion": "2"}))
	equal(t, "status", stack.Resource(t, "Release", "it").Output(t, "status").Plain, any(map[string]any{
		"name": "web", "namespace": "default", "revision": 1, "status": "deployed", "chart": "nginx", "version": "1.0.0", "appVersion": "2",
	}))
	equal(t, "exports", fmt.Sprint(stack.Export(t, "data"), stack.Export(t, "theirs")), "map[key:value] shared")
}

func TestYAMLOfComponents(t *testing.T) {
	yaml := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		values := pulumi.Map{"replicas": pulumi.Int(2), "token": pulumi.ToSecret("hunter2")}
		must(helmv4.NewChart(ctx, "chart", &helmv4.ChartArgs{Chart: pulumi.String("nginx"), Values: values}))
		must(helmv3.NewRelease(ctx, "release", &helmv3.ReleaseArgs{Chart: pulumi.String("nginx"), Values: values}))
		must(yamlv2.NewConfigGroup(ctx, "group", &yamlv2.ConfigGroupArgs{Yaml: pulumi.ToSecret(configMap("hidden")).(pulumi.StringOutput)}))
	})).YAML()
	equal(t, "YAML", yaml, `apiVersion: helm.sh/v4
kind: Chart
metadata:
  name: chart
spec:
  chart: nginx
  values:
    replicas: 2
    token: '[secret]'
---
apiVersion: v1
data: '[secret]'
kind: ConfigMap
metadata:
  name: hidden
  namespace: default
---
apiVersion: helm.sh/v3
kind: Release
metadata:
  name: release
spec:
  chart: nginx
  values:
    replicas: 2
    token: '[secret]'
`)
}
