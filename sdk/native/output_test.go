package native_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	k8sappsv1 "k8s.io/api/apps/v1"
	k8scorev1 "k8s.io/api/core/v1"
	k8smetav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	"github.com/featherkube/kubernetes/sdk/native"
)

// await runs a program that gives one output, and returns what a callback on it gets.
func await(t *testing.T, preview bool, declare func(*pulumi.Context) pulumi.Output) (result internals.UnsafeAwaitOutputResult, err error) {
	t.Helper()
	program := func(ctx *pulumi.Context) error {
		result, err = internals.UnsafeAwaitOutput(t.Context(), declare(ctx).ApplyT(same))
		return nil
	}
	if preview {
		kubetest.Preview(t, program)
	} else {
		kubetest.Up(t, program)
	}
	return result, err
}

func same(v any) any { return v }

// These go through the core SDK's own encoder, which knows nothing of json tags.
func TestOutputAsAnInputIsItsJSON(t *testing.T) {
	type object = map[string]any
	port := object{"port": 80.0, "targetPort": "http"}
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		web := must(newWeb(ctx))
		ports := native.Value[[]k8scorev1.ServicePort](web.Spec.Ports())
		return ctx.RegisterResource("other:index:Thing", "thing", pulumi.Map{
			"value":    ports,
			"all":      pulumi.All(ports),
			"secret":   pulumi.ToSecret(ports),
			"returned": web.ID().ApplyT(func(pulumi.ID) native.Output[[]k8scorev1.ServicePort] { return ports }),
			"applied": native.Value[k8scorev1.ServicePort](native.Object[*k8scorev1.Service](web).ApplyT(
				func(s *k8scorev1.Service) k8scorev1.ServicePort { return s.Spec.Ports[0] })),
			"bindings": native.Value[[]corev1.ServicePort](ports),
			"object":   native.Object[unstructured.Unstructured](web),
		}, new(pulumi.CustomResourceState))
	})
	want := object{
		"value": []any{port}, "all": []any{[]any{port}}, "secret": mocks.Secret{Value: []any{port}},
		"returned": []any{port}, "applied": port, "bindings": []any{port},
		"object": object{"apiVersion": "v1", "kind": "Service", "metadata": object{"name": "web"}, "spec": object{"ports": []any{port}}},
	}
	if diff := cmp.Diff(want, m.Inputs(t, "thing")); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := m.Request(t, "thing").RegisterRPC.GetPropertyDependencies()["value"].GetUrns(); len(got) != 1 {
		t.Errorf("the value depends on %q, want the Service", got)
	}
}

func TestObjectKeepsDependencyAndSecretness(t *testing.T) {
	got, err := await(t, false, func(ctx *pulumi.Context) pulumi.Output {
		return native.Object[*k8scorev1.Secret](must(native.New(ctx, "it", &k8scorev1.Secret{StringData: map[string]string{"k": "v"}})))
	})
	if secret, _ := got.Value.(*k8scorev1.Secret); err != nil || string(secret.Data["k"]) != "v" || !got.Secret || len(got.Dependencies) != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
	got, err = await(t, false, func(ctx *pulumi.Context) pulumi.Output {
		return native.Object[unstructured.Unstructured](must(newWeb(ctx)))
	})
	if u, _ := got.Value.(unstructured.Unstructured); err != nil || u.GetName() != "web" || len(u.Object) != 5 || got.Secret {
		t.Errorf("got %+v, %v; want only apiVersion, kind, metadata, spec and status", got, err)
	}
}

func TestObjectIsUnknownUntilThereIsOne(t *testing.T) {
	for name, declare := range map[string]func(*pulumi.Context) pulumi.Resource{
		"created": func(ctx *pulumi.Context) pulumi.Resource { return must(newWeb(ctx)) },
		"read": func(ctx *pulumi.Context) pulumi.Resource {
			return must(corev1.GetService(ctx, "again", must(newWeb(ctx)).ID(), nil))
		},
	} {
		got, err := await(t, true, func(ctx *pulumi.Context) pulumi.Output { return native.Object[k8scorev1.Service](declare(ctx)) })
		if err != nil || got.Known || len(got.Dependencies) == 0 {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestValue(t *testing.T) {
	got, err := await(t, false, func(ctx *pulumi.Context) pulumi.Output {
		spec := native.Value[k8sappsv1.DeploymentSpec](pulumi.ToSecret(must(native.New(ctx, "it", deployment())).Spec))
		return spec.ApplyT(func(spec k8sappsv1.DeploymentSpec) string { return spec.Template.Spec.Containers[0].Image })
	})
	if err != nil || got.Value != "web:1" || !got.Secret || len(got.Dependencies) != 1 {
		t.Errorf("got %+v, %v", got, err)
	}
	// The bindings hold an absent time as "", which upstream's type would refuse.
	got, err = await(t, false, func(*pulumi.Context) pulumi.Output {
		return native.Value[k8smetav1.Condition](pulumi.ToOutput(metav1.Condition{Type: "Ready"}))
	})
	if err != nil || got.Value != (k8smetav1.Condition{Type: "Ready"}) {
		t.Errorf("got %+v, %v", got, err)
	}
	got, err = await(t, false, func(*pulumi.Context) pulumi.Output {
		return native.Value[*k8scorev1.Probe](pulumi.ToOutput((*corev1.Probe)(nil)))
	})
	if err != nil || got.Value != (*k8scorev1.Probe)(nil) {
		t.Errorf("got %+v, %v", got, err)
	}
	if got, err = await(t, true, func(*pulumi.Context) pulumi.Output { return native.Value[k8scorev1.Probe](corev1.ProbeOutput{}) }); err != nil || got.Known {
		t.Errorf("a zero output gave %+v, %v", got, err)
	}
}

func TestOutputOfTheWrongTypeFails(t *testing.T) {
	for want, declare := range map[string]func(*pulumi.Context) pulumi.Output{
		"the resource is a Service of v1, but v1.Pod is a Pod of v1": func(ctx *pulumi.Context) pulumi.Output {
			return native.Object[k8scorev1.Pod](must(newWeb(ctx)))
		},
		`the value is not a v1.PodSpec: that type has no field "clusterIP"`: func(ctx *pulumi.Context) pulumi.Output {
			return native.Value[k8scorev1.PodSpec](must(newWeb(ctx)).Spec)
		},
		"port: a JSON number does not fit int32": func(*pulumi.Context) pulumi.Output {
			return native.Value[k8scorev1.ServicePort](pulumi.ToSecret(map[string]any{"port": 12345.5}))
		},
		"*v1.Service is nil": func(*pulumi.Context) pulumi.Output { return native.Object[k8scorev1.Service]((*corev1.Service)(nil)) },
		"<nil> is nil":       func(*pulumi.Context) pulumi.Output { return native.Object[k8scorev1.Service](nil) },
		"the output is nil":  func(*pulumi.Context) pulumi.Output { return native.Value[k8scorev1.Service](nil) },
	} {
		if _, err := await(t, false, declare); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "12345") {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func BenchmarkValue(b *testing.B) {
	for _, variables := range []int{30, 300} {
		b.Run(fmt.Sprint("variables=", variables), func(b *testing.B) {
			o := must(native.Args[corev1.ContainerArgs](container(variables))).ToContainerOutput()
			b.ReportAllocs()
			for b.Loop() {
				must(internals.UnsafeAwaitOutput(b.Context(), native.Value[k8scorev1.Container](o).ApplyT(same)))
			}
		})
	}
}
