package crd

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/test/internal/user"
)

func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

const userModule = "example.com/user"

// newModule returns a shell in a user's module that requires this checkout.
func newModule(t *testing.T) user.Shell {
	t.Helper()
	module, checkout := user.Shell{Dir: t.TempDir()}, must(filepath.Abs("../.."))(t)
	user.Write(t, filepath.Join(module.Dir, "go.mod"), user.Read(t, "../../go.mod"))
	user.Write(t, filepath.Join(module.Dir, "go.sum"), user.Read(t, "../../go.sum"))
	module.Run(t, "go", "mod", "edit", "-module", userModule,
		"-require", "github.com/featherkube/kubernetes@v0.0.0", "-replace", "github.com/featherkube/kubernetes="+checkout)
	return module
}

func wantClean(t *testing.T, module user.Shell) {
	t.Helper()
	module.Run(t, "go", "vet", "./...")
	if files := module.Run(t, "gofmt", "-l", "crds"); len(files) > 0 {
		t.Errorf("gofmt would change:\n%s", files)
	}
}

// Running the packages shows that no two register one element type.
func TestAwkwardSchemasBuildAndRun(t *testing.T) {
	module := newModule(t)
	user.Featherkube(t, "crd", "-o", filepath.Join(module.Dir, "crds"), "testdata/awkward.yaml")
	user.Featherkube(t, "crd", "-o", filepath.Join(module.Dir, "crds/second"), "--kind", "oddity", "testdata/awkward.yaml")
	program := "package main\n"
	for pkg := range strings.FieldsSeq(module.Run(t, "go", "list", "./...")) {
		program += "import _ \"" + pkg + "\"\n"
	}
	user.Write(t, filepath.Join(module.Dir, "main.go"), program+"func main() {}\n")
	wantClean(t, module)
	module.Run(t, "go", "run", ".")
	module.Run(t, "go", "generate", "./...") // a description holds a directive that would fail
}
