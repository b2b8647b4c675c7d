package tree_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/featherkube/kubernetes/internal/gen/tree"
)

func contents(t *testing.T, dir string) map[string]string {
	t.Helper()
	found := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		text, _ := os.ReadFile(filepath.Join(dir, name)) // a folder has none
		found[name] = string(text)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func plan(t *testing.T, dir string, files tree.Files) *tree.Plan {
	t.Helper()
	p, err := tree.Compare(dir, "#", files)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestFailedApplyChangesNothing(t *testing.T) {
	for name, spoil := range map[string]func(dir string, p *tree.Plan) error{
		"while writing": func(dir string, _ *tree.Plan) error { return os.WriteFile(filepath.Join(dir, "z"), nil, 0o600) },
		"at the last removal": func(_ string, p *tree.Plan) error {
			p.Remove = append(p.Remove, "a/kept/below")
			return nil
		},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			if err := plan(t, dir, tree.Files{"a/kept": []byte("# old"), "a/gone": []byte("# old")}).Apply(); err != nil {
				t.Fatal(err)
			}
			p := plan(t, dir, tree.Files{"a/kept": []byte("# new"), "b/c/new": []byte("# new"), "z/new": []byte("# new")})
			if err := spoil(dir, p); err != nil {
				t.Fatal(err)
			}
			before := contents(t, dir)
			if p.Apply() == nil {
				t.Fatal("no error")
			}
			if diff := cmp.Diff(before, contents(t, dir)); diff != "" {
				t.Error(diff)
			}
		})
	}
}
