package builtin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"go/format"
	"maps"
	"slices"

	"github.com/featherkube/kubernetes/internal/gen/tree"
	"github.com/featherkube/kubernetes/internal/model"
)

// formerModules lists where stacks may hold a kind although no package declares it there.
var formerModules = map[string][]string{
	"APIService":         {"apiregistration/v1", "apiregistration/v1beta1"}, // early SDKs shortened the group
	"CSIStorageCapacity": {"storage.k8s.io/v1alpha1"},                       // no SDK had a type for this version
}

func registryFiles(packages []*model.Package) (tree.Files, error) {
	aliases, err := aliasTable(packages)
	if err != nil {
		return nil, err
	}
	schemas, err := schemaTable(packages)
	if err != nil {
		return nil, err
	}
	return tree.Files{"internal/registry/kinds_table.go": aliases, "internal/registry/schemas.txt": schemas}, nil
}

// aliasTable lists the modules of each kind name. Kinds of one name alias each other, whatever their group.
func aliasTable(packages []*model.Package) ([]byte, error) {
	modules := map[string][]string{}
	for _, pkg := range packages {
		for _, kind := range pkg.Kinds {
			modules[kind.Name] = append(modules[kind.Name], pkg.Module())
		}
	}
	var src bytes.Buffer
	fmt.Fprintf(&src, "%s\n\npackage registry\n\n// kinds is sorted by name.\nvar kinds = []kind{\n", header)
	for _, name := range slices.Sorted(maps.Keys(modules)) {
		all := slices.Concat(modules[name], formerModules[name])
		slices.Sort(all)
		fmt.Fprintf(&src, "{%q, %#v},\n", name, slices.Compact(all))
	}
	src.WriteString("}\n")
	return format.Source(src.Bytes())
}

// schemaTable prints each package after a line with its module, so that a program decodes only those it uses.
func schemaTable(packages []*model.Package) ([]byte, error) {
	table := bytes.NewBufferString(header + "\n")
	for _, pkg := range packages {
		schema, err := json.Marshal(pkg)
		if err != nil {
			return nil, err
		}
		// A line for each named thing keeps diffs small.
		schema = bytes.ReplaceAll(schema, []byte(`{"name":`), []byte("\n"+`{"name":`))
		schema = bytes.ReplaceAll(schema, []byte(`{"key":`), []byte("\n\t"+`{"key":`))
		fmt.Fprintf(table, "\n# %s\n%s\n", pkg.Module(), schema)
	}
	return table.Bytes(), nil
}
