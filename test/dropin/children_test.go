package dropin_test

import (
	stdcmp "cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optrefresh"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv3 "github.com/featherkube/kubernetes/helm/v3"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	"github.com/featherkube/kubernetes/kustomize"
	kustomizev2 "github.com/featherkube/kubernetes/kustomize/v2"
	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/yaml"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

const configMap = "kubernetes:core/v1:ConfigMap"

// charts declares the chart in each of the three ways.
func charts(ctx *pulumi.Context, ns string, values pulumi.Map) map[string]kubernetes.Parent {
	namespace, yes := pulumi.String(ns), pulumi.Bool(true)
	return map[string]kubernetes.Parent{
		"release": must(helmv3.NewRelease(ctx, "release", &helmv3.ReleaseArgs{Chart: chartPath, Name: pulumi.String("release"), Namespace: namespace, SkipAwait: yes, Values: values})),
		"old":     must(helmv3.NewChart(ctx, "old", helmv3.ChartArgs{Path: chartPath, Namespace: namespace, Values: values}, kubernetes.SkipAwait())),
		"new":     must(helmv4.NewChart(ctx, "new", &helmv4.ChartArgs{Chart: chartPath, Namespace: namespace, Values: values}, kubernetes.SkipAwait())),
	}
}

// manifests declares the other components, each with a ConfigMap of its own name.
func manifests(ctx *pulumi.Context, opts ...pulumi.ResourceOption) map[string]kubernetes.Parent {
	path := func(name string) pulumi.String { return pulumi.String(testdata(name)) }
	return map[string]kubernetes.Parent{
		"old-file":      must(yaml.NewConfigFile(ctx, "old-file", &yaml.ConfigFileArgs{File: testdata("manifests/old-file.yaml")}, opts...)),
		"old-group":     must(yaml.NewConfigGroup(ctx, "old-group", &yaml.ConfigGroupArgs{Files: []string{testdata("manifests/old-group.yaml")}, ResourcePrefix: "p"}, opts...)),
		"old-kustomize": must(kustomize.NewDirectory(ctx, "old-kustomize", kustomize.DirectoryArgs{Directory: path("old-kustomize")}, opts...)),
		"new-file":      must(yamlv2.NewConfigFile(ctx, "new-file", &yamlv2.ConfigFileArgs{File: path("manifests/new-file.yaml")}, opts...)),
		"new-group":     must(yamlv2.NewConfigGroup(ctx, "new-group", &yamlv2.ConfigGroupArgs{Files: pulumi.StringArray{path("manifests/new-group.yaml")}, ResourcePrefix: pulumi.String("p")}, opts...)),
		"new-kustomize": must(kustomizev2.NewDirectory(ctx, "new-kustomize", &kustomizev2.DirectoryArgs{Directory: path("new-kustomize")}, opts...)),
	}
}

func consume(ctx *pulumi.Context, name string, value pulumi.StringPtrOutput, opts ...pulumi.ResourceOption) *corev1.ConfigMap {
	return must(corev1.NewConfigMap(ctx, name, &corev1.ConfigMapArgs{Data: pulumi.StringMap{"value": value.Elem()}}, opts...))
}

func TestChildOfAChart(t *testing.T) {
	t.Parallel()
	at := newSite(t)
	s := at.stack(t, func(ctx *pulumi.Context) error {
		// The port is unknown in the first preview, and so are the charts' objects.
		port := must(corev1.NewConfigMap(ctx, "seed", nil)).Metadata.Uid().ApplyT(func(*string) int { return 8080 })
		for name, parent := range charts(ctx, at.ns, pulumi.Map{"port": port}) {
			consume(ctx, name+"-lazy", kubernetes.ChildOutput[corev1.ServiceOutput](parent, name+"-web").Spec().ClusterIP())
			service := must(kubernetes.Child[*corev1.Service](parent, at.ns+"/"+name+"-web"))
			consume(ctx, name+"-user", service.Spec.ClusterIP(), pulumi.DependsOn([]pulumi.Resource{service}))
			consume(ctx, name+"-secret", must(kubernetes.Child[*corev1.Secret](parent, name+"-web")).Metadata.Name())

			ctx.Export(name, pulumi.Array{
				service.Spec.Ports().Index(pulumi.Int(0)).Port(),
				must(kubernetes.Child[*sdk.Object](parent, name+"-widget")).Spec,
				must(kubernetes.Child[*apiextensions.CustomResource](parent, name+"-widget")).Metadata.Name(),
				// No test imports this group.
				must(kubernetes.Child[*sdk.Object](parent, "PodDisruptionBudget::"+name+"-web")).Status.AsMapOutput().MapIndex(pulumi.String("expectedPods")),
			})
		}
		return nil
	})
	s.Preview(t)
	got, state := exports(s.Up(t)), s.Export(t)
	for name, service := range map[string]string{"release": "release:%s/release-web", "old": "%s/old-web", "new": "new:%s/new-web"} {
		if want := []any{8080.0, object{"size": 3.0}, name + "-widget", 0.0}; !cmp.Equal(got[name], want) {
			t.Errorf("%s exports %v, want %v", name, got[name], want)
		}
		user := state.Get(t, configMap, name+"-user")
		if want := []resource.URN{state.Get(t, "kubernetes:core/v1:Service", fmt.Sprintf(service, at.ns)).URN}; !slices.Equal(user.Dependencies, want) {
			t.Errorf("the consumer of %s depends on %v, want %v", name, user.Dependencies, want)
		}
		ip := at.Get(t, "v1", "Service", at.ns+"/"+name+"-web").Object["spec"].(object)["clusterIP"]
		for consumer, want := range map[string]any{"-user": ip, "-lazy": ip, "-secret": name + "-web"} {
			r := state.Get(t, configMap, name+consumer)
			if !cmp.Equal(r.Inputs["data"], object{"value": want}) || len(r.Dependencies) != 1 {
				t.Errorf("%s has the data %v from %v, want %v in clear from one resource", name+consumer, r.Inputs["data"], r.Dependencies, want)
			}
		}
	}
	s.Preview(t).WantChanges(t)
}

func TestChildOfAManifest(t *testing.T) {
	t.Parallel()
	at := newSite(t)
	misses := map[string]error{}
	s := at.stack(t, func(ctx *pulumi.Context) error {
		for name, parent := range manifests(ctx, kubernetes.FieldManager("shop")) {
			consume(ctx, name+"-user", must(kubernetes.Child[*corev1.ConfigMap](parent, name)).Metadata.Name())
			_, misses[name] = kubernetes.Child[*corev1.ConfigMap](parent, name+"s")
		}
		return nil
	})
	s.Preview(t)
	if len(misses) != 6 {
		t.Fatalf("looked in %d components", len(misses))
	}
	for name, err := range misses {
		if err == nil || !strings.Contains(err.Error(), "did you mean v1 ConfigMap") || !strings.Contains(err.Error(), name+`"?`) {
			t.Errorf("a miss in the preview of %s gave %v", name, err)
		}
	}
	s.Up(t)
	state := s.Export(t)
	for name := range misses {
		if user := state.Get(t, configMap, name+"-user"); len(user.Dependencies) != 1 || !strings.HasSuffix(user.Dependencies[0].Name(), name) {
			t.Errorf("the consumer of %s depends on %v", name, user.Dependencies)
		}
		if got := at.Get(t, "v1", "ConfigMap", at.ns+"/"+name).GetManagedFields()[0].Manager; got != "shop" {
			t.Errorf("the option did not reach the child of %s, whose manager is %s", name, got)
		}
	}
}

// With a provider that cannot be configured yet, nothing can be rendered.
func TestChildWithAnUnknownProvider(t *testing.T) {
	t.Parallel()
	at := newSite(t)
	s := at.stack(t, func(ctx *pulumi.Context) error {
		kubeconfig := must(corev1.NewConfigMap(ctx, "seed", nil)).Metadata.Uid().ApplyT(func(*string) string { return at.Kubeconfig }).(pulumi.StringOutput)
		provider := must(kubernetes.NewProvider(ctx, "late", &kubernetes.ProviderArgs{Kubeconfig: kubeconfig}))
		for name, parent := range manifests(ctx, pulumi.Provider(provider)) {
			consume(ctx, name+"-user", must(kubernetes.Child[*corev1.ConfigMap](parent, name)).Metadata.Name())
		}
		return nil
	})
	if changes := s.Preview(t).Changes(); !slices.Contains(changes, "create "+configMap+" old-file-user") {
		t.Errorf("the preview has %q", changes)
	}
}

func TestDependsOnWaitsForChildren(t *testing.T) {
	t.Parallel()
	at := newSite(t)
	var names []string
	s := at.stack(t, func(ctx *pulumi.Context) error {
		port := must(corev1.NewConfigMap(ctx, "seed", nil)).Metadata.Uid().ApplyT(func(*string) int { return 8080 })
		parents := charts(ctx, at.ns, pulumi.Map{"port": port})
		maps.Copy(parents, manifests(ctx))
		delete(parents, "release")
		for name, parent := range parents {
			must(corev1.NewConfigMap(ctx, name+"-after", nil, pulumi.DependsOn([]pulumi.Resource{parent})))
		}
		names = slices.Collect(maps.Keys(parents))
		return nil
	})
	s.Preview(t)
	wantOrder(t, s.Up(t), names, true)
	s.Refresh(t, optrefresh.RunProgram(true))
	wantOrder(t, s.Destroy(t), names, false)
}

// wantOrder checks that the step of each component's consumer ends after those of all its children, or before.
func wantOrder(t *testing.T, result stack.Result, components []string, after bool) {
	t.Helper()
	for _, name := range components {
		var order []string
		for _, step := range result.Steps {
			switch state := stdcmp.Or(step.New, step.Old); {
			case resource.URN(step.URN).Name() == name+"-after":
				order = append(order, "consumer")
			case state != nil && strings.HasSuffix(state.Parent, "::"+name):
				order = append(order, "child")
			}
		}
		if after {
			slices.Reverse(order)
		}
		if len(order) < 2 || order[0] != "consumer" {
			t.Errorf("%s, counting from where the consumer should be: %q", name, order)
		}
	}
}
