package parity

import (
	"testing"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/utilities"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/test/internal/stack"
)

func TestHarnessServesTheOfficialPluginVersion(t *testing.T) {
	opts, err := pulumi.NewResourceOptions(utilities.PkgResourceDefaultOpts(nil)...)
	if err != nil {
		t.Fatal(err)
	}
	if opts.Version != stack.OfficialPluginVersion {
		t.Errorf("the official SDK asks for plugin %s, but stack.OfficialPluginVersion is %s", opts.Version, stack.OfficialPluginVersion)
	}
}
