package utilities_test

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/utilities"
)

func TestGetEnvOrDefault(t *testing.T) {
	for _, c := range []struct {
		text   string
		parser func(string) any
		want   any
	}{
		{"", nil, ""},
		{"true", utilities.ParseEnvBool, true},
		{"yes", utilities.ParseEnvBool, nil},
		{"0x10", utilities.ParseEnvInt, 16},
		{"1.5", utilities.ParseEnvInt, nil},
		{"1.5", utilities.ParseEnvFloat, 1.5},
		{"a;b", utilities.ParseEnvStringArray, pulumi.StringArray{pulumi.String("a"), pulumi.String("b")}},
	} {
		t.Setenv("FEATHERKUBE_SET", c.text)
		if got := utilities.GetEnvOrDefault("default", c.parser, "FEATHERKUBE_UNSET", "FEATHERKUBE_SET"); !cmp.Equal(got, c.want) {
			t.Errorf("%q gave %#v, want %#v", c.text, got, c.want)
		}
	}
	if got := utilities.GetEnvOrDefault("default", nil, "FEATHERKUBE_UNSET"); got != "default" {
		t.Errorf("an unset variable gave %v", got)
	}
}

func TestVersions(t *testing.T) {
	if got, err := utilities.PkgVersion(); err != nil || got.String() != "4.0.0" {
		t.Errorf("PkgVersion returns %v, %v", got, err)
	}
	for want, opts := range map[string][]pulumi.ResourceOption{sdk.PluginVersion: nil, "4.1.0": {pulumi.Version("4.1.0")}} {
		if got, err := pulumi.NewResourceOptions(utilities.PkgResourceDefaultOpts(opts)...); err != nil || got.Version != want {
			t.Errorf("got %+v, %v; want the version %s", got, err, want)
		}
	}
}
