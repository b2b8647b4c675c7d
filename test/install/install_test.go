// These tests get the library and the command as a user does, with no replace, and deploy a program with them.
package install_test

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/mod/module"
	"golang.org/x/mod/zip"

	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/test/internal/user"
)

func TestFromModuleZip(t *testing.T) {
	m := newMachine(t)
	m.Shell = m.With("GOPROXY=" + newProxy(t) + "," + m.downloads)
	m.install(t)
	m.deploy(t)
}

// The commands are those of docs/installing.md.
func TestFromGitURL(t *testing.T) {
	m := newMachine(t)
	m.Run(t, "git", "config", "--global", "url."+newRepository(t, m)+".insteadOf", "https://"+modulePath)
	m.Shell = m.With("GOPRIVATE=" + modulePath)
	m.install(t)
	m.deploy(t)

	t.Run("vendored", func(t *testing.T) {
		m.Run(t, "go", "mod", "vendor")
		m.Shell = m.With("GOMODCACHE="+t.TempDir(), "GOPROXY=off", "GOPRIVATE=")
		const plugin = "sdk/pulumi-plugin.json"
		if got, want := user.Read(t, m.Dir, "vendor", modulePath, plugin), user.Read(t, checkout, plugin); got != want {
			t.Errorf("the vendored %s holds\n%s\nwant\n%s", plugin, got, want)
		}
		m.Run(t, "go", "tool", "featherkube", "crd", "--check", "-o", "crds", abs(t, definition))
		m.deploy(t)
	})
}

// newProxy zips the checkout as a release, and returns the URL of a proxy that holds nothing else.
func newProxy(t *testing.T) string {
	t.Helper()
	var archive bytes.Buffer
	must(t, zip.CreateFromDir(&archive, module.Version{Path: modulePath, Version: release}, abs(t, checkout)))
	proxy := t.TempDir()
	dir := filepath.Join(proxy, modulePath, "@v")
	must(t, os.MkdirAll(dir, 0o755))
	for name, data := range map[string][]byte{
		"list":            []byte(release + "\n"),
		release + ".info": fmt.Appendf(nil, `{"Version": %q}`, release),
		release + ".mod":  []byte(user.Read(t, checkout, "go.mod")),
		release + ".zip":  archive.Bytes(),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return fileURL(proxy)
}

// newRepository commits the checkout's files to a new repository, tags them as a release, and returns its URL.
func newRepository(t *testing.T, m *machine) string {
	t.Helper()
	dir := t.TempDir()
	m.Run(t, "git", "init", "--bare", dir)
	git := user.Shell{Dir: abs(t, checkout), Env: m.Env}.With("GIT_DIR="+dir, "GIT_WORK_TREE=.", "GIT_INDEX_FILE="+filepath.Join(dir, "index"))
	git.Run(t, "git", "add", "--all")
	git.Run(t, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "gc.auto=0", "commit", "-qm", "Release")
	git.Run(t, "git", "tag", release)
	return fileURL(dir)
}

const definition = checkout + "/examples/crd/backups.yaml"

// install gets the command in both ways, and makes a module of testdata/program and a generated package.
func (m *machine) install(t *testing.T) {
	t.Helper()
	m.Run(t, "go", "install", command+"@latest")
	installed := filepath.Join(m.bin, "featherkube")
	if got := m.Run(t, installed, "--version"); !strings.Contains(got, release) {
		t.Errorf("the installed command reports %q, want %s", got, release)
	}

	m.Run(t, "go", "mod", "init", "example.com/infra")
	m.Run(t, "go", "get", modulePath+"@latest")
	m.Run(t, "go", "get", "-tool", command)
	m.Run(t, "go", "tool", "featherkube", "crd", "-o", "crds", abs(t, definition))
	m.Run(t, installed, "crd", "--check", "-o", "crds", abs(t, definition))

	must(t, os.CopyFS(m.Dir, os.DirFS("testdata/program")))
	m.tidy(t)
	if got, want := m.Run(t, "go", "list", "-m", modulePath), modulePath+" "+release; got != want {
		t.Errorf("the module uses %q, want %q", got, want)
	}
}

// deploy builds the user's program, and runs it on a new stack of the real engine and provider.
func (m *machine) deploy(t *testing.T) {
	t.Helper()
	m.Run(t, "go", "install", ".")
	s := stack.New(t, nil, stack.Options{})
	engine, _ := user.Engine(t, s.Auto)
	engine.Run(t, filepath.Join(m.bin, "infra"))

	manifests := s.Manifests(t)
	backup := manifests["storage.example.com_v1-backup-shop-orders.yaml"]
	if len(manifests) != 2 || !strings.Contains(backup, "schedule: Daily") {
		t.Errorf("want a Namespace and a daily Backup, got %v", manifests)
	}
}
