package main

import (
	"errors"
	"testing"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

var sessionKey = kubetest.SecretConfig("sessionKey", "s3cr3t")

func TestIngressLeadsToTheService(t *testing.T) {
	stack := kubetest.Up(t, deploy, sessionKey, kubetest.Config("host", "shop.example.com"))
	ingress := stack.Resource(t, "Ingress", "web")

	got := ingress.Input(t, "spec.rules[0].http.paths[0].backend.service.name")
	if want := stack.Resource(t, "Service", "web").Output(t, "metadata.name"); got != want {
		t.Errorf("the backend is %v, want %v", got, want)
	}
	if got, want := stack.Export(t, "address"), ingress.Output(t, "status.loadBalancer.ingress[0].ip"); got != want {
		t.Errorf("the address is %v, want %v", got, want)
	}
}

func TestMalformedHostIsRefused(t *testing.T) {
	_, err := kubetest.TryPreview(deploy, sessionKey, kubetest.Config("host", "https://shop.example.com"))
	if refusal, ok := errors.AsType[*kubernetes.CheckError](err); !ok || refusal.Mistakes[0].Path != "spec.rules[0].host" {
		t.Errorf("got %v, want a mistake in the host", err)
	}
}
