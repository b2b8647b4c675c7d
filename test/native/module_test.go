package native

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const ourModule = "github.com/featherkube/kubernetes"

func goCommand(t *testing.T, dir string, args ...string) []string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Dir, cmd.Stderr = dir, t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %v: %v", args, err)
	}
	return strings.Fields(string(out))
}

// libraries returns the version of each Kubernetes library that a module with these directives would build with.
func libraries(t *testing.T, directives string) map[string]string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "go.mod"), []byte("module example.com/user\n\ngo 1.26.6\n\n"+directives), 0o600); err != nil {
		t.Fatal(err)
	}
	versions := map[string]string{}
	for _, module := range goCommand(t, dir, "list", "-mod=mod", "-m", "-f", "{{.Path}}@{{.Version}}", "k8s.io/...", "sigs.k8s.io/...") {
		path, version, _ := strings.Cut(module, "@")
		versions[path] = version
	}
	return versions
}

func TestNoKubernetesLibraryIsUpgraded(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	ours := fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n", ourModule, root)
	for _, version := range []string{"v0.30.14", "v0.31.0", "v0.32.13", "v0.33.3", "v0.34.13", "v0.35.12", "v0.36.8", "v0.37.4"} {
		t.Run(version, func(t *testing.T) {
			theirs := "require k8s.io/api " + version + "\n"
			before, after := libraries(t, theirs), libraries(t, theirs+ours)
			if before["k8s.io/apimachinery"] != version {
				t.Fatalf("the user's libraries are %v", before)
			}
			for path, want := range before {
				if after[path] != want {
					t.Errorf("%s goes from %s to %s", path, want, after[path])
				}
			}
		})
	}
}

func TestOnlyWhatIsNamedIsBuilt(t *testing.T) {
	for _, name := range []string{"sdk/native", "sdk/kubetest"} {
		for _, dependency := range goCommand(t, "../..", "list", "-deps", "./"+name) {
			folder, isOurs := strings.CutPrefix(dependency, ourModule+"/")
			isGroup := isOurs && !strings.HasPrefix(folder, "internal/") && !strings.HasPrefix(folder, "sdk")
			if isGroup && folder != "meta/v1" || strings.HasPrefix(dependency, "k8s.io/api/") {
				t.Errorf("%s imports %s", name, dependency)
			}
		}
	}
	for _, dependency := range goCommand(t, "../..", "list", "-deps", ".", "./core/v1") {
		if strings.HasSuffix(dependency, "/sdk/native") || strings.HasSuffix(dependency, "/sdk/kubetest") || strings.HasSuffix(dependency, "/goobject") {
			t.Errorf("every program builds %s", dependency)
		}
	}
}
