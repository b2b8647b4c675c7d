// Package differences compiles with the official SDK. With Featherkube, its first four functions do not.
package differences

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
)

// Each keeps to one line, which the test knows by its number.
func name(c corev1.ContainerPatch) *string { return c.Name }

func patch(spec appsv1.DeploymentSpecPatchArgs) { spec.ToDeploymentSpecPatchOutput() }

func port(p corev1.ServicePortOutput) pulumi.AnyOutput { return p.TargetPort() }

func pods(ctx *pulumi.Context) { corev1.GetPodList(ctx, "pods", pulumi.ID("all"), nil) }

func unaffected(ctx *pulumi.Context, p corev1.ServicePortOutput, meta metav1.ObjectMetaPatch) *string {
	ctx.Export("port", p.TargetPort())
	_ = corev1.ContainerPatchArgs{Name: pulumi.StringPtr("web")}
	return meta.Name
}
