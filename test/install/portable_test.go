package install_test

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/mod/zip"

	"github.com/featherkube/kubernetes/test/internal/user"
)

// Compiling the Pulumi SDK for another system takes minutes, so that is left to make cross. This shows in seconds that
// every dependency has files for the system, and that our own code is the code that compiles on Linux.
func TestOtherSystemsGetTheSameCode(t *testing.T) {
	ours := func(goos string) []string {
		const format = `{{if and .Module .Module.Main}}{{.ImportPath}} {{.GoFiles}} {{.CgoFiles}} {{.Imports}}{{end}}`
		system := user.Shell{Dir: checkout, Env: []string{"GOOS=" + goos, "CGO_ENABLED=0"}}
		return slices.Sorted(strings.Lines(system.Run(t, "go", "list", "-deps", "-f", format, "./...") + "\n"))
	}
	linux := ours("linux")
	for _, goos := range []string{"darwin", "windows"} {
		if diff := cmp.Diff(linux, ours(goos)); diff != "" {
			t.Errorf("packages differ (-linux +%s):\n%s", goos, diff)
		}
	}
	for _, line := range linux {
		words := strings.Fields(strings.NewReplacer("[", "", "]", "").Replace(line))
		for _, word := range words[1:] {
			if word == "syscall" || strings.HasPrefix(word, "golang.org/x/sys/") {
				t.Errorf("%s imports %s, whose names differ between systems", words[0], word)
			}
		}
	}
}

func TestPathsArePortable(t *testing.T) {
	// CheckDir refuses characters and names that some system reserves, and paths that differ only in case.
	root := abs(t, checkout)
	files, err := zip.CheckDir(root)
	must(t, err)

	// Many Windows programs stop at 260 characters, of which the module cache's own path takes about 110.
	const limit = 150
	for _, file := range files.Valid {
		if name, _ := filepath.Rel(root, file); len(name) > limit {
			t.Errorf("%s has more than %d characters", name, limit)
		}
	}
}
