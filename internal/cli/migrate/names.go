package migrate

import (
	"sync"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// handWritten lists the packages that both libraries have besides the generated ones.
var handWritten = []string{
	".", "apiextensions", "config", "helm/v3", "helm/v4", "kustomize", "kustomize/v2", "utilities", "yaml", "yaml/v2",
}

// names is what the checks know of both libraries, in place of type information.
type names struct {
	packages map[string]bool
	lists    map[string]bool // List kinds
	patches  map[string]bool // nested Patch types
	// required gives, by "package.XPatch", the fields that are pointers in the official SDK but not in X.
	required map[string][]string
	// ownArgs holds each "package.XPatch" whose Args are a struct of their own.
	ownArgs map[string]bool
}

var official = sync.OnceValue(func() names {
	n := names{
		packages: map[string]bool{}, lists: map[string]bool{}, patches: map[string]bool{},
		required: map[string][]string{}, ownArgs: map[string]bool{},
	}
	for _, pkg := range handWritten {
		n.packages[pkg] = true
	}
	var ambiguous []string
	for _, module := range registry.BuiltinModules() {
		schema := registry.Schema(module)
		n.addPackage(schema)
		for _, kind := range schema.Kinds {
			ambiguous = append(ambiguous, kind.GoName+"Patch")
		}
		for _, obj := range schema.Objects {
			ambiguous = append(ambiguous, obj.Name)
		}
	}
	// In some package these are a resource, as ResourceClaimPatch is, or an ordinary type, as JSONPatch is.
	for _, name := range ambiguous {
		delete(n.patches, name)
	}
	return n
})

func (n names) addPackage(schema *model.Package) {
	_, pkg := splitImport(schema.ImportPath)
	n.packages[pkg] = true
	for _, kind := range schema.Kinds {
		n.lists[kind.GoName+"List"] = n.lists[kind.GoName+"List"] || kind.HasList
	}
	for _, obj := range schema.Objects {
		if obj.PatchName == "" {
			continue
		}
		n.patches[obj.PatchName] = true
		key := pkg + "." + obj.PatchName
		for _, field := range obj.Fields {
			if field.Required && (field.Type.IsScalar() || field.Type.Shape == model.Struct) {
				n.required[key] = append(n.required[key], field.Name)
				n.ownArgs[key] = n.ownArgs[key] || field.Type.IsScalar()
			}
		}
	}
}
