package main

import (
	"testing"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

// A unit test renders no chart, so it supplies the object that the program looks for.
var rendered = kubetest.Children("cache", `
apiVersion: v1
kind: Service
metadata: {name: cache}
spec:
  clusterIP: 10.96.0.7
  ports: [{port: 11211}]
`)

func TestSettingsPointAtTheChartsService(t *testing.T) {
	stack := kubetest.Up(t, deploy, rendered)
	if got := kubetest.Get[corev1.ConfigMapType](t, stack, "settings").Data["CACHE"]; got != "10.96.0.7:11211" {
		t.Errorf("CACHE is %q, want the Service's address and port", got)
	}
	if !stack.Resource(t, "ConfigMap", "settings").DependsOn(stack.Resource(t, "Service", "cache")) {
		t.Error("the ConfigMap does not wait for the Service")
	}
}
