package sdk_test

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/sdk/kubetest"
	frozenv1 "github.com/featherkube/kubernetes/sdk/testdata/contract1/frozen.example.com/v1"
)

// The package in testdata stands for those in users' repositories. Never generate it again: it must compile and
// work as it is for as long as SupportsVersion1 exists.
func TestCodeForTheFirstContractStillRuns(t *testing.T) {
	gear := func(size int) pulumi.RunFunc {
		return func(ctx *pulumi.Context) error {
			g, err := frozenv1.NewGear(ctx, "gear", &frozenv1.GearArgs{Spec: frozenv1.GearSpecArgs{
				Size: pulumi.Int(size),
				Teeth: frozenv1.GearSpecTeethArray{
					frozenv1.GearSpecTeethArgs{Cut: frozenv1.GearSpecTeethCutSpur, OtherFields: map[string]any{"pitch": "fine"}},
				},
			}})
			if err == nil {
				ctx.Export("pitch", g.Spec.Teeth().Index(pulumi.Int(0)).OtherFields().MapIndex(pulumi.String("pitch")))
			}
			return err
		}
	}
	if got := kubetest.As[string](t, kubetest.Up(t, gear(9)).Export(t, "pitch")); got != "fine" {
		t.Errorf("got the pitch %q", got)
	}
	if _, err := kubetest.TryUp(gear(10)); err == nil || !strings.Contains(err.Error(), "spec.size") {
		t.Errorf("got %v, want a mistake in spec.size", err)
	}
}
