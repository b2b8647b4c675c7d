package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/cli/library"
)

type result struct {
	code           int
	stdout, stderr string
}

// run runs the command in process.
func run(stdin string, args ...string) result {
	var stdout, stderr strings.Builder
	code := Run(args, strings.NewReader(stdin), &stdout, &stderr)
	return result{code, stdout.String(), stderr.String()}
}

// inFolder makes the files in a new working directory.
func inFolder(t *testing.T, files map[string]string) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range files {
		if err := os.MkdirAll(filepath.Dir(name), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
}

func readFile(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestCommandLine(t *testing.T) {
	for args, want := range map[string]result{
		"":                          {exitOK, "Available Commands:", ""},
		"--version":                 {exitOK, "featherkube version (development build)\n", ""},
		"completion bash":           {exitOK, "__start_featherkube", ""},
		"__complete migrate --d":    {exitOK, "--diff\t", "Completion ended"},
		"migrat":                    {exitUsage, "", "Did you mean this?\n\tmigrate"},
		"migrate --force":           {exitUsage, "", "unknown flag: --force\nRun 'featherkube migrate --help' for usage.\n"},
		"migrate a b":               {exitUsage, "", "at most 1 arg"},
		"migrate --diff no-such":    {exitFailed, "", "no-such is not a folder"},
		"migrate --diff cli.go":     {exitFailed, "", "cli.go is not a folder"},
		"migrate --require=1.0 doc": {exitFailed, "", `"1.0" is not a version`},
	} {
		got := run("", strings.Fields(args)...)
		matches := func(got, want string) bool { return strings.Contains(got, want) && (got == "") == (want == "") }
		if got.code != want.code || !matches(got.stdout, want.stdout) || !matches(got.stderr, want.stderr) {
			t.Errorf("featherkube %s:\ngot  %+v\nwant %+v", args, got, want)
		}
	}
}

func TestEveryCommandShowsExamples(t *testing.T) {
	for _, cmd := range newRoot(library.Origin{}).Commands() {
		if got := run("", cmd.Name(), "--help"); !strings.Contains(got.stdout, "Examples:\n") {
			t.Errorf("%s --help has no examples:\n%s", cmd.Name(), got.stdout)
		}
	}
}
