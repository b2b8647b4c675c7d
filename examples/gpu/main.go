// This program runs a Job on a GPU, which it claims by dynamic resource allocation. If a node's GPUs are faulty, a
// DeviceTaintRule evicts what uses them. The cluster needs Kubernetes 1.37 and a driver for the devices.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"

	"github.com/featherkube/kubernetes"
	batchv1 "github.com/featherkube/kubernetes/batch/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	resourcev1 "github.com/featherkube/kubernetes/resource/v1"
)

const (
	driver = "gpu.example.com"
	faulty = pulumi.String(driver + "/faulty")
)

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	template, err := newClaimTemplate(ctx)
	if err != nil {
		return err
	}
	if err := newTraining(ctx, template); err != nil {
		return err
	}
	if node := config.Get(ctx, "faultyNode"); node != "" {
		return drain(ctx, node)
	}
	return nil
}

// newClaimTemplate describes the claim that each pod gets: one of the driver's devices.
func newClaimTemplate(ctx *pulumi.Context) (*resourcev1.ResourceClaimTemplate, error) {
	class, err := resourcev1.NewDeviceClass(ctx, "gpu", &resourcev1.DeviceClassArgs{
		Spec: &resourcev1.DeviceClassSpecArgs{
			Selectors: resourcev1.DeviceSelectorArray{resourcev1.DeviceSelectorArgs{
				Cel: &resourcev1.CELDeviceSelectorArgs{Expression: pulumi.Sprintf("device.driver == %q", driver)},
			}},
		},
	})
	if err != nil {
		return nil, err
	}
	request := resourcev1.DeviceRequestArgs{
		Name:    pulumi.String("gpu"),
		Exactly: &resourcev1.ExactDeviceRequestArgs{DeviceClassName: class.Metadata.Name().Elem()},
	}
	return resourcev1.NewResourceClaimTemplate(ctx, "one-gpu", &resourcev1.ResourceClaimTemplateArgs{
		Spec: &resourcev1.ResourceClaimTemplateSpecArgs{
			Spec: &resourcev1.ResourceClaimSpecArgs{
				Devices: &resourcev1.DeviceClaimArgs{Requests: resourcev1.DeviceRequestArray{request}},
			},
		},
	})
}

func newTraining(ctx *pulumi.Context, template *resourcev1.ResourceClaimTemplate) error {
	const claim = pulumi.String("gpu")
	pod := &corev1.PodSpecArgs{
		RestartPolicy: corev1.RestartPolicyNever,
		ResourceClaims: corev1.PodResourceClaimArray{
			corev1.PodResourceClaimArgs{Name: claim, ResourceClaimTemplateName: template.Metadata.Name()},
		},
		Containers: corev1.ContainerArray{corev1.ContainerArgs{
			Name:      pulumi.String("train"),
			Image:     pulumi.String("example.com/train:1"),
			Resources: &corev1.ResourceRequirementsArgs{Claims: corev1.ResourceClaimArray{corev1.ResourceClaimArgs{Name: claim}}},
		}},
	}
	// Without SkipAwait, pulumi up would wait until the training ends.
	_, err := batchv1.NewJob(ctx, "train", &batchv1.JobArgs{
		Spec: &batchv1.JobSpecArgs{Template: &corev1.PodTemplateSpecArgs{Spec: pod}},
	}, kubernetes.SkipAwait())
	return err
}

// drain taints the GPUs of one node. The driver names each pool of devices after its node.
func drain(ctx *pulumi.Context, node string) error {
	_, err := resourcev1.NewDeviceTaintRule(ctx, "faulty", &resourcev1.DeviceTaintRuleArgs{
		Spec: &resourcev1.DeviceTaintRuleSpecArgs{
			DeviceSelector: &resourcev1.DeviceTaintSelectorArgs{Driver: pulumi.String(driver), Pool: pulumi.String(node)},
			Taint:          &resourcev1.DeviceTaintArgs{Key: faulty, Effect: resourcev1.DeviceTaintEffectNoExecute},
		},
	})
	return err
}
