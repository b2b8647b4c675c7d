package install_test

import (
	"bytes"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const (
	checkout   = "../.."
	modulePath = "github.com/featherkube/kubernetes"
	command    = modulePath + "/cmd/featherkube"
	release    = "v0.1.0"
)

// A shell runs commands in a folder, with additions to the environment.
type shell struct {
	dir string
	env []string
}

func (s shell) with(env ...string) shell { return shell{s.dir, slices.Concat(s.env, env)} }

// run returns the command's standard output, or fails the test.
func (s shell) run(t *testing.T, name string, args ...string) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir, cmd.Stderr = s.dir, &stderr
	cmd.Env = append(cmd.Environ(), s.env...)
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// A user has an empty folder, and a module cache, a GOBIN and git settings that end with the test.
type user struct {
	shell
	bin string
	// downloads serves what the real module cache holds, as a proxy. Nothing writes to it.
	downloads string
}

func newUser(t *testing.T) *user {
	t.Helper()
	here := shell{dir: checkout}
	here.run(t, "go", "mod", "download")
	home := t.TempDir()
	u := &user{
		bin:       filepath.Join(home, "bin"),
		downloads: fileURL(filepath.Join(here.run(t, "go", "env", "GOMODCACHE"), "cache", "download")),
	}
	u.shell = shell{t.TempDir(), []string{
		"GOMODCACHE=" + filepath.Join(home, "mod"),
		"GOBIN=" + u.bin,
		"GOPROXY=" + u.downloads,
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
	return u
}

// tidy alone may use the machine's proxy, since it also wants what the tests of dependencies import.
func (u *user) tidy(t *testing.T) {
	t.Helper()
	u.with("GOPROXY="+u.downloads+","+shell{}.run(t, "go", "env", "GOPROXY")).run(t, "go", "mod", "tidy")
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

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
