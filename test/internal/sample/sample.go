// Package sample is the program that make demo renders and that the end-to-end tests deploy: a small web app, and one
// object each of four recent APIs.
package sample

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	resourcev1alpha3 "github.com/featherkube/kubernetes/resource/v1alpha3"
	resourcev1beta1 "github.com/featherkube/kubernetes/resource/v1beta1"
	storagev1beta1 "github.com/featherkube/kubernetes/storage/v1beta1"
)

// Password is the value in the app's Secret.
const Password = "not-a-real-password"

// A Release is one version of the program.
type Release struct {
	Version  string // the image's tag, and a label on every object
	Replicas int
}

// Deploy is a Pulumi program.
func (r Release) Deploy(ctx *pulumi.Context) error {
	return errors.Join(r.app(ctx), r.recentAPIs(ctx))
}

func (r Release) metadata(name string) metav1.ObjectMetaArgs {
	return metav1.ObjectMetaArgs{
		Name:   pulumi.String(name),
		Labels: pulumi.StringMap{"app.kubernetes.io/version": pulumi.String(r.Version)},
		// The tests' API server has no controllers, so nothing would become ready.
		Annotations: pulumi.StringMap{"pulumi.com/skipAwait": pulumi.String("true")},
	}
}

func (r Release) app(ctx *pulumi.Context) error {
	secret, err := corev1.NewSecret(ctx, "web", &corev1.SecretArgs{
		Metadata:   r.metadata("web"),
		StringData: pulumi.StringMap{"PASSWORD": pulumi.String(Password)},
	})
	if err != nil {
		return err
	}
	labels := pulumi.StringMap{"app": pulumi.String("web")}
	deployment, err := appsv1.NewDeployment(ctx, "web", &appsv1.DeploymentArgs{
		Metadata: r.metadata("web"),
		Spec: appsv1.DeploymentSpecArgs{
			Replicas: pulumi.Int(r.Replicas),
			Selector: metav1.LabelSelectorArgs{MatchLabels: labels},
			Template: corev1.PodTemplateSpecArgs{
				Metadata: metav1.ObjectMetaArgs{Labels: labels},
				Spec:     corev1.PodSpecArgs{Containers: corev1.ContainerArray{r.container(secret)}},
			},
		},
	})
	if err != nil {
		return err
	}
	_, err = corev1.NewService(ctx, "web", &corev1.ServiceArgs{
		Metadata: r.metadata("web"),
		Spec: corev1.ServiceSpecArgs{
			Selector: deployment.Spec.Selector().MatchLabels(),
			Ports:    corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80), TargetPort: pulumi.String("http")}},
		},
	})
	return err
}

func (r Release) container(env *corev1.Secret) corev1.ContainerArgs {
	return corev1.ContainerArgs{
		Name:            pulumi.String("web"),
		Image:           pulumi.String("nginx:" + r.Version),
		ImagePullPolicy: corev1.PullIfNotPresent,
		Ports:           corev1.ContainerPortArray{corev1.ContainerPortArgs{Name: pulumi.String("http"), ContainerPort: pulumi.Int(80)}},
		EnvFrom: corev1.EnvFromSourceArray{corev1.EnvFromSourceArgs{
			SecretRef: corev1.SecretEnvSourceArgs{Name: env.Metadata.Name()},
		}},
	}
}

func (r Release) recentAPIs(ctx *pulumi.Context) error {
	_, taintErr := resourcev1alpha3.NewDeviceTaintRule(ctx, "maintenance", &resourcev1alpha3.DeviceTaintRuleArgs{
		Metadata: r.metadata("maintenance"),
		Spec: resourcev1alpha3.DeviceTaintRuleSpecArgs{
			DeviceSelector: resourcev1alpha3.DeviceTaintSelectorArgs{Driver: pulumi.String("gpu.example.com")},
			Taint:          resourcev1alpha3.DeviceTaintArgs{Key: pulumi.String("example.com/maintenance"), Effect: pulumi.String("NoSchedule")},
		},
	})
	_, claimErr := resourcev1beta1.NewResourceClaimTemplate(ctx, "gpu", &resourcev1beta1.ResourceClaimTemplateArgs{
		Metadata: r.metadata("gpu"),
		Spec:     ClaimTemplateSpec(),
	})
	_, classErr := storagev1beta1.NewVolumeAttributesClass(ctx, "fast", &storagev1beta1.VolumeAttributesClassArgs{
		Metadata:   r.metadata("fast"),
		DriverName: pulumi.String("disk.example.com"),
		Parameters: pulumi.StringMap{"iops": pulumi.String("16000")},
	})
	_, cidrErr := networkingv1.NewServiceCIDR(ctx, "extra", &networkingv1.ServiceCIDRArgs{
		Metadata: r.metadata("extra"),
		Spec:     networkingv1.ServiceCIDRSpecArgs{Cidrs: pulumi.StringArray{pulumi.String("10.200.0.0/24")}},
	})
	return errors.Join(taintErr, claimErr, classErr, cidrErr)
}

// ClaimTemplateSpec asks for one GPU.
func ClaimTemplateSpec() resourcev1beta1.ResourceClaimTemplateSpecArgs {
	request := resourcev1beta1.DeviceRequestArgs{Name: pulumi.String("gpu"), DeviceClassName: pulumi.String("gpu.example.com")}
	return resourcev1beta1.ResourceClaimTemplateSpecArgs{
		Spec: resourcev1beta1.ResourceClaimSpecArgs{
			Devices: resourcev1beta1.DeviceClaimArgs{Requests: resourcev1beta1.DeviceRequestArray{request}},
		},
	}
}
