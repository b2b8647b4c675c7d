// Package user does for a test what a user does at a terminal. Whatever fails, fails the test.
package user

import (
	"bytes"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"

	"github.com/featherkube/kubernetes/internal/cli"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

// A Shell runs commands in a folder, with additions to the environment.
type Shell struct {
	Dir string
	Env []string
}

// With returns s with more in its environment.
func (s Shell) With(env ...string) Shell { return Shell{s.Dir, slices.Concat(s.Env, env)} }

// Command returns a command that is yet to be run.
func (s Shell) Command(t testing.TB, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Dir = s.Dir
	cmd.Env = append(cmd.Environ(), s.Env...)
	return cmd
}

// Run returns a command's standard output, without the space around it.
func (s Shell) Run(t testing.TB, name string, args ...string) string {
	t.Helper()
	return Output(t, s.Command(t, name, args...))
}

// Output runs cmd, and returns its standard output without the space around it.
func Output(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%.4000s%.8000s", cmd, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// Featherkube runs the command in this process, as a development build of this checkout.
func Featherkube(t testing.TB, args ...string) (stdout, stderr string) {
	t.Helper()
	var out, messages strings.Builder
	if code := cli.Run(args, strings.NewReader(""), &out, &messages); code != 0 {
		t.Fatalf("exit code %d: %s", code, &messages)
	}
	return out.String(), messages.String()
}

// Write writes a file, and the folders above it.
func Write(t testing.TB, path, text string) {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o750), os.WriteFile(path, []byte(text), 0o600)); err != nil {
		t.Fatal(err)
	}
}

// Read returns the text of the file whose path has these parts.
func Read(t testing.TB, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// Engine returns a shell in the folder of a stack, with the stack's settings, and the path of the pulumi command.
func Engine(t testing.TB, s auto.Stack) (shell Shell, pulumi string) {
	t.Helper()
	engine, _, err := stack.Install(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	bin, workspace := filepath.Join(engine, "bin"), s.Workspace()
	shell = Shell{Dir: workspace.WorkDir()}.With(
		"PULUMI_HOME="+workspace.PulumiHome(), "PATH="+bin+string(os.PathListSeparator)+os.Getenv("PATH"))
	for name, value := range workspace.GetEnvVars() {
		shell = shell.With(name + "=" + value)
	}
	return shell, filepath.Join(bin, "pulumi")
}
