// Package platform stands for a library that a company shares between its tools. It knows k8s.io/api, and not Pulumi.
package platform

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

// LogShipper returns the sidecar that every workload runs.
func LogShipper(app string) corev1.Container {
	return corev1.Container{
		Name:            "logs",
		Image:           "example.com/log-shipper:3.1",
		Env:             []corev1.EnvVar{{Name: "APP", Value: app}},
		Resources:       corev1.ResourceRequirements{Limits: corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("64Mi")}},
		SecurityContext: &corev1.SecurityContext{AllowPrivilegeEscalation: new(false)},
	}
}

// OnlyPort returns a policy that lets traffic reach the pods with the labels on one port alone.
func OnlyPort(namespace string, labels map[string]string, port int32) *networkingv1.NetworkPolicy {
	return &networkingv1.NetworkPolicy{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace},
		Spec: networkingv1.NetworkPolicySpec{
			PodSelector: metav1.LabelSelector{MatchLabels: labels},
			Ingress: []networkingv1.NetworkPolicyIngressRule{{
				Ports: []networkingv1.NetworkPolicyPort{{Port: new(intstr.FromInt32(port))}},
			}},
		},
	}
}

// Endpoint returns the host and the first port by which pods reach a Service.
func Endpoint(service corev1.Service) (string, error) {
	if len(service.Spec.Ports) == 0 {
		return "", fmt.Errorf("the Service %s has no port", service.Name)
	}
	return fmt.Sprintf("%s.%s.svc:%d", service.Name, service.Namespace, service.Spec.Ports[0].Port), nil
}
