package builtin

import (
	"bytes"
	"encoding/json"
	"errors"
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

// schemaTable prints each package in the form that package registry describes and reads.
func schemaTable(packages []*model.Package) ([]byte, error) {
	table := bytes.NewBufferString(header + "\n")
	var errs []error
	record := func(sort, name string, value any) {
		text, err := json.Marshal(value)
		errs = append(errs, err)
		// A line for each field keeps diffs small.
		fmt.Fprintf(table, "%s %s %s\n", sort, name, bytes.ReplaceAll(text, []byte(`{"key":`), []byte("\n\t"+`{"key":`)))
	}
	for _, pkg := range packages {
		fmt.Fprintf(table, "\n# %s\n", pkg.Module())
		record("package", pkg.Module(), model.Package{GroupVersion: pkg.GroupVersion, ImportPath: pkg.ImportPath})
		for _, kind := range pkg.Kinds {
			record("kind", kind.Name, kind)
		}
		for _, obj := range pkg.Objects {
			record("object", obj.Name, obj)
		}
		for _, enum := range pkg.Enums {
			record("enum", enum.Name, enum)
		}
	}
	return table.Bytes(), errors.Join(errs...)
}
