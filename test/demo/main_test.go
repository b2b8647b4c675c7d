package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestDemo(t *testing.T) {
	var out strings.Builder
	if err := run(t.Context(), filepath.Join(t.TempDir(), "demo"), &out); err != nil {
		t.Fatal(err)
	}
	resources, files, _ := strings.Cut(out.String(), "Manifests:\n")
	var manifests strings.Builder
	for file := range strings.Lines(files) {
		text, err := os.ReadFile(strings.TrimSpace(file))
		if err != nil {
			t.Fatal(err)
		}
		manifests.Write(text)
	}
	for _, kind := range []string{
		"Deployment", "Service", "Secret", "DeviceTaintRule", "ResourceClaimTemplate", "VolumeAttributesClass", "ServiceCIDR",
	} {
		if !strings.Contains(resources, ":"+kind+" ") {
			t.Errorf("no %s among the resources:\n%s", kind, resources)
		}
		if !strings.Contains(manifests.String(), "\nkind: "+kind+"\n") {
			t.Errorf("no %s among the manifests:\n%s", kind, files)
		}
	}
}
