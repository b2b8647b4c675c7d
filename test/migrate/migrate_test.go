// These tests give the result of "featherkube migrate" to the Go compiler. They never compile the official SDK.
package migrate_test

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/test/internal/user"
)

const officialModule = "github.com/pulumi/pulumi-kubernetes/sdk/v4"

// migrated makes a module of one file that is written for the official SDK, migrates it, and runs the go commands
// that the report asks for.
func migrated(t *testing.T, file string) (module user.Shell, report string) {
	t.Helper()
	source := user.Read(t, file)
	module = user.Shell{Dir: t.TempDir()}
	t.Chdir(module.Dir)
	user.Write(t, filepath.Base(file), source)
	user.Write(t, "go.mod", "module example.com/infra\n\ngo 1.24\n\nrequire "+officialModule+" v"+stack.OfficialPluginVersion+"\n")
	report, _ = user.Featherkube(t, "migrate")
	for line := range strings.Lines(report) {
		if args, ok := strings.CutPrefix(line, "  go "); ok {
			module.Run(t, "go", strings.Fields(args)...)
		}
	}
	return module, report
}

// test/dropin compiles and deploys this program with the official SDK.
func TestMigratedProgramCompiles(t *testing.T) {
	module, _ := migrated(t, "../dropin/internal/official/program.go")
	module.Run(t, "go", "build", ".")
	if goMod := user.Read(t, "go.mod"); strings.Contains(goMod, officialModule) {
		t.Errorf("go.mod still requires the official SDK:\n%s", goMod)
	}
}

func TestReportHasTheLinesThatDoNotCompile(t *testing.T) {
	module, report := migrated(t, "testdata/differences.go")
	faults, _ := module.Command(t, "go", "build", "-gcflags=-e", ".").CombinedOutput()
	want := []string{"13", "15", "17", "19"}
	for pattern, text := range map[string]string{`differences.go:(\d+): check: `: report, `differences.go:(\d+):\d+: `: string(faults)} {
		var lines []string
		for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(text, -1) {
			lines = append(lines, match[1])
		}
		if diff := cmp.Diff(want, slices.Compact(lines)); diff != "" {
			t.Errorf("lines (-want +got):\n%s\nin:\n%s", diff, text)
		}
	}
}
