// Package upstream reads the Go types of Kubernetes releases into one model.
//
// Each release is fetched as Go modules, parsed, and resolved to a model of its own. The models are then merged,
// newest first, and finished with Go names, pinned requiredness and doc facts.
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
	addRemovals(lifecycles, packages, used)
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

func unusedExceptions(used map[string]bool) error {
	keys := slices.Collect(maps.Keys(removedIn))
	for _, table := range []map[string]string{leftOut, dataOnly, listedElsewhere, oldestTypeWins, mapKeys} {
		keys = slices.AppendSeq(keys, maps.Keys(table))
	}
	slices.Sort(keys)
	var errs []error
	for _, key := range keys {
		if !used[key] {
			errs = append(errs, fmt.Errorf("the exception for %s applies to no release", key))
		}
	}
	return errors.Join(errs...)
}
