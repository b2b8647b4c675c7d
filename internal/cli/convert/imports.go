package convert

import (
	"go/doc"
	"go/token"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/cli/library"
	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// The packages that are not generated.
const (
	pulumiPath  = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	configPath  = pulumiPath + "/config"
	rootPath    = library.Module
	untypedPath = rootPath + "/apiextensions"
)

// reservedIdents returns the names that the file has anyway, and those that are conventional for built-in APIs.
func reservedIdents() nameSet {
	idents := nameSet{}
	for _, name := range strings.Fields("pulumi config kubernetes apiextensions ctx cfg err opts main init") {
		idents[name] = 1
	}
	for _, module := range registry.BuiltinModules() {
		idents[naming.Import(model.ParseAPIVersion(module).Module())] = 1
	}
	return idents
}

// from returns a name from one of the packages that are not generated, and imports that.
func (c *converter) from(importPath, name string) string {
	if c.imports[importPath] == "" {
		c.imports[importPath] = path.Base(importPath)
	}
	return c.imports[importPath] + "." + name
}

// fromAPI returns a name from a generated package, and imports that.
func (c *converter) fromAPI(p *api, name string) string {
	if c.imports[p.ImportPath] == "" {
		c.imports[p.ImportPath] = c.importName(p)
	}
	return c.imports[p.ImportPath] + "." + name
}

func (c *converter) importName(p *api) string {
	name := naming.Import(p.ImportPath)
	if !p.custom {
		return name
	}
	if c.idents[name] > 0 || token.IsKeyword(name) || doc.IsPredeclared(name) {
		labels := strings.Split(p.Group, ".")[:2] // networking.istio.io gives istionetworkingv1
		slices.Reverse(labels)
		name = naming.Import(strings.Join(labels, "") + "/" + path.Base(p.ImportPath))
	}
	return c.idents.claim(name, "_")
}

func (c *converter) importBlock() string {
	var b strings.Builder
	b.WriteString("import (\n")
	for _, importPath := range slices.Sorted(maps.Keys(c.imports)) {
		b.WriteString("\t")
		if name := c.imports[importPath]; name != path.Base(importPath) {
			b.WriteString(name + " ")
		}
		b.WriteString(quote(importPath) + "\n")
	}
	return b.String() + ")\n"
}
