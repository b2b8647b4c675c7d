package tree_test

import (
	"os"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/featherkube/kubernetes/internal/gen/tree"
)

func TestOnlyGeneratedFilesChange(t *testing.T) {
	dir := t.TempDir()
	generated := &fstest.MapFile{Data: []byte("# old\n")}
	if err := os.CopyFS(dir, fstest.MapFS{
		"a/changed": generated, "a/same": {Data: []byte("# new\r\n")}, "a/mine": {Data: []byte("mine")},
		"b/c/gone": generated, "vendor/copy": generated,
	}); err != nil {
		t.Fatal(err)
	}
	content := []byte("# new\n")
	files := tree.Files{"a/changed": content, "a/same": content, "d/added": content}
	plan, err := tree.Compare(dir, "#", files)
	if err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(plan.Write, []string{"a/changed", "d/added"}) || !slices.Equal(plan.Remove, []string{"b/c/gone"}) {
		t.Errorf("the plan writes %q and removes %q", plan.Write, plan.Remove)
	}
	if err := plan.Apply(); err != nil {
		t.Fatal(err)
	}
	if again, err := tree.Compare(dir, "#", files); err != nil || again.Stale() != nil {
		t.Errorf("a second run gives %+v, %v", again, err)
	}
	if err := fstest.TestFS(os.DirFS(dir), "a/mine", "vendor/copy"); err != nil {
		t.Error(err)
	}
	if _, err := os.Stat(dir + "/b"); err == nil {
		t.Error("an emptied folder is left")
	}
}
