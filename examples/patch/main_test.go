package main

import (
	"testing"

	k8sappsv1 "k8s.io/api/apps/v1"

	"github.com/featherkube/kubernetes/sdk/kubetest"
)

const installed = `
apiVersion: apps/v1
kind: Deployment
metadata: {name: coredns, namespace: kube-system}
spec:
  template:
    spec:
      containers:
        - name: coredns
          image: example.com/coredns:1
          resources: {limits: {memory: 170Mi}}
`

func TestOnlyTheLimitChanges(t *testing.T) {
	stack := kubetest.Up(t, deploy, kubetest.Existing(installed))
	container := kubetest.Get[k8sappsv1.Deployment](t, stack, "coredns").Spec.Template.Spec.Containers[0]

	if got := container.Resources.Limits.Memory().String(); got != "512Mi" {
		t.Errorf("the limit is %s, want 512Mi", got)
	}
	if container.Image != "example.com/coredns:1" {
		t.Errorf("the image became %q", container.Image)
	}
}
