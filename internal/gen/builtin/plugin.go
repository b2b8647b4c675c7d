package builtin

import (
	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

// pluginPackages describes the structs that belong to the provider rather than to Kubernetes. Their resources are
// written by hand, beside the generated files.
func pluginPackages() []*model.Package {
	var (
		text    = &model.Type{Shape: model.String}
		integer = &model.Type{Shape: model.Integer}
		number  = &model.Type{Shape: model.Number}
	)
	return []*model.Package{{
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
	}}
}

func pluginObject(name, text string, fields ...*model.Field) *model.Object {
	return &model.Object{Name: name, Fields: fields, AlsoAs: model.Struct, Doc: model.Doc{Text: text}}
}

func optional(key string, t *model.Type, text string) *model.Field {
	return &model.Field{Key: key, Name: naming.Field(key), Type: t, Doc: model.Doc{Text: text}}
}
