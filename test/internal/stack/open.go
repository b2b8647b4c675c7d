// Package stack runs Pulumi programs through the real engine and the real Kubernetes provider.
//
// A program runs inside the calling process, as an Automation API inline program. Its state, its Pulumi home and its
// rendered manifests are in one folder, and it sees no ambient Pulumi login, kubeconfig or Helm settings.
// Tests use [New]; commands use [Open].
package stack

import (
	"cmp"
	"context"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/test/internal/tools"
)

// The names in every URN.
const (
	Project = "app"
	Name    = "test"
)

// The provider is installed under two versions: a request for any other fails.
const (
	PluginVersion         = sdk.PluginVersion
	OfficialPluginVersion = "4.34.2" // what the official SDK in go.mod asks for
)

// Options describe a stack. The zero value renders manifests, with no cluster.
type Options struct {
	// Kubeconfig is the path of the kubeconfig file that the default provider deploys with.
	// If it is empty, the default provider writes manifests to [ManifestDir] instead.
	Kubeconfig string
	// Config is the stack's configuration, by full key, such as "kubernetes:namespace".
	Config map[string]string
	// Env is added to the environment of the engine and the provider. The program does not see it.
	Env map[string]string
}

// The engine inherits this process's environment, and a program's NewProvider takes its defaults from it,
// so ambient settings have to go from the process itself. A test can still set one afterwards.
func init() {
	ambient := regexp.MustCompile(`^(PULUMI_|KUBECONFIG$|KUBERNETES_|HELM_)`)
	for _, entry := range os.Environ() {
		if name, _, _ := strings.Cut(entry, "="); ambient.MatchString(name) {
			os.Unsetenv(name)
		}
	}
}

// ManifestDir returns the folder that the stack opened in dir renders to.
func ManifestDir(dir string) string { return filepath.Join(dir, "manifests") }

func stateDir(dir string) string { return filepath.Join(dir, "state") }

// Install builds the engine and the provider if they are not cached, and returns what [tools.Engine] and
// [tools.Provider] do.
func Install(ctx context.Context) (engine, provider string, err error) {
	if engine, err = tools.Engine(ctx); err != nil {
		return "", "", err
	}
	provider, err = tools.Provider(ctx, PluginVersion)
	return engine, provider, err
}

// Open creates a stack for program in dir, which must be absolute, and empty, absent or a project with no stack.
func Open(ctx context.Context, dir string, program pulumi.RunFunc, opts Options) (auto.Stack, error) {
	engine, provider, err := Install(ctx)
	if err != nil {
		return auto.Stack{}, err
	}
	command, err := auto.NewPulumiCommand(&auto.PulumiCommandOptions{Root: engine})
	if err != nil {
		return auto.Stack{}, err
	}
	home := filepath.Join(dir, "home")
	if err := installPlugin(home, provider); err != nil {
		return auto.Stack{}, err
	}
	if err := os.MkdirAll(stateDir(dir), 0o755); err != nil {
		return auto.Stack{}, err
	}
	s, err := auto.NewStackInlineSource(ctx, Name, Project, program,
		auto.Pulumi(command), auto.WorkDir(dir), auto.PulumiHome(home), auto.EnvVars(opts.env(dir, home)))
	if err != nil {
		return auto.Stack{}, err
	}
	if config := opts.config(dir); len(config) > 0 {
		err = s.SetAllConfig(ctx, config)
	}
	return s, err
}

func installPlugin(home, provider string) error {
	for _, version := range []string{PluginVersion, OfficialPluginVersion} {
		dir := filepath.Join(home, "plugins", "resource-kubernetes-v"+version)
		if err := os.MkdirAll(dir, 0o755); err != nil {
			return err
		}
		if err := tools.WriteLauncher(dir, provider); err != nil {
			return err
		}
	}
	return nil
}

func (o Options) env(dir, home string) map[string]string {
	env := map[string]string{
		"HOME":            home,
		"XDG_CACHE_HOME":  home,
		"XDG_CONFIG_HOME": home,
		"XDG_DATA_HOME":   home,
		"KUBECONFIG":      cmp.Or(o.Kubeconfig, os.DevNull), // even in render mode the provider contacts this cluster

		"PULUMI_BACKEND_URL":                          "file://" + stateDir(dir),
		"PULUMI_CONFIG_PASSPHRASE":                    "test",
		"PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION": "true",
		"PULUMI_IGNORE_AMBIENT_PLUGINS":               "true",
		"PULUMI_SKIP_UPDATE_CHECK":                    "true",
	}
	maps.Copy(env, o.Env)
	return env
}

func (o Options) config(dir string) auto.ConfigMap {
	config := auto.ConfigMap{}
	if o.Kubeconfig == "" {
		config["kubernetes:renderYamlToDirectory"] = auto.ConfigValue{Value: ManifestDir(dir)}
	}
	for key, value := range o.Config {
		config[key] = auto.ConfigValue{Value: value}
	}
	return config
}
