package tools

import (
	"context"
	"os"
	"os/exec"
	"path/filepath"
)

// ControlPlane returns a folder that holds kube-apiserver and etcd: $KUBEBUILDER_ASSETS if it is set, else one installed
// from conda-forge by micromamba or, on a machine without micromamba, by setup-envtest.
func ControlPlane(ctx context.Context) (string, error) {
	if dir := os.Getenv("KUBEBUILDER_ASSETS"); dir != "" {
		return filepath.Abs(dir)
	}
	source := fromConda
	if _, err := exec.LookPath("micromamba"); err != nil {
		source = fromSetupEnvtest
	}
	dir, err := source.ensure(ctx)
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "bin"), nil
}

var condaPackages = []string{"kubernetes-server=1.34.3", "etcd=3.4.16"}

var fromConda = tool{
	name: "control-plane",
	task: "installing kube-apiserver and etcd with micromamba",
	pins: condaPackages,
	install: func(ctx context.Context, dir string) error {
		args := []string{"create", "--yes", "--prefix", dir, "--override-channels", "--channel", "conda-forge"}
		_, err := output(exec.CommandContext(ctx, "micromamba", append(args, condaPackages...)...))
		return err
	},
}

const (
	setupEnvtest   = "sigs.k8s.io/controller-runtime/tools/setup-envtest@v0.25.3"
	envtestRelease = "1.34.1" // envtest's archives skip most patch releases
)

var fromSetupEnvtest = tool{
	name: "control-plane",
	task: "installing kube-apiserver and etcd with setup-envtest",
	pins: []string{setupEnvtest, envtestRelease},
	install: func(ctx context.Context, dir string) error {
		assets, err := goCommand(ctx, startDir, "run", setupEnvtest, "use", envtestRelease, "--bin-dir", dir, "--print", "path")
		if err != nil {
			return err
		}
		return os.Symlink(assets, filepath.Join(dir, "bin"))
	},
}
