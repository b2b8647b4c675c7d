package main

import (
	"testing"

	k8scorev1 "k8s.io/api/core/v1"

	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func TestClientGetsTheServicesName(t *testing.T) {
	stack := kubetest.Up(t, deploy)
	want := "http://" + kubetest.Get[k8scorev1.Service](t, stack, "echo").Name + ".default.svc"
	if got := kubetest.Get[k8scorev1.Pod](t, stack, "client").Spec.Containers[0].Env[0].Value; got != want {
		t.Errorf("ECHO_URL is %q, want %q", got, want)
	}
}

func TestURLIsUnknownInAPreview(t *testing.T) {
	pod := kubetest.Preview(t, deploy).Resource(t, "Pod", "client")
	if url := pod.Input(t, "spec.containers[0].env[0].value"); !url.Unknown {
		t.Errorf("ECHO_URL is %v before the Service exists", url)
	}
}
