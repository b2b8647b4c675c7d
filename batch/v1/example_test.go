package v1_test

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	batchv1 "github.com/featherkube/kubernetes/batch/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func ExampleNewCronJob() {
	program := func(ctx *pulumi.Context) error {
		pod := &corev1.PodSpecArgs{
			RestartPolicy: corev1.RestartPolicyOnFailure,
			Containers: corev1.ContainerArray{
				corev1.ContainerArgs{Name: pulumi.String("report"), Image: pulumi.String("example.com/report:1")},
			},
		}
		_, err := batchv1.NewCronJob(ctx, "report", &batchv1.CronJobArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("report")},
			Spec: &batchv1.CronJobSpecArgs{
				Schedule:          pulumi.String("0 3 * * *"),
				ConcurrencyPolicy: batchv1.ForbidConcurrent,
				JobTemplate: &batchv1.JobTemplateSpecArgs{
					Spec: &batchv1.JobSpecArgs{Template: &corev1.PodTemplateSpecArgs{Spec: pod}},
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
	// apiVersion: batch/v1
	// kind: CronJob
	// metadata:
	//   name: report
	//   namespace: default
	// spec:
	//   concurrencyPolicy: Forbid
	//   jobTemplate:
	//     spec:
	//       template:
	//         spec:
	//           containers:
	//           - image: example.com/report:1
	//             name: report
	//           restartPolicy: OnFailure
	//   schedule: 0 3 * * *
}
