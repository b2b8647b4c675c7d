// This program deploys a web app: a Deployment with its settings, behind a Service and an Ingress.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"

	"github.com/featherkube/kubernetes"
	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
)

// portName ties the container, its probe, the Service and the Ingress together.
const portName = pulumi.String("http")

var labels = pulumi.StringMap{"app": pulumi.String("web")}

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	if err := newDeployment(ctx); err != nil {
		return err
	}
	service, err := corev1.NewService(ctx, "web", &corev1.ServiceArgs{
		Spec: &corev1.ServiceSpecArgs{
			Selector: labels,
			Ports:    corev1.ServicePortArray{corev1.ServicePortArgs{Name: portName, Port: pulumi.Int(80), TargetPort: portName}},
		},
	})
	if err != nil {
		return err
	}
	ingress, err := newIngress(ctx, service)
	if err != nil {
		return err
	}
	ctx.Export("address", kubernetes.Address(ingress))
	return nil
}

func newDeployment(ctx *pulumi.Context) error {
	// Pulumi names the Secret. A new key gives it a new name, which restarts the pods.
	secret, err := corev1.NewSecret(ctx, "web", &corev1.SecretArgs{
		StringData: pulumi.StringMap{"SESSION_KEY": config.RequireSecret(ctx, "sessionKey")},
	})
	if err != nil {
		return err
	}
	server := corev1.ContainerArgs{
		Name:  pulumi.String("web"),
		Image: pulumi.String("nginx:1.29"),
		Ports: corev1.ContainerPortArray{corev1.ContainerPortArgs{Name: portName, ContainerPort: pulumi.Int(80)}},
		EnvFrom: corev1.EnvFromSourceArray{
			corev1.EnvFromSourceArgs{SecretRef: &corev1.SecretEnvSourceArgs{Name: secret.Metadata.Name()}},
		},
		ReadinessProbe: &corev1.ProbeArgs{HttpGet: &corev1.HTTPGetActionArgs{Path: pulumi.String("/"), Port: portName}},
		Resources: &corev1.ResourceRequirementsArgs{
			Requests: pulumi.StringMap{corev1.ResourceCPU: pulumi.String("100m")},
			Limits:   pulumi.StringMap{corev1.ResourceMemory: pulumi.String("128Mi")},
		},
	}
	_, err = appsv1.NewDeployment(ctx, "web", &appsv1.DeploymentArgs{
		Spec: &appsv1.DeploymentSpecArgs{
			Replicas: pulumi.Int(2),
			Selector: &metav1.LabelSelectorArgs{MatchLabels: labels},
			Template: &corev1.PodTemplateSpecArgs{
				Metadata: &metav1.ObjectMetaArgs{Labels: labels},
				Spec:     &corev1.PodSpecArgs{Containers: corev1.ContainerArray{server}},
			},
		},
	})
	return err
}

func newIngress(ctx *pulumi.Context, service *corev1.Service) (*networkingv1.Ingress, error) {
	everything := networkingv1.HTTPIngressPathArgs{
		Path:     pulumi.String("/"),
		PathType: networkingv1.PathTypePrefix,
		Backend: &networkingv1.IngressBackendArgs{
			Service: &networkingv1.IngressServiceBackendArgs{
				Name: service.Metadata.Name().Elem(),
				Port: &networkingv1.ServiceBackendPortArgs{Name: portName},
			},
		},
	}
	return networkingv1.NewIngress(ctx, "web", &networkingv1.IngressArgs{
		Spec: &networkingv1.IngressSpecArgs{
			Rules: networkingv1.IngressRuleArray{networkingv1.IngressRuleArgs{
				Host: pulumi.String(config.Require(ctx, "host")),
				Http: &networkingv1.HTTPIngressRuleValueArgs{Paths: networkingv1.HTTPIngressPathArray{everything}},
			}},
		},
	})
}
