package kubetest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/rogpeppe/go-internal/diff"
	"go.yaml.in/yaml/v3"

	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// updateVariable is not a flag, because go test ./... fails for each package that does not define a flag.
const updateVariable = "KUBETEST_UPDATE"

// YAML returns what the program sends to Kubernetes, a document for each object, sorted by kind, namespace and name.
//
// Names and namespaces are filled in, and nothing else is. Secret values read "[secret]", and unknown ones
// "[unknown]". A patch has a kind that ends in Patch. A Helm release, a helm/v4 chart and a kustomize/v2 directory
// each have a document with their inputs as its spec.
func (s *Stack) YAML() string { return join(s.documents()) }

// Golden fails the test, with a diff for each object, unless [Stack.YAML] has the same content as a file. Comments,
// layout and order in the file do not count.
//
// If the environment variable KUBETEST_UPDATE is 1, it writes the file instead of failing.
func (s *Stack) Golden(t T, path string) {
	t.Helper()
	got := s.documents()
	want, err := readGolden(path)
	differences := compare(want, got)
	update, _ := strconv.ParseBool(os.Getenv(updateVariable))
	switch {
	case err == nil && differences == "":
	case update:
		check(t, os.MkdirAll(filepath.Dir(path), 0o777))
		check(t, os.WriteFile(path, []byte(join(got)), 0o666))
	case errors.Is(err, fs.ErrNotExist):
		t.Errorf("%s does not exist; write it with %s=1 go test", path, updateVariable)
	case err != nil:
		t.Errorf("%v", err)
	default:
		t.Errorf("the program's objects (+) differ from %s (-); accept them with %s=1 go test\n%s", path, updateVariable, differences)
	}
}

// A document is one object in the form in which it is written and compared.
type document struct{ title, yaml string }

func newDocument(o object) document {
	var b bytes.Buffer
	encoder := yaml.NewEncoder(&b)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	_ = encoder.Encode(rebuild(plain(o), quote)) // a plain tree always has a YAML form
	return document{text(o, "kind") + " " + idOf(o), b.String()}
}

// quote marks the text that the YAML library would write so that it reads back as something else.
func quote(v any) any {
	switch v := v.(type) {
	case string:
		if v == "<<" || strings.TrimLeftFunc(v, unicode.IsSpace) != v {
			return quoted(v)
		}
	case object:
		entries := make(map[any]any, len(v))
		for key, value := range v {
			entries[quote(key)] = value
		}
		return entries
	}
	return v
}

type quoted string

func (q quoted) MarshalYAML() (any, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: string(q)}, nil
}

func sortDocuments(documents []document) []document {
	slices.SortFunc(documents, func(a, b document) int { return cmp.Or(cmp.Compare(a.title, b.title), cmp.Compare(a.yaml, b.yaml)) })
	return documents
}

func join(documents []document) string {
	texts := make([]string, len(documents))
	for i, d := range documents {
		texts[i] = d.yaml
	}
	return strings.Join(texts, "---\n")
}

func (s *Stack) documents() []document {
	var documents []document
	for _, r := range s.Resources {
		if o := r.manifest(); o != nil {
			documents = append(documents, newDocument(o))
		}
	}
	return sortDocuments(documents)
}

// manifest returns the masked form of what a resource sends, or nil if it has no document.
func (r *Resource) manifest() object {
	switch {
	case r.Request == nil || !strings.HasPrefix(r.Type, tokenPrefix):
		return nil
	case r.isObject() && r.sent != nil:
		o := goobject.KubernetesKeys(mask(r.exposable())).(object)
		o["kind"] = r.kind()
		return o
	case r.Type == releaseToken || r.Request.GetRemote() && r.groupVersion().Group != "yaml":
		spec := maps.Clone(r.inputs)
		delete(spec, "compat") // a constant of the SDKs
		return object{"apiVersion": r.groupVersion().APIVersion(), "kind": r.kind(), "metadata": object{"name": r.Name}, "spec": mask(spec)}
	}
	return nil
}

// exposable returns the object that was sent, with the secret marks where a reader needs them.
func (r *Resource) exposable() object {
	o := clone(r.sent)
	// The children of a YAML component lose the marks of the text or the objects that they came from.
	if p := r.Parent; p != nil && p.Request.GetRemote() && hasSecret([]any{p.inputs["yaml"], p.inputs["objs"]}) {
		metadata, _ := at(o, "metadata").(object)
		hideEntries(o, "apiVersion", "kind", "metadata")
		hideEntries(metadata, "name", "namespace")
	}
	// A Secret's data is secret as a whole, but its keys are what other objects refer to.
	for _, key := range []string{"data", "stringData"} {
		if data, ok := at(o, key).(object); ok && r.isSecret() {
			hideEntries(data)
			o[key] = data
		}
	}
	return o
}

func hideEntries(o object, except ...string) {
	for key, value := range o {
		if !slices.Contains(except, key) {
			o[key] = hide(value)
		}
	}
}

func mask(o object) any {
	return rebuild(o, func(v any) any {
		switch v.(type) {
		case secret:
			return secretMask
		case unknown:
			return unknownMask
		}
		return v
	})
}

func readGolden(path string) ([]document, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	objects, err := parse(path, data, nil)
	documents := make([]document, len(objects))
	for i, o := range objects {
		documents[i] = newDocument(o)
	}
	return sortDocuments(documents), err
}

// compare returns a unified diff for each title under which the documents differ.
func compare(want, got []document) string {
	sides := map[string][2][]document{}
	for side, documents := range [][]document{want, got} {
		for _, d := range documents {
			both := sides[d.title]
			both[side] = append(both[side], d)
			sides[d.title] = both
		}
	}
	var b strings.Builder
	for _, title := range slices.Sorted(maps.Keys(sides)) {
		unified := diff.Diff("", []byte(join(sides[title][0])), "", []byte(join(sides[title][1])))
		if _, hunks, differ := strings.Cut(string(unified), "\n@@"); differ {
			fmt.Fprintf(&b, "\n%s\n@@%s", title, hunks)
		}
	}
	return b.String()
}
