package main

import (
	"errors"
	"reflect"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

// programs are the workloads, each of a size n. The benchmark compiles this file against either library.
var programs = map[string]func(ctx *pulumi.Context, n int) error{
	"resources":   resources,
	"floor":       plainResources,
	"env":         func(ctx *pulumi.Context, n int) error { return environment(ctx, n, pulumi.String("value")) },
	"env-outputs": func(ctx *pulumi.Context, n int) error { return environment(ctx, n, pulumi.Sprintf("value")) },
	"accessors":   accessors,
}

func metadata(name string) *metav1.ObjectMetaArgs {
	return &metav1.ObjectMetaArgs{
		Name:        pulumi.String(name),
		Labels:      pulumi.StringMap{"app": pulumi.String(name)},
		Annotations: pulumi.StringMap{"pulumi.com/skipAwait": pulumi.String("true")},
	}
}

func deployment(ctx *pulumi.Context, name string, env corev1.EnvVarArray) (*appsv1.Deployment, error) {
	labels := pulumi.StringMap{"app": pulumi.String(name)}
	return appsv1.NewDeployment(ctx, name, &appsv1.DeploymentArgs{Metadata: metadata(name), Spec: &appsv1.DeploymentSpecArgs{
		Replicas: pulumi.Int(2),
		Selector: &metav1.LabelSelectorArgs{MatchLabels: labels},
		Template: &corev1.PodTemplateSpecArgs{
			Metadata: &metav1.ObjectMetaArgs{Labels: labels},
			Spec: &corev1.PodSpecArgs{Containers: corev1.ContainerArray{corev1.ContainerArgs{
				Name:      pulumi.String("web"),
				Image:     pulumi.String("nginx:1.29"),
				Env:       env,
				Ports:     corev1.ContainerPortArray{corev1.ContainerPortArgs{ContainerPort: pulumi.Int(80)}},
				Resources: &corev1.ResourceRequirementsArgs{Limits: pulumi.StringMap{"memory": pulumi.String("128Mi")}},
			}}},
		},
	}})
}

// resources declares n resources: half Deployments, and half ConfigMaps.
func resources(ctx *pulumi.Context, n int) error {
	for i := range n / 2 {
		name := "app-" + strconv.Itoa(i)
		_, deploymentErr := deployment(ctx, name, nil)
		_, err := corev1.NewConfigMap(ctx, name, &corev1.ConfigMapArgs{Metadata: metadata(name), Data: pulumi.StringMap{"mode": pulumi.String("live")}})
		if err := errors.Join(deploymentErr, err); err != nil {
			return err
		}
	}
	return nil
}

type object map[string]any

func (object) ElementType() reflect.Type { return reflect.TypeFor[map[string]any]() }

// plainResources sends the same objects with the core SDK alone: no aliases, no checks, and no outputs decoded.
func plainResources(ctx *pulumi.Context, n int) error {
	for i := range n / 2 {
		name := "app-" + strconv.Itoa(i)
		labels := object{"app": name}
		meta := object{"name": name, "labels": labels, "annotations": object{"pulumi.com/skipAwait": "true"}}
		container := object{
			"name": "web", "image": "nginx:1.29",
			"ports": []any{object{"containerPort": 80}}, "resources": object{"limits": object{"memory": "128Mi"}},
		}
		spec := object{
			"replicas": 2, "selector": object{"matchLabels": labels},
			"template": object{"metadata": object{"labels": labels}, "spec": object{"containers": []any{container}}},
		}
		if err := errors.Join(
			ctx.RegisterResource("kubernetes:apps/v1:Deployment", name,
				object{"apiVersion": "apps/v1", "kind": "Deployment", "metadata": meta, "spec": spec}, new(pulumi.CustomResourceState)),
			ctx.RegisterResource("kubernetes:core/v1:ConfigMap", name,
				object{"apiVersion": "v1", "kind": "ConfigMap", "metadata": meta, "data": object{"mode": "live"}}, new(pulumi.CustomResourceState)),
		); err != nil {
			return err
		}
	}
	return nil
}

// environment declares one Deployment with n variables.
func environment(ctx *pulumi.Context, n int, value pulumi.StringPtrInput) error {
	env := make(corev1.EnvVarArray, n)
	for i := range env {
		env[i] = corev1.EnvVarArgs{Name: pulumi.String("VAR_" + strconv.Itoa(i)), Value: value}
	}
	_, err := deployment(ctx, "web", env)
	return err
}

// accessors follows n chains of seven accessors.
func accessors(ctx *pulumi.Context, n int) error {
	web, err := deployment(ctx, "web", nil)
	if err != nil {
		return err
	}
	ports := make(pulumi.IntArray, n)
	for i := range ports {
		ports[i] = web.Spec.Template().Spec().Containers().Index(pulumi.Int(0)).Ports().Index(pulumi.Int(0)).ContainerPort()
	}
	ctx.Export("ports", ports)
	return nil
}
