package main

import (
	"strings"
	"testing"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	storagev1 "github.com/featherkube/kubernetes/storage/v1"
)

func TestClaimHasTheSpeedOfItsTier(t *testing.T) {
	for tier, want := range map[string]string{"standard": "3000", "fast": "16000"} {
		stack := kubetest.Up(t, deploy, kubetest.Config("tier", tier))
		claim := kubetest.Get[corev1.PersistentVolumeClaimType](t, stack, "data")
		class := kubetest.Get[storagev1.VolumeAttributesClassType](t, stack, *claim.Spec.VolumeAttributesClassName)
		if got := class.Parameters["iops"]; got != want {
			t.Errorf("%s: got %s IOPS, want %s", tier, got, want)
		}
	}
}

func TestUnknownTierIsRefused(t *testing.T) {
	_, err := kubetest.TryPreview(deploy, kubetest.Config("tier", "gold"))
	if err == nil || !strings.Contains(err.Error(), `the tier is "gold"`) {
		t.Errorf("got %v, want an error that names the tier", err)
	}
}
