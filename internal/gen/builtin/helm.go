package builtin

import (
	"slices"

	"github.com/featherkube/kubernetes/internal/model"
)

// chartFields are those that a Release and a Chart share.
func chartFields(gv model.GroupVersion) []*model.Field {
	return []*model.Field{
		required("chart", text, "Chart is required: a path, a URL, an oci:// reference, or a name in RepositoryOpts.Repo."),
		optional("version", text, "Version selects the chart's version, or a range. It defaults to the newest."),
		optional("repositoryOpts", structIn(gv, "RepositoryOpts"), "RepositoryOpts says where the chart comes from."),
		optional("namespace", text, "Namespace is the release's namespace."),
		optional("values", mapOf(anything), "Values override ValueYamlFiles and the chart's defaults. A nil leaves the default, "+
			"and [github.com/featherkube/kubernetes.Null] deletes it."),
		optional("valueYamlFiles", listOf(asset), "ValueYamlFiles has assets with values in YAML. Later ones win."),
		optional("dependencyUpdate", boolean, "DependencyUpdate fetches the chart's dependencies first."),
		optional("devel", boolean, "Devel lets a prerelease count as the newest version."),
		optional("skipCrds", boolean, "SkipCrds leaves out the chart's crds folder."),
		optional("verify", boolean, "Verify checks the chart's signature against Keyring."),
	}
}

func repositoryOpts(file *model.Type) *model.Object {
	return pluginObject("RepositoryOpts", "It locates a chart repository, and logs in to it.",
		optional("caFile", file, "The authorities that may have signed the server's certificate."),
		optional("certFile", file, "The client's certificate."),
		optional("keyFile", file, "The key of the client's certificate."),
		optional("password", text, "The password for basic authentication, which is kept secret."),
		optional("repo", text, "The repository's URL."),
		optional("username", text, "The user for basic authentication."),
	)
}

func helmV3() *model.Package {
	gv := model.GroupVersion{Group: "helm.sh", Version: "v3"}
	fields := append(chartFields(gv), releaseFields()...)
	return &model.Package{
		GroupVersion: gv,
		ImportPath:   root + "/helm/v3",
		GoName:       "helm",
		PluginResources: []*model.PluginResource{{
			Name: "Release",
			Doc: model.Doc{Text: "A Release is a chart installed by Helm itself, hooks included. Pulumi sees one resource; " +
				"[github.com/featherkube/kubernetes.Child] reads the objects in it."},
			Inputs:  append(slices.Clip(fields), optional("compat", text, "Compat is ignored: the constructor sends the right value.")),
			Outputs: append(slices.Clip(fields), required("status", structIn(gv, "ReleaseStatus"), "Status is what Helm has recorded.")),
		}},
		Objects: []*model.Object{
			repositoryOpts(text),
			pluginObject("ReleaseStatus", "It describes an installed release.",
				optional("appVersion", text, "The version of the application in the chart."),
				optional("chart", text, "The chart's name."),
				optional("name", text, "The release's name."),
				optional("namespace", text, "The release's namespace."),
				optional("revision", integer, "The number that Helm raises at each upgrade."),
				required("status", text, "Helm's word for the state, such as deployed."),
				optional("version", text, "The chart's version."),
			),
		},
	}
}

func releaseFields() []*model.Field {
	return []*model.Field{
		optional("name", text, "Name is the release's name. It defaults to the Pulumi name with a random suffix."),
		optional("allowNullValues", boolean, "AllowNullValues matters only to providers before 4.30."),
		optional("atomic", boolean, "Atomic undoes an install or an upgrade that fails."),
		optional("cleanupOnFail", boolean, "CleanupOnFail deletes the objects that a failed upgrade added."),
		optional("createNamespace", boolean, "CreateNamespace creates Namespace if there is none."),
		optional("description", text, "Description shows in the release's history."),
		optional("disableCRDHooks", boolean, "DisableCRDHooks skips the hooks that install CRDs."),
		optional("disableOpenapiValidation", boolean, "DisableOpenapiValidation sends objects without comparing them with the cluster's schemas."),
		optional("disableWebhooks", boolean, "DisableWebhooks skips the chart's hooks."),
		optional("forceUpdate", boolean, "ForceUpdate replaces objects instead of patching them."),
		optional("keyring", text, "Keyring is the path of the public keys for Verify."),
		optional("lint", boolean, "Lint runs Helm's linter on the chart first."),
		optional("manifest", mapOf(anything), "Manifest is not used by the provider."),
		optional("maxHistory", integer, "MaxHistory limits the revisions that are kept. Zero keeps all."),
		optional("postrender", text, "Postrender is a command that edits the rendered manifests."),
		optional("recreatePods", boolean, "RecreatePods restarts the pods at an upgrade or a rollback."),
		optional("renderSubchartNotes", boolean, "RenderSubchartNotes adds the notes of subcharts to the chart's own."),
		optional("replace", boolean, "Replace takes the name of a deleted release that is still in the history."),
		optional("resetValues", boolean, "ResetValues starts an upgrade from the chart's defaults."),
		optional("resourceNames", mapOf(listOf(text)), "ResourceNames lists the release's objects by kind. The provider fills it in."),
		optional("reuseValues", boolean, "ReuseValues starts an upgrade from the last values, unless ResetValues is set."),
		optional("skipAwait", boolean, "SkipAwait counts the release as done before its objects are ready."),
		optional("takeOwnership", boolean, "TakeOwnership adopts objects that exist and belong to no release, or to another."),
		optional("timeout", integer, "Timeout is how many seconds each step may take."),
		optional("waitForJobs", boolean, "WaitForJobs also waits until Jobs have finished."),
	}
}

func helmV4() *model.Package {
	gv := model.GroupVersion{Group: "helm.sh", Version: "v4"}
	return &model.Package{
		GroupVersion: gv,
		ImportPath:   root + "/helm/v4",
		PluginResources: []*model.PluginResource{component("Chart",
			"A Chart is a component whose children are the objects that a Helm chart renders. Helm records no release.",
			append(chartFields(gv),
				optional("name", text, "Name is the release's name in templates. It defaults to the Pulumi name."),
				optional("includeHooks", boolean, "IncludeHooks keeps the chart's hooks when rendering to a folder."),
				optional("keyring", asset, "Keyring has the public keys for Verify."),
				optional("kubeVersion", text, "KubeVersion is the version of Kubernetes that templates see."),
				optional("plainHttp", boolean, "PlainHttp fetches the chart without TLS."),
				optional("postRenderer", structIn(gv, "PostRenderer"), "PostRenderer edits the rendered manifests."),
				optional("skipSchemaValidation", boolean, "SkipSchemaValidation takes values that the chart's schema refuses."),
			)...)},
		Objects: []*model.Object{
			repositoryOpts(asset),
			pluginObject("PostRenderer", "It is a program that reads manifests, and prints the ones to use.",
				optional("args", listOf(text), "The program's arguments."),
				required("command", text, "The program's path."),
			),
		},
	}
}
