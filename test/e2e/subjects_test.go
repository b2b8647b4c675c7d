package e2e

import (
	"encoding/base64"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	resourcev1alpha3 "github.com/featherkube/kubernetes/resource/v1alpha3"
	resourcev1beta1 "github.com/featherkube/kubernetes/resource/v1beta1"
	storagev1beta1 "github.com/featherkube/kubernetes/storage/v1beta1"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/sample"
)

// A subject is one of the sample program's objects.
type subject struct {
	apiVersion, kind, name string
	clusterScoped          bool

	// get reads the object, and returns its metadata and, through typed accessors, a value that should be want.
	get  func(ctx *pulumi.Context, id pulumi.ID) (metav1.ObjectMetaOutput, pulumi.Output, error)
	want any

	// patch declares a Patch with the given metadata. If added is set, the Patch also adds the field at that path.
	patch func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error)
	added []string
}

func (s subject) token() string {
	if s.apiVersion == "v1" {
		return "kubernetes:core/v1:" + s.kind
	}
	return "kubernetes:" + s.apiVersion + ":" + s.kind
}

func (s subject) id(namespace string) string {
	if s.clusterScoped {
		return s.name
	}
	return namespace + "/" + s.name
}

func (s subject) live(t *testing.T, namespace string) *unstructured.Unstructured {
	t.Helper()
	return cluster.Shared(t).Get(t, s.apiVersion, s.kind, s.id(namespace))
}

// reader adapts a GetK function and a choice of its outputs to [subject.get].
func reader[K, State any](
	get func(*pulumi.Context, string, pulumi.IDInput, *State, ...pulumi.ResourceOption) (*K, error),
	choose func(*K) (metav1.ObjectMetaOutput, pulumi.Output),
) func(*pulumi.Context, pulumi.ID) (metav1.ObjectMetaOutput, pulumi.Output, error) {
	return func(ctx *pulumi.Context, id pulumi.ID) (metav1.ObjectMetaOutput, pulumi.Output, error) {
		res, err := get(ctx, "read", id, nil)
		if err != nil {
			return metav1.ObjectMetaOutput{}, nil, err
		}
		metadata, value := choose(res)
		return metadata, value, nil
	}
}

var first = pulumi.Int(0)

var subjects = []subject{
	{
		apiVersion: "apps/v1", kind: "Deployment", name: "web",
		get: reader(appsv1.GetDeployment, func(d *appsv1.Deployment) (metav1.ObjectMetaOutput, pulumi.Output) {
			return d.Metadata, d.Spec.Template().Spec().Containers().Index(first).Image()
		}),
		want: "nginx:2",
		patch: func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error) {
			return appsv1.NewDeploymentPatch(ctx, "patch", &appsv1.DeploymentPatchArgs{
				Metadata: metadata,
				Spec:     appsv1.DeploymentSpecPatchArgs{MinReadySeconds: pulumi.Int(5)},
			})
		},
		added: []string{"spec", "minReadySeconds"},
	},
	{
		apiVersion: "v1", kind: "Service", name: "web",
		get: reader(corev1.GetService, func(s *corev1.Service) (metav1.ObjectMetaOutput, pulumi.Output) {
			return s.Metadata, s.Spec.Ports().Index(first).TargetPort().AsStringOutput()
		}),
		want: "http",
		patch: func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error) {
			return corev1.NewServicePatch(ctx, "patch", &corev1.ServicePatchArgs{
				Metadata: metadata,
				Spec:     corev1.ServiceSpecPatchArgs{PublishNotReadyAddresses: pulumi.Bool(true)},
			})
		},
		added: []string{"spec", "publishNotReadyAddresses"},
	},
	{
		apiVersion: "v1", kind: "Secret", name: "web",
		get: reader(corev1.GetSecret, func(s *corev1.Secret) (metav1.ObjectMetaOutput, pulumi.Output) {
			return s.Metadata, s.Data.MapIndex(pulumi.String("PASSWORD"))
		}),
		want: base64.StdEncoding.EncodeToString([]byte(sample.Password)),
		patch: func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error) {
			return corev1.NewSecretPatch(ctx, "patch", &corev1.SecretPatchArgs{
				Metadata:   metadata,
				StringData: pulumi.StringMap{"TOKEN": pulumi.String("added")},
			})
		},
		added: []string{"data", "TOKEN"},
	},
	{
		apiVersion: "resource.k8s.io/v1alpha3", kind: "DeviceTaintRule", name: "maintenance", clusterScoped: true,
		get: reader(resourcev1alpha3.GetDeviceTaintRule, func(r *resourcev1alpha3.DeviceTaintRule) (metav1.ObjectMetaOutput, pulumi.Output) {
			return r.Metadata, r.Spec.Taint().Effect()
		}),
		want: "NoSchedule",
		patch: func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error) {
			return resourcev1alpha3.NewDeviceTaintRulePatch(ctx, "patch", &resourcev1alpha3.DeviceTaintRulePatchArgs{
				Metadata: metadata,
				// The taint's key and effect are required, and a Patch must not send zero values for them.
				Spec: resourcev1alpha3.DeviceTaintRuleSpecPatchArgs{Taint: resourcev1alpha3.DeviceTaintPatchArgs{Value: pulumi.String("planned")}},
			})
		},
		added: []string{"spec", "taint", "value"},
	},
	// The specs of the last three kinds are immutable, so their Patches add to the metadata only.
	{
		apiVersion: "resource.k8s.io/v1beta1", kind: "ResourceClaimTemplate", name: "gpu",
		get: reader(resourcev1beta1.GetResourceClaimTemplate, func(c *resourcev1beta1.ResourceClaimTemplate) (metav1.ObjectMetaOutput, pulumi.Output) {
			return c.Metadata, c.Spec.Spec().Devices().Requests().Index(first).AllocationMode()
		}),
		want: "ExactCount", // the server's default
		patch: func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error) {
			return resourcev1beta1.NewResourceClaimTemplatePatch(ctx, "patch", &resourcev1beta1.ResourceClaimTemplatePatchArgs{Metadata: metadata})
		},
	},
	{
		apiVersion: "storage.k8s.io/v1beta1", kind: "VolumeAttributesClass", name: "fast", clusterScoped: true,
		get: reader(storagev1beta1.GetVolumeAttributesClass, func(c *storagev1beta1.VolumeAttributesClass) (metav1.ObjectMetaOutput, pulumi.Output) {
			return c.Metadata, c.DriverName
		}),
		want: "disk.example.com",
		patch: func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error) {
			return storagev1beta1.NewVolumeAttributesClassPatch(ctx, "patch", &storagev1beta1.VolumeAttributesClassPatchArgs{Metadata: metadata})
		},
	},
	{
		apiVersion: "networking.k8s.io/v1", kind: "ServiceCIDR", name: "extra", clusterScoped: true,
		get: reader(networkingv1.GetServiceCIDR, func(c *networkingv1.ServiceCIDR) (metav1.ObjectMetaOutput, pulumi.Output) {
			return c.Metadata, c.Spec.Cidrs().Index(first)
		}),
		want: "10.200.0.0/24",
		patch: func(ctx *pulumi.Context, metadata metav1.ObjectMetaPatchArgs) (pulumi.Resource, error) {
			return networkingv1.NewServiceCIDRPatch(ctx, "patch", &networkingv1.ServiceCIDRPatchArgs{Metadata: metadata})
		},
	},
}
