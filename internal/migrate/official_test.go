package migrate

import (
	"encoding/json"
	"os"
	"testing"
)

func TestPluginVersionIsTheLibrarys(t *testing.T) {
	data, err := os.ReadFile("../../sdk/pulumi-plugin.json")
	must(t, err)
	var plugin struct{ Version string }
	must(t, json.Unmarshal(data, &plugin))
	if pluginVersion != "v"+plugin.Version {
		t.Errorf("pluginVersion is %s, but sdk/pulumi-plugin.json names %s", pluginVersion, plugin.Version)
	}
}
