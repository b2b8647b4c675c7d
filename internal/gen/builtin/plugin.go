package builtin

import (
	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

var (
	text     = &model.Type{Shape: model.String}
	integer  = &model.Type{Shape: model.Integer}
	number   = &model.Type{Shape: model.Number}
	boolean  = &model.Type{Shape: model.Boolean}
	asset    = &model.Type{Shape: model.Asset}
	anything = &model.Type{Shape: model.Any}
)

// pluginPackages describes the types that belong to the provider rather than to Kubernetes. Their constructors are
// written by hand, beside the generated files.
func pluginPackages() []*model.Package {
	return []*model.Package{rootPackage(), helmV3(), helmV4(), yamlV2(), kustomizeV2()}
}

func rootPackage() *model.Package {
	return &model.Package{
		GroupVersion: model.GroupVersion{Group: "index"},
		ImportPath:   root,
		Objects: []*model.Object{
			pluginObject("HelmReleaseSettings", "It says where Helm keeps its data, for Release resources.",
				optional("driver", text, "Where releases are recorded: configmap, secret, memory or sql."),
				optional("pluginsPath", text, "The folder of Helm's plugins."),
				optional("registryConfigPath", text, "The file with logins to OCI registries."),
				optional("repositoryCache", text, "The folder of cached repository indexes."),
				optional("repositoryConfigPath", text, "The file that lists chart repositories."),
			),
			pluginObject("KubeClientSettings", "It limits the provider's requests to the API server.",
				optional("burst", integer, "How many requests may go at once above the steady rate."),
				optional("qps", number, "The steady rate, in requests a second."),
				optional("timeout", integer, "How many seconds a request may take."),
			),
		},
	}
}

func yamlV2() *model.Package {
	return &model.Package{
		GroupVersion: model.GroupVersion{Group: "yaml", Version: "v2"},
		ImportPath:   root + "/yaml/v2",
		PluginResources: []*model.PluginResource{
			component("ConfigFile", "A ConfigFile is a component whose children are the objects in one manifest.",
				required("file", text, "File is required: the path or the URL of a YAML or JSON file."),
			),
			component("ConfigGroup", "A ConfigGroup is a component whose children are the objects in several manifests.",
				optional("files", listOf(text), "Files has paths, patterns as for [path/filepath.Glob], and URLs."),
				optional("objs", listOf(anything), "Objs has whole objects: maps, or whatever encoding/json encodes."),
				optional("yaml", text, "Yaml is the text of a manifest."),
			),
		},
	}
}

func kustomizeV2() *model.Package {
	return &model.Package{
		GroupVersion: model.GroupVersion{Group: "kustomize", Version: "v2"},
		ImportPath:   root + "/kustomize/v2",
		PluginResources: []*model.PluginResource{
			component("Directory", "A Directory is a component whose children are the objects that a kustomization builds.",
				required("directory", text, "Directory is required: the folder of the kustomization, or its URL in a Git repository."),
				optional("namespace", text, "Namespace is for objects that name none."),
			),
		},
	}
}

// component adds the fields that all the provider's components have.
func component(name, doc string, inputs ...*model.Field) *model.PluginResource {
	return &model.PluginResource{
		Name: name, Component: true, Doc: model.Doc{Text: doc},
		Inputs: append(inputs,
			optional("resourcePrefix", text, "ResourcePrefix starts each child's Pulumi name. It defaults to the component's name."),
			optional("skipAwait", boolean, "SkipAwait counts each child as done before it is ready."),
		),
		Outputs: []*model.Field{optional("resources", listOf(anything),
			"Resources has a pointer to each child. To get one of them, use [github.com/featherkube/kubernetes.Child].")},
	}
}

func pluginObject(name, doc string, fields ...*model.Field) *model.Object {
	return &model.Object{Name: name, Fields: fields, AlsoAs: model.Struct, Doc: model.Doc{Text: doc}}
}

func optional(key string, t *model.Type, doc string) *model.Field {
	return &model.Field{Key: key, Name: naming.Field(key), Type: t, Doc: model.Doc{Text: doc}}
}

func required(key string, t *model.Type, doc string) *model.Field {
	field := optional(key, t, doc)
	field.Required = true
	return field
}

func listOf(t *model.Type) *model.Type { return &model.Type{Shape: model.List, Elem: t} }

func mapOf(t *model.Type) *model.Type { return &model.Type{Shape: model.Map, Elem: t} }

func structIn(gv model.GroupVersion, name string) *model.Type {
	return &model.Type{Shape: model.Struct, Object: model.Ref{Module: gv.Module(), Name: name}}
}
