package manifest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	fsys := fstest.MapFS{}
	for name, content := range files {
		fsys[name] = &fstest.MapFile{Data: []byte(content)}
	}
	if err := os.CopyFS(".", fsys); err != nil {
		t.Fatal(err)
	}
}

func TestRead(t *testing.T) {
	inFolder(t, map[string]string{
		"first.txt": "a: 1", "d/b.yml": "a: 1\n---\na: 2", "d/a/deep.JSON": `{"a": 1}`, "d/c.yaml": "# empty",
		"d/README.md": "[", "d/.git/x.yaml": "[", "d/.x.yaml": "[", "elsewhere": "a: 1",
	})
	if err := errors.Join(os.Symlink("../elsewhere", "d/link.yaml"), os.Symlink(".", "d/loop.yaml"), os.Symlink("d", "e")); err != nil {
		t.Fatal(err)
	}
	objects, err := Read([]string{"first.txt", "-", "d", "./d/b.yml", "e", "-"}, strings.NewReader("\na: 1"))
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, n := range objects {
		got = append(got, n.Pos.String())
	}
	if want := []string{"first.txt:1", "<stdin>:2", "d/a/deep.JSON:1", "d/b.yml:1", "d/b.yml:3", "d/link.yaml:1"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// endless is an input that never ends.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return len(p), nil }

func TestReadReportsEveryFile(t *testing.T) {
	inFolder(t, map[string]string{"good.yaml": "a: 1", "bad.yaml": "a: 1\na: 2", "docs/README.md": ""})
	objects, err := Read([]string{"docs", "missing.yaml", "good.yaml", "bad.yaml", "-"}, endless{})
	want := `docs: this folder holds no .yaml, .yml or .json file
missing.yaml: no such file or directory
bad.yaml:2: the key "a" is given twice; the first is on line 1
<stdin>: this input is larger than the limit of 64 MiB; split it into several files`
	if objects != nil || !errors.Is(err, fs.ErrNotExist) || err.Error() != want {
		t.Errorf("got %v and\n%v\nwant\n%s", objects, err, want)
	}
}

func ExampleNode_Get() {
	objects, _ := Parse("pod.yaml", []byte("kind: Pod\nspec:\n  defaultMode: 0644\n"))
	mode := objects[0].Get("spec", "defaultMode")
	fmt.Println(objects[0].Get("kind").Str(), objects[0].Get("status", "phase") == nil)
	fmt.Println(mode.Pos.Errorf("%s is %s, %d", mode.Text, mode.Kind, mode.Int))
	// Output:
	// Pod true
	// pod.yaml:3: 0644 is an integer, 420
}

func BenchmarkReadPrometheusCRDs(b *testing.B) {
	dir := corpus(b, "crds/prometheus-operator")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := Read([]string{dir}, nil); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkParse(b *testing.B) {
	const object = `apiVersion: apps/v1
kind: Deployment
metadata: {name: web, labels: &labels {app: web}}
spec:
  replicas: 2
  selector: {matchLabels: *labels}
  template:
    metadata: {labels: *labels}
    spec:
      containers:
        - name: web
          image: nginx:1.27
          ports: [{containerPort: 80}]
`
	_, value, _ := kubectl(b, object)
	asJSON, _ := json.MarshalIndent(value, "", "\t")
	for _, format := range []struct{ name, text string }{{"YAML", object + "---\n"}, {"JSON", string(asJSON)}} {
		for _, n := range []int{1000, 10_000} {
			b.Run(fmt.Sprintf("%s/%d objects", format.name, n), func(b *testing.B) {
				data := []byte(strings.Repeat(format.text, n))
				b.SetBytes(int64(len(data)))
				b.ReportAllocs()
				for b.Loop() {
					if objects, err := Parse("f", data); len(objects) != n {
						b.Fatal(len(objects), err)
					}
				}
			})
		}
	}
}
