package atomicfs

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
)

const folder = "(folder)"

var before = map[string]string{".": folder, "a": folder, "a/gone": "old", "a/kept": "old", "empty": ""}

// changes makes a working directory that is as before says, and returns one change of each kind.
func changes(t *testing.T) []Change {
	t.Helper()
	t.Chdir(t.TempDir())
	old, fresh := []byte("old"), []byte("new")
	must(t, os.CopyFS(".", fstest.MapFS{"a/gone": {Data: old}, "a/kept": {Data: old}, "empty": {}}))
	return []Change{
		{"a/gone", old, nil}, {"a/kept", old, fresh}, {"b/c/made", nil, fresh}, {"empty", []byte{}, fresh}, {"last", nil, []byte{}},
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantFiles(t *testing.T, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	must(t, fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if got[name] = folder; err != nil || entry.IsDir() {
			return err
		}
		text, err := os.ReadFile(name)
		got[name] = string(text)
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func TestApply(t *testing.T) {
	must(t, Apply(changes(t)))
	wantFiles(t, map[string]string{
		".": folder, "a": folder, "a/kept": "new", "b": folder, "b/c": folder, "b/c/made": "new", "empty": "new", "last": "",
	})
}

func TestFailedRenameLosesNothing(t *testing.T) {
	for _, failing := range []string{"kept", "made", "empty", "last"} {
		t.Run(failing, func(t *testing.T) {
			err := apply(changes(t), func(from, to string) error {
				if filepath.Base(to) == failing {
					return fs.ErrPermission
				}
				return os.Rename(from, to)
			})
			if !errors.Is(err, fs.ErrPermission) || err.Error() != "nothing was written: permission denied" {
				t.Errorf("got %v", err)
			}
			wantFiles(t, before)
		})
	}
}

func TestFailedUndoNamesWhatStaysChanged(t *testing.T) {
	err := apply(changes(t), func(string, string) error { return fs.ErrPermission })
	if want := "permission denied\na/gone stays changed: permission denied"; err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestUnexpectedFileStopsEverything(t *testing.T) {
	for want, unexpected := range map[string]Change{
		"a exists already; move it away first": {"a", nil, []byte("new")},
		"empty was changed in the meantime":    {"empty", []byte("old"), []byte("new")},
		"lstat empty/below: not a directory":   {"empty/below", nil, []byte("new")},
	} {
		t.Run(want, func(t *testing.T) {
			if err := Apply(append(changes(t), unexpected)); err == nil || err.Error() != "nothing was written: "+want {
				t.Errorf("got %v", err)
			}
			wantFiles(t, before)
		})
	}
}
