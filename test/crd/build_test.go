package crd

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/cli"
)

func featherkube(t *testing.T, args ...string) {
	t.Helper()
	var output strings.Builder
	if cli.Run(args, strings.NewReader(""), &output, &output) != 0 {
		t.Fatal(output.String())
	}
}

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func write(t *testing.T, file, text string) {
	t.Helper()
	if err := os.WriteFile(file, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

const userModule = "example.com/user"

// newModule returns the folder of a user's module that requires this checkout.
func newModule(t *testing.T) string {
	t.Helper()
	dir, checkout := t.TempDir(), must(filepath.Abs("../.."))(t)
	write(t, filepath.Join(dir, "go.mod"), string(must(os.ReadFile("../../go.mod"))(t)))
	write(t, filepath.Join(dir, "go.sum"), string(must(os.ReadFile("../../go.sum"))(t)))
	command(t, dir, "go", "mod", "edit", "-module", userModule,
		"-require", "github.com/featherkube/kubernetes@v0.0.0", "-replace", "github.com/featherkube/kubernetes="+checkout)
	return dir
}

func command(t *testing.T, dir, name string, args ...string) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	stdout, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %s: %v\n%.4000s", name, args, err, &stderr)
	}
	return stdout
}

func wantClean(t *testing.T, dir string) {
	t.Helper()
	command(t, dir, "go", "vet", "./...")
	if files := command(t, dir, "gofmt", "-l", "crds"); len(files) > 0 {
		t.Errorf("gofmt would change:\n%s", files)
	}
}

// Running the packages shows that no two register one element type.
func TestAwkwardSchemasBuildAndRun(t *testing.T) {
	dir := newModule(t)
	featherkube(t, "crd", "-o", filepath.Join(dir, "crds"), "testdata/awkward.yaml")
	featherkube(t, "crd", "-o", filepath.Join(dir, "crds/second"), "--kind", "oddity", "testdata/awkward.yaml")
	program := "package main\n"
	for pkg := range strings.FieldsSeq(string(command(t, dir, "go", "list", "./..."))) {
		program += "import _ \"" + pkg + "\"\n"
	}
	write(t, filepath.Join(dir, "main.go"), program+"func main() {}\n")
	wantClean(t, dir)
	command(t, dir, "go", "run", ".")
	command(t, dir, "go", "generate", "./...") // a description holds a directive that would fail
}
