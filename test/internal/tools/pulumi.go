package tools

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"sync"
)

// Engine returns the root of a Pulumi installation, which holds bin/pulumi. test/tools/engine pins its version.
func Engine(ctx context.Context) (string, error) {
	src, pins, err := toolModule("engine", "go.mod", "go.sum")
	if err != nil {
		return "", err
	}
	install := func(ctx context.Context, dir string) error {
		const module = "github.com/pulumi/pulumi/pkg/v3"
		version, err := goCommand(ctx, src, "list", "-m", "-f", "{{.Version}}", module)
		if err != nil {
			return err
		}
		stamp := "github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=" + version
		return goBuild(ctx, src, module+"/cmd/pulumi", stamp, filepath.Join(dir, "bin", "pulumi"))
	}
	return tool{name: "engine", task: "building the Pulumi engine", pins: pins, install: install}.ensure(ctx)
}

// Provider returns the path of the Kubernetes provider's executable, which reports the given version.
// test/tools/provider pins its source.
func Provider(ctx context.Context, version string) (string, error) {
	const executable = "pulumi-resource-kubernetes"
	src, pins, err := toolModule("provider", "go.mod", "go.sum", "main.go")
	if err != nil {
		return "", err
	}
	install := func(ctx context.Context, dir string) error {
		if err := goBuild(ctx, src, ".", "main.version="+version, filepath.Join(dir, executable)); err != nil {
			return err
		}
		return copySchema(ctx, src, dir)
	}
	dir, err := tool{name: "provider", task: "building the Kubernetes provider", pins: append(pins, version), install: install}.ensure(ctx)
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, executable), nil
}

func copySchema(ctx context.Context, src, dir string) error {
	module, err := goCommand(ctx, src, "list", "-m", "-f", "{{.Dir}}", "github.com/pulumi/pulumi-kubernetes/provider/v4")
	if err != nil {
		return err
	}
	schema, err := os.ReadFile(filepath.Join(module, "cmd", "pulumi-resource-kubernetes", "schema.json"))
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, "schema.json"), schema, 0o644)
}

// buildFlags leave out inlining and debug information, which cost build time and which no test needs.
var buildFlags = []string{"-trimpath", "-gcflags=all=-l -dwarf=false"}

// goBuild builds pkg in the module at src, setting the string variable that stamp names.
func goBuild(ctx context.Context, src, pkg, stamp, out string) error {
	args := slices.Concat([]string{"build"}, buildFlags, []string{"-ldflags=-s -w -X " + stamp, "-o", out, pkg})
	_, err := goCommand(ctx, src, args...)
	return err
}

func goCommand(ctx context.Context, dir string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), "CGO_ENABLED=0", "GOWORK=off")
	return output(cmd)
}

// toolModule returns the folder of a module under test/tools and, as its pins, the build flags and the named files.
func toolModule(name string, files ...string) (dir string, pins []string, err error) {
	root, err := testModuleDir()
	if err != nil {
		return "", nil, err
	}
	dir, pins = filepath.Join(root, "tools", name), slices.Clone(buildFlags)
	for _, file := range files {
		text, err := os.ReadFile(filepath.Join(dir, file))
		if err != nil {
			return "", nil, err
		}
		pins = append(pins, string(text))
	}
	return dir, pins, nil
}

// startDir is read before a test can change the working directory.
var startDir, _ = os.Getwd()

var testModuleDir = sync.OnceValues(func() (string, error) {
	return goCommand(context.Background(), startDir, "list", "-m", "-f", "{{.Dir}}", "github.com/featherkube/kubernetes/test")
})
