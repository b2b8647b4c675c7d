// This program changes CoreDNS, which the cluster's installer owns. A Patch manages only the fields that it sets.
// Deleting it leaves the object, and removes those of its fields that nobody else sets.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	// Containers are merged by name, so the image and the rest stay as they are.
	container := corev1.ContainerPatchArgs{
		Name: pulumi.String("coredns"),
		Resources: &corev1.ResourceRequirementsPatchArgs{
			Limits: pulumi.StringMap{corev1.ResourceMemory: pulumi.String("512Mi")},
		},
	}
	// The installer has set a limit too. Without PatchForce, that would be a conflict.
	_, err := appsv1.NewDeploymentPatch(ctx, "dns-memory", &appsv1.DeploymentPatchArgs{
		Metadata: &metav1.ObjectMetaPatchArgs{Namespace: pulumi.String("kube-system"), Name: pulumi.String("coredns")},
		Spec: &appsv1.DeploymentSpecPatchArgs{
			Template: &corev1.PodTemplateSpecPatchArgs{
				Spec: &corev1.PodSpecPatchArgs{Containers: corev1.ContainerPatchArray{container}},
			},
		},
	}, kubernetes.PatchForce(), kubernetes.FieldManager("platform-team"))
	return err
}
