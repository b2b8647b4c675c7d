package safety

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

func TestGetWithAnUnknownID(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t)
	ns := c.Namespace(t)
	s := stack.New(t, func(ctx *pulumi.Context) error {
		source, err := corev1.NewConfigMap(ctx, "source", &corev1.ConfigMapArgs{
			Metadata: named(ns, "source"), Data: pulumi.StringMap{"a": pulumi.String("1")},
		})
		if err != nil {
			return err
		}
		read, err := corev1.GetConfigMap(ctx, "read", source.ID(), nil)
		if err != nil {
			return err
		}
		_, err = corev1.NewConfigMap(ctx, "copy", &corev1.ConfigMapArgs{Metadata: named(ns, "copy"), Data: read.Data})
		return err
	}, stack.Options{Kubeconfig: c.Kubeconfig})

	s.Preview(t).WantChanges(t, "create kubernetes:core/v1:ConfigMap source", "create kubernetes:core/v1:ConfigMap copy")
	s.Up(t)
	if got := c.Get(t, "v1", "ConfigMap", ns+"/copy").Object["data"].(map[string]any); got["a"] != "1" {
		t.Errorf("the copy holds %v", got)
	}
}

func TestServiceWithoutAnAddress(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t)
	ns := c.Namespace(t)
	program := func(export func(*corev1.Service) pulumi.Output) pulumi.RunFunc {
		return func(ctx *pulumi.Context) error {
			service, err := corev1.NewService(ctx, "web", &corev1.ServiceArgs{
				Metadata: named(ns, "web"),
				Spec: corev1.ServiceSpecArgs{
					Type:  corev1.ServiceTypeLoadBalancer,
					Ports: corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80)}},
				},
			}, kubernetes.SkipAwait())
			if err == nil {
				ctx.Export("ip", export(service))
			}
			return err
		}
	}
	s := stack.New(t, program(func(s *corev1.Service) pulumi.Output {
		return s.Status.LoadBalancer().Ingress().Index(pulumi.Int(0)).Ip().Elem()
	}), stack.Options{Kubeconfig: c.Kubeconfig})
	if got := s.Up(t).Outputs["ip"].Value; got != "" {
		t.Errorf("the first of no addresses is %q", got)
	}

	s.SetProgram(program(func(s *corev1.Service) pulumi.Output { return kubernetes.Address(s) }))
	if _, err := s.TryUp(t); err == nil || !strings.Contains(err.Error(), "has no load-balancer address yet") {
		t.Errorf("got %v", err)
	}
}

func TestOptionsReachTheProvider(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t)
	ns := c.Namespace(t)
	c.Apply(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs, namespace: "+ns+"}, data: {a: theirs}}")
	patch := func(opts ...pulumi.ResourceOption) pulumi.RunFunc {
		return func(ctx *pulumi.Context) error {
			_, err := corev1.NewConfigMapPatch(ctx, "patch", &corev1.ConfigMapPatchArgs{
				Metadata: metav1.ObjectMetaPatchArgs{Namespace: pulumi.String(ns), Name: pulumi.String("theirs")},
				Data:     pulumi.StringMap{"a": pulumi.String("ours")},
			}, opts...)
			return err
		}
	}
	s := stack.New(t, patch(), stack.Options{Kubeconfig: c.Kubeconfig})
	if _, err := s.TryUp(t); err == nil || !strings.Contains(err.Error(), "conflict") {
		t.Fatalf("without force: %v", err)
	}

	s.SetProgram(patch(kubernetes.PatchForce(), kubernetes.FieldManager("shop"),
		kubernetes.WaitFor("jsonpath={.data.a}=ours", "jsonpath={.metadata.uid}"))).Up(t)
	fields := c.Get(t, "v1", "ConfigMap", ns+"/theirs").GetManagedFields()
	if last := fields[len(fields)-1]; last.Manager != "shop" {
		t.Errorf("the managed fields are %v", fields)
	}

	s.SetProgram(patch(kubernetes.PatchForce(), kubernetes.FieldManager("shop"),
		kubernetes.WaitFor("condition=Ready"), pulumi.Timeouts(&pulumi.CustomTimeouts{Update: "1s"})))
	if _, err := s.TryUp(t); err == nil || !strings.Contains(err.Error(), "timed out") {
		t.Errorf("waiting for a condition that never holds: %v", err)
	}
}

func TestExists(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t)
	ns := c.Namespace(t)
	c.Apply(t, "{apiVersion: v1, kind: ConfigMap, metadata: {name: here, namespace: "+ns+"}}")
	outputs := stack.New(t, func(ctx *pulumi.Context) error {
		for _, name := range []string{"here", "gone"} {
			ctx.Export(name, corev1.ConfigMapExists(ctx, pulumi.String(ns+"/"+name), nil))
		}
		return nil
	}, stack.Options{Kubeconfig: c.Kubeconfig}).Up(t).Outputs
	if outputs["here"].Value != true || outputs["gone"].Value != false {
		t.Errorf("got %v", outputs)
	}
}
