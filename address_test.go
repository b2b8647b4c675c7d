package kubernetes_test

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
)

func TestID(t *testing.T) {
	name := pulumi.String("web")
	for want, got := range map[pulumi.ID]pulumi.IDOutput{
		"shop/web": kubernetes.ID(pulumi.StringPtr("shop").ToStringPtrOutput(), name.ToStringOutput()),
		"web":      kubernetes.ID(nil, name),
	} {
		if got := mocks.Await(t, got).Value; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if err := mocks.AwaitError(t, kubernetes.ID(name, nil)); !strings.Contains(err.Error(), "the name is empty") {
		t.Error(err)
	}
}

func TestAddress(t *testing.T) {
	type object = map[string]any
	balanced := func(points ...any) object { return object{"loadBalancer": object{"ingress": points}} }
	lb := object{"type": "LoadBalancer", "clusterIP": "10.0.0.1"}
	for _, c := range []struct {
		kind         string
		spec, status object
		want, err    string
	}{
		{kind: "Service", spec: object{"type": "NodePort", "clusterIP": "10.0.0.1"}, want: "10.0.0.1"},
		{kind: "Service", spec: object{"clusterIP": "None"}, want: "web.shop.svc"},
		{kind: "Service", spec: object{"type": "ExternalName", "externalName": "db.example.com"}, want: "db.example.com"},
		{kind: "Service", spec: lb, status: balanced(object{"ip": "192.0.2.1"}), want: "192.0.2.1"},
		{kind: "Service", spec: lb, status: balanced(), err: "no load-balancer address yet"},
		{kind: "Ingress", status: balanced(object{}, object{"hostname": "lb.example.com"}), want: "lb.example.com"},
		{kind: "Ingress", err: "no load-balancer address yet"},
		{kind: "Pod", err: `the kind "Pod"`},
	} {
		live := object{"kind": c.kind, "metadata": object{"name": "web", "namespace": "shop"}, "spec": c.spec, "status": c.status}
		m := &mocks.Monitor{Outputs: map[string]object{"web": live, "untyped": live}}
		var typed, untyped pulumi.CustomResource
		if err := m.Try(func(ctx *pulumi.Context) (err error) {
			id, apiVersion := pulumi.ID("shop/web"), pulumi.String("v1")
			if c.kind == "Ingress" {
				apiVersion = "networking.k8s.io/v1"
				typed, err = networkingv1.GetIngress(ctx, "web", id, nil)
			} else {
				typed, err = corev1.GetService(ctx, "web", id, nil)
			}
			if err == nil {
				untyped, err = apiextensions.GetCustomResource(ctx, "untyped", id, &apiextensions.CustomResourceState{ApiVersion: apiVersion, Kind: pulumi.String(c.kind)})
			}
			return err
		}); err != nil {
			t.Fatal(err)
		}
		for _, r := range []pulumi.CustomResource{typed, untyped} {
			if c.err != "" {
				if err := mocks.AwaitError(t, kubernetes.Address(r)); !strings.Contains(err.Error(), c.err) {
					t.Errorf("%v as a %T: %v", live, r, err)
				}
			} else if got := mocks.Await(t, kubernetes.Address(r)).Value; got != c.want {
				t.Errorf("%v as a %T: got %q, want %q", live, r, got, c.want)
			}
		}
	}
}
