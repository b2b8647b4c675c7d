package migrate

import (
	"path"
	"strings"

	"github.com/featherkube/kubernetes/internal/cli/library"
	"github.com/featherkube/kubernetes/internal/plugin"
)

const (
	ourModule  = library.Module
	officialV3 = "github.com/pulumi/pulumi-kubernetes/sdk/v3"
	officialV4 = "github.com/pulumi/pulumi-kubernetes/sdk/v4"

	// pluginVersion is the release of the provider plugin that Featherkube asks for.
	pluginVersion = "v" + plugin.Version
)

func isOfficial(module string) bool { return module == officialV3 || module == officialV4 }

// splitImport splits the import path of a package of either library into its module and the part that the libraries
// share, such as "core/v1", or "." for the root. For any other path the module is "".
func splitImport(importPath string) (module, pkg string) {
	for _, module := range []string{officialV4, officialV3, ourModule} {
		root := module
		if isOfficial(module) {
			root += "/go/kubernetes"
		}
		if importPath == root {
			return module, "."
		}
		if pkg, ok := strings.CutPrefix(importPath, root+"/"); ok {
			return module, pkg
		}
	}
	return "", ""
}

// packageName returns the name that an import of pkg declares.
func packageName(pkg string) string {
	switch {
	case pkg == ".":
		return "kubernetes"
	case pkg == "helm/v2" || pkg == "helm/v3":
		return "helm"
	}
	return path.Base(pkg)
}

// successors maps the packages that only the v3 SDK has to those that took their place.
var successors = map[string]string{
	"providers": ".",
	"helm/v2":   "helm/v3", // its Chart has an alias to the older token
}
