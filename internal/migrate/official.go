package migrate

import (
	_ "embed"
	"path"
	"strings"
	"sync"
)

const (
	ourModule  = "github.com/featherkube/kubernetes"
	officialV3 = "github.com/pulumi/pulumi-kubernetes/sdk/v3"
	officialV4 = "github.com/pulumi/pulumi-kubernetes/sdk/v4"

	// pluginVersion is the release of the provider plugin that Featherkube asks for.
	pluginVersion = "v4.35.2"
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

// officialNames is kept equal to the official SDK by the test in test/migrate.
//
//go:embed official.txt
var officialNames string

// names is what the checks know of the official SDK, in place of type information.
type names struct {
	packages map[string]bool // those that Featherkube has too
	lists    map[string]bool // List kinds
	patches  map[string]bool // nested Patch types
	// required gives, by "package.XPatch", the fields that are pointers there but not in X.
	required map[string][]string
}

var official = sync.OnceValue(func() names {
	n := names{map[string]bool{}, map[string]bool{}, map[string]bool{}, map[string][]string{}}
	for line := range strings.Lines(officialNames) {
		words := strings.Fields(line)
		switch words[0] {
		case "package":
			n.packages[words[1]] = true
		case "list":
			n.lists[words[1]] = true
		case "patch":
			n.patches[words[1]] = true
		case "required":
			for _, pkg := range words[3:] {
				n.required[pkg+"."+words[1]] = strings.Split(words[2], ",")
			}
		}
	}
	return n
})
