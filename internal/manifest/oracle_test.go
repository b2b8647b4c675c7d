package manifest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	kubeyaml "sigs.k8s.io/yaml"
)

// kubectl returns what kubectl makes of one YAML document, as JSON and as a value.
func kubectl(t testing.TB, text string) ([]byte, any, error) {
	t.Helper()
	data, err := kubeyaml.YAMLToJSON([]byte(text))
	if err != nil {
		return nil, nil, err
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	var v any
	if err := decoder.Decode(&v); err != nil {
		t.Fatal(err)
	}
	return data, withKubernetesNumbers(v), nil
}

func withKubernetesNumbers(v any) any {
	switch v := v.(type) {
	case json.Number:
		if i, err := v.Int64(); err == nil {
			return i
		}
		f, _ := v.Float64()
		return f
	case []any:
		for i := range v {
			v[i] = withKubernetesNumbers(v[i])
		}
	case map[string]any:
		for k := range v {
			v[k] = withKubernetesNumbers(v[k])
		}
	}
	return v
}

// agrees checks that a document means to us what it means to kubectl, and so does its JSON.
// It reports whether kubectl accepts the document.
func agrees(t *testing.T, text string) bool {
	t.Helper()
	data, want, refusal := kubectl(t, text)
	if refusal != nil {
		if objects, err := Parse("f", []byte(text)); err == nil {
			t.Errorf("%q: got %s, but kubectl says %v", text, outcome(objects, nil), refusal)
		}
		return false
	}
	for _, input := range []string{text, string(data)} {
		objects, err := Parse("f", []byte(input))
		if err != nil || len(objects) != 1 || !reflect.DeepEqual(objects[0].Value(), want) {
			t.Errorf("%.500q:\ngot  %.500s\nwant %.500s", input, outcome(objects, err), data)
		}
	}
	return true
}

func pick(r *rand.Rand, choices []string) string { return choices[r.IntN(len(choices))] }

var (
	words = strings.Fields(`y Y yes Yes YES yEs n N no No NO on On ON off Off OFF true True TRUE tRue false False FALSE
		~ null Null NULL nUll = .inf -.Inf +.INF .nan .NaN inf NaN 0644 0o644 0888 1e3 1.0 -0.0 1_000 0x1p-2 1:30 100m 1Gi
		2001-01-02 2001-01-02T03:04:05Z 9223372036854775807 9223372036854775808 -9223372036854775809
		18446744073709551616 9007199254740993 1.2345678901234567e18 1e21 1e999 0xFFFFFFFFFFFFFFFF 1.2.3`)
	pieces = strings.Fields(`0 0 1 1 7 8 9 12 . . _ - + e E 0x 0o 0b 0X f : Z`)
	forms  = []string{"%s", "%s", "%s", "%s", "'%s'", `"%s"`, "!!str %s", "!!int %s", "!!float %s", "!!bool '%s'", "!!null %s", "!Ref %s"}
)

func randomScalar(r *rand.Rand) string {
	text := pick(r, words)
	if r.IntN(3) > 0 {
		text = ""
		for range 1 + r.IntN(5) {
			text += pick(r, pieces)
		}
	}
	return fmt.Sprintf(pick(r, forms), text)
}

func TestScalarsMeanWhatTheyMeanToKubectl(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	infinite := regexp.MustCompile(`\.(inf|nan)"`)
	for range 10_000 {
		scalar := randomScalar(r)
		agrees(t, "a: "+scalar+"\n")
		// kubectl names an infinite key ".inf", whatever was written; we refuse it.
		if data, _, _ := kubectl(t, "a:\n  "+scalar+": b\n"); !infinite.Match(data) {
			agrees(t, "a:\n  "+scalar+": b\n")
		}
	}
}

// A generator writes flow-style documents with anchors, aliases and merges.
type generator struct {
	*rand.Rand
	maps []string // aliases of the maps so far
}

func (g *generator) value(depth int) string {
	switch n := g.IntN(6); {
	case depth == 0 || n < 2:
		return pick(g.Rand, []string{"a", "yes", "010", "1.5", "null", "''", "!!binary aGk="})
	case n == 2:
		return "[" + g.value(depth-1) + ", " + g.value(depth-1) + "]"
	}
	return g.mapOrAlias(depth)
}

func (g *generator) mapOrAlias(depth int) string {
	if len(g.maps) > 0 && g.IntN(2) == 0 {
		return pick(g.Rand, g.maps) + " "
	}
	var fields []string
	for _, i := range g.Perm(6)[:g.IntN(5)] {
		switch {
		case i < 4 || depth == 0:
			fields = append(fields, fmt.Sprintf("k%d: %s", i, g.value(max(depth-1, 0))))
		case i == 4:
			fields = append(fields, "<<: "+g.mapOrAlias(depth-1))
		default:
			fields = append(fields, "<<: ["+g.mapOrAlias(depth-1)+", "+g.mapOrAlias(depth-1)+"]")
		}
	}
	name := fmt.Sprint("m", len(g.maps))
	g.maps = append(g.maps, "*"+name)
	return "&" + name + " {" + strings.Join(fields, ", ") + "}"
}

func TestMergesMeanWhatTheyMeanToKubectl(t *testing.T) {
	for seed := range uint64(1000) {
		g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
		if text := g.mapOrAlias(3) + "\n"; !agrees(t, text) {
			t.Errorf("kubectl refuses %s", text)
		}
	}
}

// corpus returns a folder of third-party manifests that is kept beside the repository.
func corpus(t testing.TB, folder string) string {
	t.Helper()
	dir := filepath.Join("../../../shared/corpus", folder)
	if _, err := os.Stat(dir); err != nil {
		t.Skip("no corpus beside the repository")
	}
	return dir
}

func TestCorpus(t *testing.T) {
	dir := corpus(t, "")
	objects, err := Read([]string{dir}, nil)
	if err != nil {
		t.Fatal(err)
	}
	got := map[string][]any{}
	for _, n := range objects {
		got[n.Pos.File] = append(got[n.Pos.File], n.Value())
	}
	err = filepath.WalkDir(dir, func(path string, _ fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" {
			return err
		}
		data, err := os.ReadFile(path)
		if want := kubectlObjects(t, string(data)); len(want) == 0 || !reflect.DeepEqual(got[path], want) {
			t.Errorf("%s: our %d objects differ from kubectl's %d", path, len(got[path]), len(want))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func kubectlObjects(t *testing.T, text string) (objects []any) {
	t.Helper()
	for _, document := range regexp.MustCompile(`(?m)^---.*`).Split(strings.TrimSuffix(text, "\n")+"\n", -1) {
		_, v, err := kubectl(t, document)
		if err != nil {
			t.Fatal(err)
		}
		object, _ := v.(map[string]any)
		if items, ok := object["items"].([]any); ok {
			objects = append(objects, items...)
		} else if v != nil {
			objects = append(objects, v)
		}
	}
	return objects
}
