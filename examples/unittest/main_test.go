package main

import (
	"strings"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/featherkube/kubernetes/sdk/kubetest"
)

// staging is the stack's configuration, and what the program expects to find.
var staging = kubetest.Options(
	kubetest.StackName("staging"),
	kubetest.Config("image", "example.com/orders:1.4"),
	kubetest.SecretConfig("apiKey", "not-a-real-key"),
	kubetest.Existing(&corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Namespace: "logging", Name: "collector"},
		Spec:       corev1.ServiceSpec{ClusterIP: "10.96.0.50"},
	}),
	kubetest.Children("cache", &corev1.Service{
		ObjectMeta: metav1.ObjectMeta{Name: "cache"},
		Spec:       corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 11211}}},
	}),
)

func TestObjects(t *testing.T) {
	kubetest.Up(t, deploy, staging).Golden(t, "testdata/staging.yaml")
}

func TestReplicas(t *testing.T) {
	stack := kubetest.Up(t, deploy, staging, kubetest.Config("replicas", "5"))
	if got := *kubetest.Get[appsv1.Deployment](t, stack, "orders").Spec.Replicas; got != 5 {
		t.Errorf("got %d replicas, want 5", got)
	}
}

func TestEveryContainerHasAMemoryLimit(t *testing.T) {
	for _, deployment := range kubetest.All[appsv1.Deployment](t, kubetest.Up(t, deploy, staging)) {
		for _, container := range deployment.Spec.Template.Spec.Containers {
			if container.Resources.Limits.Memory().IsZero() {
				t.Errorf("%s in %s has no memory limit", container.Name, deployment.Name)
			}
		}
	}
}

func TestKeyStaysSecret(t *testing.T) {
	stack := kubetest.Up(t, deploy, staging)
	if key := stack.Resource(t, "Secret", "orders").Input(t, "stringData.API_KEY"); !key.Secret || key.Plain != "not-a-real-key" {
		t.Errorf("the Secret has %v, want the key as a secret", key)
	}
	if stack.Resource(t, "Deployment", "orders").Input(t, "spec").Secret {
		t.Error("the Deployment holds a secret, which hides its diffs")
	}
}

func TestOrderOfDeployment(t *testing.T) {
	stack := kubetest.Up(t, deploy, staging)
	if !stack.Resource(t, "Deployment", "orders").DependsOn(stack.Resource(t, "Service", "cache")) {
		t.Error("the Deployment does not wait for the cache")
	}
	if !stack.Resource(t, "NetworkPolicy", "orders").DependsOn(stack.Resource(t, "Namespace", "orders")) {
		t.Error("the NetworkPolicy does not wait for its namespace")
	}
}

func TestURLWhereLoadBalancersHaveHostNames(t *testing.T) {
	stack := kubetest.Up(t, deploy, staging, kubetest.Status("Service", "orders", corev1.ServiceStatus{
		LoadBalancer: corev1.LoadBalancerStatus{Ingress: []corev1.LoadBalancerIngress{{Hostname: "lb.example.com"}}},
	}))
	if url := stack.Export(t, "url"); url.Plain != "http://lb.example.com" {
		t.Errorf("got the URL %v", url)
	}
}

func TestFirstPreview(t *testing.T) {
	if url := kubetest.Preview(t, deploy, staging).Export(t, "url"); !url.Unknown {
		t.Errorf("got the URL %v before there is a load balancer", url)
	}
}

func TestNegativeReplicasAreRefused(t *testing.T) {
	_, err := kubetest.TryUp(deploy, staging, kubetest.Config("replicas", "-1"))
	if err == nil || !strings.Contains(err.Error(), "spec.replicas") {
		t.Errorf("got %v, want a mistake in spec.replicas", err)
	}
}
