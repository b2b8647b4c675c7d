package kubernetes

import (
	"cmp"
	"os"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
)

// providerSwitches maps the provider's boolean inputs to their environment variables.
var providerSwitches = map[string]string{
	"deleteUnreachable":           "PULUMI_K8S_DELETE_UNREACHABLE",
	"enableConfigMapMutable":      "PULUMI_K8S_ENABLE_CONFIGMAP_MUTABLE",
	"enablePatchForce":            "PULUMI_K8S_ENABLE_PATCH_FORCE",
	"enableSecretMutable":         "PULUMI_K8S_ENABLE_SECRET_MUTABLE",
	"enableServerSideApply":       "PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY",
	"skipUpdateUnreachable":       "PULUMI_K8S_SKIP_UPDATE_UNREACHABLE",
	"suppressDeprecationWarnings": "PULUMI_K8S_SUPPRESS_DEPRECATION_WARNINGS",
	"suppressHelmHookWarnings":    "PULUMI_K8S_SUPPRESS_HELM_HOOK_WARNINGS",
	"upsertExistingObjects":       "PULUMI_K8S_UPSERT_EXISTING_OBJECTS",
}

// addEnvironment fills in the provider's inputs that are not set. A value that does not parse is passed over, as in
// the official SDK: these land in the stack, so any other rule would show as a change.
func addEnvironment(props encode.Map) {
	for key, variable := range providerSwitches {
		if on, err := strconv.ParseBool(os.Getenv(variable)); err == nil && props[key] == nil {
			props[key] = on
		}
	}
	if path := envString("KUBECONFIG"); path != nil && props["kubeconfig"] == nil {
		props["kubeconfig"] = *path
	}
	addSettings(props, "helmReleaseSettings", new(HelmReleaseSettings).Defaults())
	addSettings(props, "kubeClientSettings", new(KubeClientSettings).Defaults())
}

func addSettings(props encode.Map, key string, defaults any) {
	if props[key] == nil {
		return
	}
	values, _ := encode.Object(defaults, encode.Options{})
	// As one Output, so that a secret in it marks the whole, which is how the official SDK stores it.
	props[key] = encode.Update(pulumi.ToOutput(props[key]), nil, func(given any) any {
		settings, isGiven := given.(map[string]any)
		for name, value := range values {
			if isGiven && settings[name] == nil {
				settings[name] = value
			}
		}
		return given
	})
}

func envString(variable string) *string {
	if value, ok := os.LookupEnv(variable); ok {
		return &value
	}
	return nil
}

func envInt(variable string) *int {
	if n, err := strconv.ParseInt(os.Getenv(variable), 0, 0); err == nil {
		return new(int(n))
	}
	return nil
}

func envFloat64(variable string) *float64 {
	if f, err := strconv.ParseFloat(os.Getenv(variable), 64); err == nil {
		return &f
	}
	return nil
}

// Defaults returns a copy in which nil fields take the variables PULUMI_K8S_HELM_DRIVER, _PLUGINS_PATH,
// _REGISTRY_CONFIG_PATH, _REPOSITORY_CACHE and _REPOSITORY_CONFIG_PATH.
func (s *HelmReleaseSettings) Defaults() *HelmReleaseSettings {
	if s == nil {
		return nil
	}
	return &HelmReleaseSettings{
		Driver:               cmp.Or(s.Driver, envString("PULUMI_K8S_HELM_DRIVER")),
		PluginsPath:          cmp.Or(s.PluginsPath, envString("PULUMI_K8S_HELM_PLUGINS_PATH")),
		RegistryConfigPath:   cmp.Or(s.RegistryConfigPath, envString("PULUMI_K8S_HELM_REGISTRY_CONFIG_PATH")),
		RepositoryCache:      cmp.Or(s.RepositoryCache, envString("PULUMI_K8S_HELM_REPOSITORY_CACHE")),
		RepositoryConfigPath: cmp.Or(s.RepositoryConfigPath, envString("PULUMI_K8S_HELM_REPOSITORY_CONFIG_PATH")),
	}
}

// Defaults is like [HelmReleaseSettings.Defaults].
func (a *HelmReleaseSettingsArgs) Defaults() *HelmReleaseSettingsArgs {
	if a == nil {
		return nil
	}
	env := new(HelmReleaseSettings).Defaults()
	return &HelmReleaseSettingsArgs{
		Driver:               cmp.Or(a.Driver, pulumi.StringPtrFromPtr(env.Driver)),
		PluginsPath:          cmp.Or(a.PluginsPath, pulumi.StringPtrFromPtr(env.PluginsPath)),
		RegistryConfigPath:   cmp.Or(a.RegistryConfigPath, pulumi.StringPtrFromPtr(env.RegistryConfigPath)),
		RepositoryCache:      cmp.Or(a.RepositoryCache, pulumi.StringPtrFromPtr(env.RepositoryCache)),
		RepositoryConfigPath: cmp.Or(a.RepositoryConfigPath, pulumi.StringPtrFromPtr(env.RepositoryConfigPath)),
	}
}

// Defaults returns a copy in which nil fields take the variables PULUMI_K8S_CLIENT_BURST, _QPS and _TIMEOUT.
func (s *KubeClientSettings) Defaults() *KubeClientSettings {
	if s == nil {
		return nil
	}
	return &KubeClientSettings{
		Burst:   cmp.Or(s.Burst, envInt("PULUMI_K8S_CLIENT_BURST")),
		Qps:     cmp.Or(s.Qps, envFloat64("PULUMI_K8S_CLIENT_QPS")),
		Timeout: cmp.Or(s.Timeout, envInt("PULUMI_K8S_CLIENT_TIMEOUT")),
	}
}

// Defaults is like [KubeClientSettings.Defaults].
func (a *KubeClientSettingsArgs) Defaults() *KubeClientSettingsArgs {
	if a == nil {
		return nil
	}
	env := new(KubeClientSettings).Defaults()
	return &KubeClientSettingsArgs{
		Burst:   cmp.Or(a.Burst, pulumi.IntPtrFromPtr(env.Burst)),
		Qps:     cmp.Or(a.Qps, pulumi.Float64PtrFromPtr(env.Qps)),
		Timeout: cmp.Or(a.Timeout, pulumi.IntPtrFromPtr(env.Timeout)),
	}
}
