// Package roundtrip tests package native against upstream's fixtures, which have every field of every kind set. This
// module runs it with the oldest k8s.io/api that is supported, and the test module with the newest.
package roundtrip

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/goobject"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	"github.com/featherkube/kubernetes/sdk/native"
)

// A Fixture is one of upstream's files.
type Fixture struct {
	Name   string
	Kind   schema.GroupVersionKind
	JSON   []byte
	Object runtime.Object
}

// Load reads the fixtures in a folder of a module that the running test's go.mod requires.
func Load(t *testing.T, scheme *runtime.Scheme, module, folder string) []Fixture {
	t.Helper()
	dir, err := exec.CommandContext(t.Context(), "go", "list", "-m", "-f", "{{.Dir}}", module).Output()
	check(t, err)
	paths, err := filepath.Glob(filepath.Join(strings.TrimSpace(string(dir)), folder, "*.json"))
	if len(paths) == 0 {
		t.Fatalf("%s has no fixtures in %s: %v", module, folder, err)
	}
	paths = slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, ".WatchEvent.json") }) // an envelope, with no kind
	fixtures := make([]Fixture, len(paths))
	for i, path := range paths {
		f := &fixtures[i]
		f.Name = strings.TrimSuffix(filepath.Base(path), ".json")
		f.JSON, err = os.ReadFile(path)
		check(t, err)
		var head runtime.TypeMeta
		check(t, json.Unmarshal(f.JSON, &head))
		f.Kind = head.GroupVersionKind()
		f.Object, err = scheme.New(f.Kind)
		check(t, err)
		check(t, json.Unmarshal(f.JSON, f.Object))
	}
	return fixtures
}

// Objects checks that each fixture is sent as its JSON is, with no help from its TypeMeta, both whole and as a patch,
// and that what is sent decodes as the fixture again.
func Objects(t *testing.T, fixtures []Fixture) {
	for _, f := range fixtures {
		t.Run(f.Name, func(t *testing.T) {
			var want map[string]any
			check(t, json.Unmarshal(f.JSON, &want))
			delete(want, "status")
			if f.Kind.Kind == "StorageVersion" { // its spec has no field that could be set
				delete(want, "spec")
			}
			object := f.Object.DeepCopyObject()
			if gv, _, _ := goobject.Builtin(reflect.TypeOf(object)); gv != model.Meta { // these are in every group
				object.GetObjectKind().SetGroupVersionKind(schema.GroupVersionKind{})
			}
			metadata, _ := want["metadata"].(map[string]any)
			for _, r := range register(t, object, metadata["name"] != nil) {
				sent := r.Input(t, "")
				if diff := cmp.Diff(want, kubetest.As[map[string]any](t, sent)); diff != "" {
					t.Errorf("%v (-fixture +sent):\n%s", r, diff)
				}
				back := reflect.New(reflect.TypeOf(object).Elem()).Interface()
				check(t, goobject.Decode(sent.Plain, back, true))
				wantEqual(t, withoutStatus(f.Object), back)
			}
		})
	}
	t.Logf("%d fixtures", len(fixtures))
}

func register(t *testing.T, object runtime.Object, alsoAsPatch bool) []*kubetest.Resource {
	stack := kubetest.Preview(t, func(ctx *pulumi.Context) error {
		_, err := native.New(ctx, "it", object)
		if err == nil && alsoAsPatch {
			_, err = native.NewPatch(ctx, "it", object)
		}
		return err
	}, kubetest.Config("featherkube:skipChecks", "true")) // the values are made from the fields' names
	if len(stack.Resources) == 0 {
		t.Fatal("nothing was registered")
	}
	return stack.Resources
}

// Through checks that a part of a fixture comes back the same from Args of the type A, by way of an output.
func Through[A pulumi.Input, T any](t *testing.T, part T) {
	t.Helper()
	args, err := native.Args[A](part)
	check(t, err)
	back, err := internals.UnsafeAwaitOutput(t.Context(), native.Value[T](pulumi.ToOutput(args)).ApplyT(func(v T) any { return v }))
	check(t, err)
	wantEqual(t, part, back.Value)
}

// Find returns the fixture of a Go type.
func Find[T runtime.Object](t *testing.T, fixtures []Fixture) (object T) {
	t.Helper()
	for _, f := range fixtures {
		if object, ok := f.Object.(T); ok {
			return object
		}
	}
	t.Fatalf("there is no fixture of %T", object)
	return object
}

func withoutStatus(object runtime.Object) runtime.Object {
	object = object.DeepCopyObject()
	if status := reflect.ValueOf(object).Elem().FieldByName("Status"); status.IsValid() {
		status.SetZero()
	}
	return object
}

// wantEqual compares JSON values, since raw fields keep the layout of the text that they were read from.
func wantEqual(t *testing.T, want, got any) {
	t.Helper()
	var trees [2]any
	for i, v := range []any{want, got} {
		data, err := json.Marshal(v)
		check(t, err)
		check(t, json.Unmarshal(data, &trees[i]))
	}
	if diff := cmp.Diff(trees[0], trees[1]); diff != "" || reflect.TypeOf(want) != reflect.TypeOf(got) {
		t.Errorf("%T came back as %T (-want +got):\n%s", want, got, diff)
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
