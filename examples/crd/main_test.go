package main

import (
	"errors"
	"os/exec"
	"testing"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func TestBackupWaitsForItsDefinition(t *testing.T) {
	stack := kubetest.Up(t, deploy, kubetest.Config("keep", "30"))
	definition := stack.Resource(t, "CustomResourceDefinition", "backups.storage.example.com")
	if !stack.Resource(t, "Backup", "orders").DependsOn(definition) {
		t.Error("the Backup does not wait for its CRD")
	}
}

func TestSchemaIsChecked(t *testing.T) {
	_, err := kubetest.TryPreview(deploy, kubetest.Config("keep", "365"))
	if refusal, ok := errors.AsType[*kubernetes.CheckError](err); !ok || refusal.Mistakes[0].Path != "spec.keep" {
		t.Errorf("got %v, want a mistake in spec.keep", err)
	}
}

func TestGeneratedCodeIsCurrent(t *testing.T) {
	const command = "github.com/featherkube/kubernetes/cmd/featherkube"
	check := exec.CommandContext(t.Context(), "go", "run", command, "crd", "--check", "-o", "crds", "backups.yaml")
	if out, err := check.CombinedOutput(); err != nil {
		t.Errorf("run go generate: %v\n%s", err, out)
	}
}
