package main

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	batchv1 "github.com/featherkube/kubernetes/batch/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	rbacv1 "github.com/featherkube/kubernetes/rbac/v1"
)

func App(ctx *pulumi.Context, name string) error {
	labels := pulumi.StringMap{"app": pulumi.String(name)}
	metadata := &metav1.ObjectMetaArgs{Labels: labels}
	containers := corev1.ContainerArray{corev1.ContainerArgs{
		Name:      pulumi.String("web"),
		Image:     pulumi.String("nginx:1.29"),
		Ports:     corev1.ContainerPortArray{corev1.ContainerPortArgs{ContainerPort: pulumi.Int(80)}},
		Resources: &corev1.ResourceRequirementsArgs{Limits: pulumi.StringMap{"memory": pulumi.String("128Mi")}},
	}}
	_, deploymentErr := appsv1.NewDeployment(ctx, name, &appsv1.DeploymentArgs{Spec: &appsv1.DeploymentSpecArgs{
		Selector: &metav1.LabelSelectorArgs{MatchLabels: labels},
		Template: &corev1.PodTemplateSpecArgs{Metadata: metadata, Spec: &corev1.PodSpecArgs{Containers: containers}},
	}})
	_, jobErr := batchv1.NewJob(ctx, name, &batchv1.JobArgs{Spec: &batchv1.JobSpecArgs{
		Template: &corev1.PodTemplateSpecArgs{Spec: &corev1.PodSpecArgs{Containers: containers, RestartPolicy: pulumi.String("Never")}},
	}})
	_, roleErr := rbacv1.NewRole(ctx, name, &rbacv1.RoleArgs{Rules: rbacv1.PolicyRuleArray{rbacv1.PolicyRuleArgs{
		ApiGroups: pulumi.ToStringArray([]string{""}),
		Resources: pulumi.ToStringArray([]string{"pods"}),
		Verbs:     pulumi.ToStringArray([]string{"get"}),
	}}})
	service, err := corev1.NewService(ctx, name, &corev1.ServiceArgs{Spec: &corev1.ServiceSpecArgs{
		Selector: labels,
		Ports:    corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80)}},
	}})
	if err := errors.Join(deploymentErr, jobErr, roleErr, err); err != nil {
		return err
	}
	_, err = networkingv1.NewIngress(ctx, name, &networkingv1.IngressArgs{Spec: &networkingv1.IngressSpecArgs{
		DefaultBackend: &networkingv1.IngressBackendArgs{Service: &networkingv1.IngressServiceBackendArgs{
			Name: service.Metadata.Name().Elem(),
			Port: &networkingv1.ServiceBackendPortArgs{Number: service.Spec.Ports().Index(pulumi.Int(0)).Port()},
		}},
	}})
	return err
}
