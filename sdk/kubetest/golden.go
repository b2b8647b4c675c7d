package kubetest

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/rogpeppe/go-internal/diff"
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
