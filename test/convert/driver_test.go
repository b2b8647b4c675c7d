// Package convert tests what "featherkube convert" prints, by compiling and running it.
package convert

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/test/internal/user"
)

const driverPath = "github.com/featherkube/kubernetes/test/convert/testdata/driver"

// A driver is one program with many converted functions in it, since each link takes seconds.
type driver struct {
	dir   string // holds the files that are laid over testdata/driver
	funcs []string
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// add converts a file, and returns the name of its function.
func (d *driver) add(t *testing.T, file string, flags ...string) string {
	t.Helper()
	name := fmt.Sprint("F", len(d.funcs))
	source, _ := user.Featherkube(t, append([]string{"convert", "--package", "converted", "--func", name, file}, flags...)...)
	if formatted, err := format.Source([]byte(source)); err != nil || source != string(formatted) {
		t.Errorf("%s: the source is not as gofmt leaves it: %v", file, err)
	}
	user.Write(t, filepath.Join(d.dir, "converted", name+".go"), source)
	d.funcs = append(d.funcs, name)
	return name
}

// addCRDs generates packages, and returns the flags that make convert use them.
func (d *driver) addCRDs(t *testing.T, input string) []string {
	t.Helper()
	user.Featherkube(t, "crd", "-o", filepath.Join(d.dir, filepath.Base(input)), "--import-path", driverPath+"/"+filepath.Base(input), input)
	return []string{"--crd", input, "--crd-package", driverPath + "/" + filepath.Base(input)}
}

func (d *driver) build(t *testing.T) {
	t.Helper()
	all := "package converted\nimport \"github.com/pulumi/pulumi/sdk/v3/go/pulumi\"\n" +
		"var All = map[string]func(*pulumi.Context, ...pulumi.ResourceOption) error{\n"
	for _, name := range d.funcs {
		all += fmt.Sprintf("%q: %[1]s,\n", name)
	}
	user.Write(t, filepath.Join(d.dir, "converted", "all.go"), all+"}\n")

	replace := map[string]string{}
	if err := fs.WalkDir(os.DirFS(d.dir), ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(path, ".go") {
			replace[filepath.Join("testdata/driver", path)] = filepath.Join(d.dir, path)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	overlay := filepath.Join(d.dir, "overlay.json")
	user.Write(t, overlay, string(must(json.Marshal(map[string]any{"Replace": replace}))))
	user.Shell{}.Run(t, "go", "build", "-overlay", overlay, "-ldflags=-w", "-o", filepath.Join(d.dir, "driver"), "./testdata/driver")
}

// A job is what testdata/driver reads.
type job struct {
	Funcs      []string
	Config     map[string]string
	Dir        string
	Kubeconfig string
	SkipAwait  bool
}

func (d *driver) run(t *testing.T, j job, result any) {
	t.Helper()
	cmd := user.Shell{}.Command(t, filepath.Join(d.dir, "driver"))
	cmd.Stdin = bytes.NewReader(must(json.Marshal(j)))
	if err := json.Unmarshal([]byte(user.Output(t, cmd)), result); err != nil {
		t.Fatal(err)
	}
}
