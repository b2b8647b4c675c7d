package v1alpha3_test

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	metav1 "github.com/featherkube/kubernetes/meta/v1"
	resourcev1alpha3 "github.com/featherkube/kubernetes/resource/v1alpha3"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

// This rule keeps new pods off one driver's devices.
func ExampleNewDeviceTaintRule() {
	program := func(ctx *pulumi.Context) error {
		_, err := resourcev1alpha3.NewDeviceTaintRule(ctx, "upgrade", &resourcev1alpha3.DeviceTaintRuleArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("upgrade")},
			Spec: &resourcev1alpha3.DeviceTaintRuleSpecArgs{
				DeviceSelector: &resourcev1alpha3.DeviceTaintSelectorArgs{Driver: pulumi.String("gpu.example.com")},
				Taint: &resourcev1alpha3.DeviceTaintArgs{
					Key:    pulumi.String("example.com/upgrade"),
					Effect: resourcev1alpha3.DeviceTaintEffectNoSchedule,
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
	// apiVersion: resource.k8s.io/v1alpha3
	// kind: DeviceTaintRule
	// metadata:
	//   name: upgrade
	// spec:
	//   deviceSelector:
	//     driver: gpu.example.com
	//   taint:
	//     effect: NoSchedule
	//     key: example.com/upgrade
}
