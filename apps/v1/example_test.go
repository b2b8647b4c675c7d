package v1_test

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func ExampleNewDeployment() {
	program := func(ctx *pulumi.Context) error {
		labels := pulumi.StringMap{"app": pulumi.String("web")}
		server := corev1.ContainerArgs{Name: pulumi.String("web"), Image: pulumi.String("nginx:1.29")}
		_, err := appsv1.NewDeployment(ctx, "web", &appsv1.DeploymentArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("web")},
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

	stack, err := kubetest.TryUp(program) // in main: pulumi.Run(program)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: apps/v1
	// kind: Deployment
	// metadata:
	//   name: web
	//   namespace: default
	// spec:
	//   replicas: 2
	//   selector:
	//     matchLabels:
	//       app: web
	//   template:
	//     metadata:
	//       labels:
	//         app: web
	//     spec:
	//       containers:
	//       - image: nginx:1.29
	//         name: web
}
