// Package config reads the stack's kubernetes: settings, which configure the default provider.
//
// Each function returns the zero value for a setting that the stack does not have. Neither the provider's own defaults
// nor its environment variables show here.
package config

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
)

// GetAlwaysRender returns kubernetes:alwaysRender, whether every manifest is written on each update.
func GetAlwaysRender(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:alwaysRender")
}

// GetCluster returns kubernetes:cluster, the kubeconfig's cluster to use.
func GetCluster(ctx *pulumi.Context) string {
	return config.Get(ctx, "kubernetes:cluster")
}

// GetClusterIdentifier returns kubernetes:clusterIdentifier, the name by which a change of cluster is recognised.
func GetClusterIdentifier(ctx *pulumi.Context) string {
	return config.Get(ctx, "kubernetes:clusterIdentifier")
}

// GetContext returns kubernetes:context, the kubeconfig's context to use.
func GetContext(ctx *pulumi.Context) string {
	return config.Get(ctx, "kubernetes:context")
}

// GetDeleteUnreachable returns kubernetes:deleteUnreachable, whether resources are dropped from the stack if the
// cluster does not answer.
func GetDeleteUnreachable(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:deleteUnreachable")
}

// GetEnableConfigMapMutable returns kubernetes:enableConfigMapMutable, whether ConfigMaps are updated in place.
func GetEnableConfigMapMutable(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:enableConfigMapMutable")
}

// GetEnablePatchForce returns kubernetes:enablePatchForce, whether fields are taken over from other managers.
func GetEnablePatchForce(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:enablePatchForce")
}

// GetEnableReplaceCRD returns kubernetes:enableReplaceCRD, a setting that the provider no longer uses.
func GetEnableReplaceCRD(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:enableReplaceCRD")
}

// GetEnableSecretMutable returns kubernetes:enableSecretMutable, whether Secrets are updated in place.
func GetEnableSecretMutable(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:enableSecretMutable")
}

// GetEnableServerSideApply returns kubernetes:enableServerSideApply, whether objects are applied server side.
func GetEnableServerSideApply(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:enableServerSideApply")
}

// GetKubeconfig returns kubernetes:kubeconfig, the path of a kubeconfig, or its contents.
func GetKubeconfig(ctx *pulumi.Context) string {
	return config.Get(ctx, "kubernetes:kubeconfig")
}

// GetNamespace returns kubernetes:namespace, the namespace for objects that name none.
func GetNamespace(ctx *pulumi.Context) string {
	return config.Get(ctx, "kubernetes:namespace")
}

// GetRenderYamlToDirectory returns kubernetes:renderYamlToDirectory, the folder that takes the manifests instead of a
// cluster.
func GetRenderYamlToDirectory(ctx *pulumi.Context) string {
	return config.Get(ctx, "kubernetes:renderYamlToDirectory")
}

// GetSkipUpdateUnreachable returns kubernetes:skipUpdateUnreachable, whether resources are left as they are if the
// cluster does not answer.
func GetSkipUpdateUnreachable(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:skipUpdateUnreachable")
}

// GetStrictMode returns kubernetes:strictMode, whether the provider insists on an explicit kubeconfig and context.
func GetStrictMode(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:strictMode")
}

// GetSuppressDeprecationWarnings returns kubernetes:suppressDeprecationWarnings, whether deprecated API versions go
// without a warning.
func GetSuppressDeprecationWarnings(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:suppressDeprecationWarnings")
}

// GetSuppressHelmHookWarnings returns kubernetes:suppressHelmHookWarnings, whether hooks that a Chart does not run go
// without a warning.
func GetSuppressHelmHookWarnings(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:suppressHelmHookWarnings")
}

// GetUpsertExistingObjects returns kubernetes:upsertExistingObjects, whether a new resource may take over an object
// that exists.
func GetUpsertExistingObjects(ctx *pulumi.Context) bool {
	return config.GetBool(ctx, "kubernetes:upsertExistingObjects")
}
