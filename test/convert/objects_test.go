package convert

import (
	"bufio"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/featherkube/kubernetes/test/internal/user"
)

// readObjects reads a file with Kubernetes' own library, and leaves out what a cluster sets.
func readObjects(t *testing.T, file string) (objects []any) {
	t.Helper()
	documents := yaml.NewYAMLReader(bufio.NewReader(strings.NewReader(user.Read(t, file))))
	for {
		document, err := documents.Read()
		if errors.Is(err, io.EOF) {
			break
		}
		var object map[string]any
		if err := errors.Join(err, json.Unmarshal(must(yaml.ToJSON(document)), &object)); err != nil {
			t.Fatal(err)
		}
		if object["kind"] == "List" {
			objects = append(objects, object["items"].([]any)...)
		} else if object != nil {
			objects = append(objects, object)
		}
	}
	for _, object := range objects {
		object := object.(map[string]any)
		metadata, _ := object["metadata"].(map[string]any)
		delete(object, "status")
		for key := range strings.FieldsSeq("uid resourceVersion generation selfLink managedFields creationTimestamp deletionTimestamp deletionGracePeriodSeconds") {
			delete(metadata, key)
		}
		if len(metadata) == 0 {
			delete(object, "metadata")
		}
	}
	return objects
}

// canonical removes the differences that mean nothing to the provider: nulls in maps, underscores in its own keys,
// and whether a quantity is in quotes.
func canonical(value any, key string) any {
	switch value := value.(type) {
	case []any:
		items := make([]any, len(value))
		for i, item := range value {
			items[i] = canonical(item, "")
		}
		return items
	case map[string]any:
		fields := map[string]any{}
		for k, v := range value {
			if n, ok := v.(float64); ok && slices.Contains([]string{"limits", "requests"}, key) {
				v = fmt.Sprint(n)
			}
			if strings.HasPrefix(k, "x_kubernetes_") {
				k = strings.ReplaceAll(k, "_", "-")
			}
			if v != nil {
				fields[k] = canonical(v, k)
			}
		}
		return fields
	}
	return value
}

// sorted returns each object as canonical JSON, since resources register in any order.
func sorted(objects []any) (texts []string) {
	for _, object := range objects {
		texts = append(texts, string(must(json.MarshalIndent(canonical(object, ""), "", " "))))
	}
	slices.Sort(texts)
	return texts
}

// wantRegistered checks that each function registers the objects of its file.
func (d *driver) wantRegistered(t *testing.T, files, config map[string]string) {
	t.Helper()
	var got map[string]struct {
		Objects []any
		Error   string
	}
	d.run(t, job{Funcs: slices.Collect(maps.Keys(files)), Config: config}, &got)
	count := 0
	for name, file := range files {
		want := readObjects(t, file)
		count += len(want)
		if got[name].Error != "" {
			t.Errorf("%s: %s", file, got[name].Error)
		} else if diff := cmp.Diff(strings.Join(sorted(want), "\n"), strings.Join(sorted(got[name].Objects), "\n")); diff != "" {
			t.Errorf("%s (-file +registered):\n%s", file, diff)
		}
	}
	t.Logf("%d files, %d objects", len(files), count)
}
