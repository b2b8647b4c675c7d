package upstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

// Read returns the packages of all releases, to be generated below the given import path, and the updated pins.
func Read(ctx context.Context, root string, pins Pins) ([]*model.Package, Pins, error) {
	downloads, err := fetch(ctx)
	if err != nil {
		return nil, pins, err
	}
	if pins.Sums, err = checkSums(pins.Sums, downloads); err != nil {
		return nil, pins, err
	}

	used := map[string]bool{}
	merged := merger{packages: map[string]*model.Package{}, used: used}
	lifecycles := map[model.Ref]*lifecycle{}
	for _, r := range slices.Backward(releases) {
		sources, err := parseRelease(r, downloads)
		if err != nil {
			return nil, pins, err
		}
		packages, err := resolve(r, sources, used)
		if err != nil {
			return nil, pins, err
		}
		merged.add(r.minor(), packages)
		addLifecycles(lifecycles, sources)
	}

	packages := sorted(merged.packages)
	pins.Required = pinRequired(pins.Required, packages)
	for _, pkg := range packages {
		pkg.ImportPath = path.Join(root, naming.GroupDir(pkg.Group), pkg.Version)
	}
	describe(packages, lifecycles)
	assignNames(packages)
	return packages, pins, unusedExceptions(used)
}

func parseRelease(r release, downloads []download) (map[string]*source, error) {
	sources := map[string]*source{}
	for _, d := range downloads {
		if d.Version != string(r) {
			continue
		}
		m := modules[slices.IndexFunc(modules, func(m module) bool { return m.path == d.Path })]
		registers, err := fs.Glob(os.DirFS(d.Dir), m.pattern+"/register.go")
		if err != nil {
			return nil, err
		}
		for _, register := range registers {
			dir := path.Dir(register)
			src, err := parseSource(filepath.Join(d.Dir, filepath.FromSlash(dir)), path.Join(d.Path, dir))
			if err != nil {
				return nil, err
			}
			sources[src.importPath] = src
		}
	}
	return sources, nil
}

// addLifecycles keeps the schedule of the newest release that has one for a kind.
func addLifecycles(all map[model.Ref]*lifecycle, sources map[string]*source) {
	for _, src := range sources {
		for name, life := range src.lifecycles {
			if ref := (model.Ref{Module: src.Module(), Name: name}); all[ref] == nil {
				all[ref] = life
			}
		}
	}
}

func sorted(byModule map[string]*model.Package) []*model.Package {
	packages := slices.SortedFunc(maps.Values(byModule), func(a, b *model.Package) int {
		return cmp.Compare(a.Module(), b.Module())
	})
	for _, pkg := range packages {
		slices.SortFunc(pkg.Kinds, func(a, b *model.Kind) int { return cmp.Compare(a.Name, b.Name) })
		slices.SortFunc(pkg.Objects, func(a, b *model.Object) int { return cmp.Compare(a.Name, b.Name) })
		slices.SortFunc(pkg.Enums, func(a, b *model.Enum) int { return cmp.Compare(a.Name, b.Name) })
		for _, obj := range pkg.Objects {
			// The official order, which unkeyed literals and conversions between structs rely on.
			slices.SortFunc(obj.Fields, func(a, b *model.Field) int { return cmp.Compare(a.Key, b.Key) })
		}
	}
	return packages
}

// assignNames replaces upstream's names with ours. They differ where a resource or its List takes a struct's name.
func assignNames(packages []*model.Package) {
	renamed := map[model.Ref]string{}
	for _, pkg := range packages {
		for _, obj := range pkg.Objects {
			element, isList := strings.CutSuffix(obj.Name, "List")
			isList = isList && obj.Field("items") != nil
			if !isList {
				obj.PatchName = obj.Name + "Patch"
			}
			if pkg.Kind(obj.Name) != nil || isList && pkg.Kind(element) != nil && pkg.Kind(element).HasList {
				renamed[model.Ref{Module: pkg.Module(), Name: obj.Name}] = naming.DataType(obj.Name)
				obj.Name = naming.DataType(obj.Name)
				if !isList {
					obj.PatchName = naming.DataType(obj.PatchName)
				}
			}
		}
		for _, kind := range pkg.Kinds {
			kind.GoName, kind.Object = kind.Name, naming.DataType(kind.Name)
		}
	}
	for _, pkg := range packages {
		for _, obj := range pkg.Objects {
			for _, field := range obj.Fields {
				field.Name = naming.Field(field.Key)
				ref := &field.Type.Innermost().Object
				ref.Name = cmp.Or(renamed[*ref], ref.Name)
			}
		}
	}
}

func unusedExceptions(used map[string]bool) error {
	var errs []error
	for _, table := range []map[string]string{leftOut, dataOnly, listedElsewhere, oldestTypeWins, mapKeys} {
		for _, key := range slices.Sorted(maps.Keys(table)) {
			if !used[key] {
				errs = append(errs, fmt.Errorf("the exception for %s applies to no release", key))
			}
		}
	}
	return errors.Join(errs...)
}
