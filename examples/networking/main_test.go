package main

import (
	"maps"
	"testing"

	k8scorev1 "k8s.io/api/core/v1"
	k8snetworkingv1 "k8s.io/api/networking/v1"

	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func TestServiceWaitsUntilTheRangeIsReady(t *testing.T) {
	stack := kubetest.Up(t, deploy)
	cidr := stack.Resource(t, "ServiceCIDR", "extra")

	if got := cidr.Input(t, `metadata.annotations["pulumi.com/waitFor"]`); got.Plain != "condition=Ready" {
		t.Errorf("the range waits for %v", got)
	}
	if !stack.Resource(t, "Service", "db").DependsOn(cidr) {
		t.Error("the Service does not wait for the range")
	}
}

func TestPolicyGuardsWhatTheServiceExposes(t *testing.T) {
	stack := kubetest.Up(t, deploy)
	service := kubetest.Get[k8scorev1.Service](t, stack, "db").Spec
	policy := kubetest.Get[k8snetworkingv1.NetworkPolicy](t, stack, "db").Spec

	if got := policy.PodSelector.MatchLabels; !maps.Equal(got, service.Selector) {
		t.Errorf("the policy selects %v, and the Service %v", got, service.Selector)
	}
	if got, want := *policy.Ingress[0].Ports[0].Port, service.Ports[0].TargetPort; got != want {
		t.Errorf("the policy opens port %v, want %v", got, want)
	}
}
