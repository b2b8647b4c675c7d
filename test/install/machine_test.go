package install_test

import (
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/test/internal/user"
)

const (
	checkout   = "../.."
	modulePath = "github.com/featherkube/kubernetes"
	command    = modulePath + "/cmd/featherkube"
	release    = "v0.1.0"
)

// A machine has an empty folder, and a module cache, a GOBIN and git settings that end with the test.
type machine struct {
	user.Shell
	bin string
	// downloads serves what the real module cache holds, as a proxy. Nothing writes to it.
	downloads string
}

func newMachine(t *testing.T) *machine {
	t.Helper()
	here := user.Shell{Dir: checkout}
	here.Run(t, "go", "mod", "download")
	home := t.TempDir()
	m := &machine{
		bin:       filepath.Join(home, "bin"),
		downloads: fileURL(filepath.Join(here.Run(t, "go", "env", "GOMODCACHE"), "cache", "download")),
	}
	m.Shell = user.Shell{Dir: t.TempDir(), Env: []string{
		"GOMODCACHE=" + filepath.Join(home, "mod"),
		"GOBIN=" + m.bin,
		"GOPROXY=" + m.downloads,
		"GOSUMDB=off",
		"GOPRIVATE=", "GONOPROXY=", "GOWORK=off",
		// With -trimpath, every module cache and vendor folder shares one compilation of the Pulumi SDK. The
		// other settings are those of the engine's build, which has compiled much of it already.
		"GOFLAGS=-modcacherw -buildvcs=false -trimpath '-gcflags=all=-l -dwarf=false' -ldflags=-s",
		"CGO_ENABLED=0",
		"GIT_CONFIG_GLOBAL=" + filepath.Join(home, "gitconfig"),
		"GIT_CONFIG_NOSYSTEM=1",
		"GIT_ALLOW_PROTOCOL=file",
	}}
	return m
}

// tidy alone may use the machine's proxy, since it also wants what the tests of dependencies import.
func (m *machine) tidy(t *testing.T) {
	t.Helper()
	m.With("GOPROXY="+m.downloads+","+user.Shell{}.Run(t, "go", "env", "GOPROXY")).Run(t, "go", "mod", "tidy")
}

func fileURL(path string) string {
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/")}).String()
}

func abs(t *testing.T, path string) string {
	t.Helper()
	path, err := filepath.Abs(path)
	must(t, err)
	return path
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
