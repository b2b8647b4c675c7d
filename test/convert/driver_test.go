// Package convert tests what "featherkube convert" prints, by compiling and running it.
package convert

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/cli"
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

func featherkube(args ...string) (stdout []byte, err error) {
	var out, stderr bytes.Buffer
	if cli.Run(args, nil, &out, &stderr) != 0 {
		return nil, errors.New(stderr.String())
	}
	return out.Bytes(), nil
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, content, 0o600)); err != nil {
		t.Fatal(err)
	}
}

// add converts a file, and returns the name of its function.
func (d *driver) add(t *testing.T, file string, flags ...string) string {
	t.Helper()
	name := fmt.Sprint("F", len(d.funcs))
	source, err := featherkube(append([]string{"convert", "--package", "converted", "--func", name, file}, flags...)...)
	if err != nil {
		t.Fatal(err)
	}
	if formatted, err := format.Source(source); err != nil || !bytes.Equal(source, formatted) {
		t.Errorf("%s: the source is not as gofmt leaves it: %v", file, err)
	}
	write(t, filepath.Join(d.dir, "converted", name+".go"), source)
	d.funcs = append(d.funcs, name)
	return name
}

// addCRDs generates packages, and returns the flags that make convert use them.
func (d *driver) addCRDs(t *testing.T, input string) []string {
	t.Helper()
	if _, err := featherkube("crd", "-o", filepath.Join(d.dir, filepath.Base(input)), "--import-path", driverPath+"/"+filepath.Base(input), input); err != nil {
		t.Fatal(err)
	}
	return []string{"--crd", input, "--crd-package", driverPath + "/" + filepath.Base(input)}
}

func (d *driver) build(t *testing.T) {
	t.Helper()
	all := "package converted\nimport \"github.com/pulumi/pulumi/sdk/v3/go/pulumi\"\n" +
		"var All = map[string]func(*pulumi.Context, ...pulumi.ResourceOption) error{\n"
	for _, name := range d.funcs {
		all += fmt.Sprintf("%q: %[1]s,\n", name)
	}
	write(t, filepath.Join(d.dir, "converted", "all.go"), []byte(all+"}\n"))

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
	write(t, overlay, must(json.Marshal(map[string]any{"Replace": replace})))
	output(t, exec.CommandContext(t.Context(), "go", "build", "-overlay", overlay, "-ldflags=-w", "-o", filepath.Join(d.dir, "driver"), "./testdata/driver"))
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
	cmd := exec.CommandContext(t.Context(), filepath.Join(d.dir, "driver"))
	cmd.Stdin = bytes.NewReader(must(json.Marshal(j)))
	if err := json.Unmarshal(output(t, cmd), result); err != nil {
		t.Fatal(err)
	}
}

func output(t *testing.T, cmd *exec.Cmd) []byte {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd, err, &stderr)
	}
	if stderr.Len() > 0 {
		t.Log(&stderr)
	}
	return out
}
