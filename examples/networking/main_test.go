package main

import (
	"maps"
	"net/netip"
	"testing"

	k8scorev1 "k8s.io/api/core/v1"
	k8snetworkingv1 "k8s.io/api/networking/v1"

	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func TestAddressIsInTheNewRange(t *testing.T) {
	stack := kubetest.Up(t, deploy)
	cidr := stack.Resource(t, "ServiceCIDR", "fixed")

	prefix := kubetest.As[netip.Prefix](t, cidr.Input(t, "spec.cidrs[0]"))
	if address := kubetest.As[netip.Addr](t, stack.Export(t, "address")); !prefix.Contains(address) {
		t.Errorf("%v is outside %v", address, prefix)
	}
	if !stack.Resource(t, "Service", "db").DependsOn(cidr) {
		t.Error("the Service does not wait for its range")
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
