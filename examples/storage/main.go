// This program claims a volume whose speed can change while it is in use: a claim's StorageClass is fixed, but its
// VolumeAttributesClass is not. The cluster needs Kubernetes 1.34 and a CSI driver that can modify volumes.
package main

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	storagev1 "github.com/featherkube/kubernetes/storage/v1"
)

const driver = pulumi.String("disk.csi.example.com")

// iops has the operations per second of each tier.
var iops = map[string]string{"standard": "3000", "fast": "16000"}

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	tiers, err := newTiers(ctx)
	if err != nil {
		return err
	}
	name := config.Require(ctx, "tier")
	tier, ok := tiers[name]
	if !ok {
		return fmt.Errorf("the tier is %q; use standard or fast", name)
	}
	class, err := storagev1.NewStorageClass(ctx, "disk", &storagev1.StorageClassArgs{
		Provisioner:       driver,
		ReclaimPolicy:     corev1.PersistentVolumeReclaimRetain,
		VolumeBindingMode: storagev1.VolumeBindingWaitForFirstConsumer,
	})
	if err != nil {
		return err
	}
	// The claim is bound only when a pod uses it, so there is nothing to wait for.
	claim, err := corev1.NewPersistentVolumeClaim(ctx, "data", &corev1.PersistentVolumeClaimArgs{
		Spec: &corev1.PersistentVolumeClaimSpecArgs{
			AccessModes:               pulumi.StringArray{corev1.ReadWriteOnce},
			StorageClassName:          class.Metadata.Name(),
			VolumeAttributesClassName: tier.Metadata.Name(),
			Resources: &corev1.VolumeResourceRequirementsArgs{
				Requests: pulumi.StringMap{corev1.ResourceStorage: pulumi.String("100Gi")},
			},
		},
	}, kubernetes.SkipAwait())
	if err != nil {
		return err
	}
	ctx.Export("claim", claim.Metadata.Name())
	return nil
}

// newTiers declares every tier, since a class has to outlast the volumes that are moving away from it.
func newTiers(ctx *pulumi.Context) (map[string]*storagev1.VolumeAttributesClass, error) {
	tiers := map[string]*storagev1.VolumeAttributesClass{}
	for name, rate := range iops {
		tier, err := storagev1.NewVolumeAttributesClass(ctx, name, &storagev1.VolumeAttributesClassArgs{
			DriverName: driver,
			Parameters: pulumi.StringMap{"iops": pulumi.String(rate)},
		})
		if err != nil {
			return nil, err
		}
		tiers[name] = tier
	}
	return tiers, nil
}
