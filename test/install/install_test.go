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
)

func TestFromModuleZip(t *testing.T) {
	u := newUser(t)
	u.shell = u.with("GOPROXY=" + newProxy(t) + "," + u.downloads)
	u.install(t)
	u.deploy(t)
}

// The commands are those of docs/installing.md.
func TestFromGitURL(t *testing.T) {
	u := newUser(t)
	u.run(t, "git", "config", "--global", "url."+newRepository(t, u)+".insteadOf", "https://"+modulePath)
	u.shell = u.with("GOPRIVATE=" + modulePath)
	u.install(t)
	u.deploy(t)

	t.Run("vendored", func(t *testing.T) {
		u.run(t, "go", "mod", "vendor")
		u.shell = u.with("GOMODCACHE="+t.TempDir(), "GOPROXY=off", "GOPRIVATE=")
		const plugin = "sdk/pulumi-plugin.json"
		if got, want := read(t, u.dir, "vendor", modulePath, plugin), read(t, checkout, plugin); got != want {
			t.Errorf("the vendored %s holds\n%s\nwant\n%s", plugin, got, want)
		}
		u.run(t, "go", "tool", "featherkube", "crd", "--check", "-o", "crds", abs(t, definition))
		u.deploy(t)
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
		release + ".mod":  []byte(read(t, checkout, "go.mod")),
		release + ".zip":  archive.Bytes(),
	} {
		must(t, os.WriteFile(filepath.Join(dir, name), data, 0o644))
	}
	return fileURL(proxy)
}

// newRepository commits the checkout's files to a new repository, tags them as a release, and returns its URL.
func newRepository(t *testing.T, u *user) string {
	t.Helper()
	dir := t.TempDir()
	u.run(t, "git", "init", "--bare", dir)
	git := shell{abs(t, checkout), u.env}.with("GIT_DIR="+dir, "GIT_WORK_TREE=.", "GIT_INDEX_FILE="+filepath.Join(dir, "index"))
	git.run(t, "git", "add", "--all")
	git.run(t, "git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "gc.auto=0", "commit", "-qm", "Release")
	git.run(t, "git", "tag", release)
	return fileURL(dir)
}

const definition = checkout + "/examples/crd/backups.yaml"

// install gets the command in both ways, and makes a module of testdata/program and a generated package.
func (u *user) install(t *testing.T) {
	t.Helper()
	u.run(t, "go", "install", command+"@latest")
	installed := filepath.Join(u.bin, "featherkube")
	if got := u.run(t, installed, "--version"); !strings.Contains(got, release) {
		t.Errorf("the installed command reports %q, want %s", got, release)
	}

	u.run(t, "go", "mod", "init", "example.com/infra")
	u.run(t, "go", "get", modulePath+"@latest")
	u.run(t, "go", "get", "-tool", command)
	u.run(t, "go", "tool", "featherkube", "crd", "-o", "crds", abs(t, definition))
	u.run(t, installed, "crd", "--check", "-o", "crds", abs(t, definition))

	must(t, os.CopyFS(u.dir, os.DirFS("testdata/program")))
	u.tidy(t)
	if got, want := u.run(t, "go", "list", "-m", modulePath), modulePath+" "+release; got != want {
		t.Errorf("the module uses %q, want %q", got, want)
	}
}

// deploy builds the user's program, and runs it on a new stack of the real engine and provider.
func (u *user) deploy(t *testing.T) {
	t.Helper()
	u.run(t, "go", "install", ".")
	engine, _, err := stack.Install(t.Context())
	must(t, err)

	s := stack.New(t, nil, stack.Options{})
	workspace := s.Auto.Workspace()
	program := shell{workspace.WorkDir(), []string{
		"PULUMI_HOME=" + workspace.PulumiHome(),
		"PATH=" + filepath.Join(engine, "bin") + string(os.PathListSeparator) + os.Getenv("PATH"),
	}}
	for name, value := range workspace.GetEnvVars() {
		program = program.with(name + "=" + value)
	}
	program.run(t, filepath.Join(u.bin, "infra"))

	manifests := s.Manifests(t)
	backup := manifests["storage.example.com_v1-backup-shop-orders.yaml"]
	if len(manifests) != 2 || !strings.Contains(backup, "schedule: Daily") {
		t.Errorf("want a Namespace and a daily Backup, got %v", manifests)
	}
}
