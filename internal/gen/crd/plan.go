package crd

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/emit"
	"github.com/featherkube/kubernetes/internal/gen/tree"
	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// Plan returns the packages for the CRDs among objects, and what must change for opts.Dir to hold them. If opts.Root
// is empty, it comes from the go.mod in or above that folder.
func Plan(objects []*manifest.Node, opts Options) ([]*model.Package, *tree.Plan, error) {
	var rootErr error
	if opts.Root == "" {
		// One version needs no import path, and so no go.mod yet.
		if opts.Root, rootErr = importPath(opts.Dir); rootErr != nil && !errors.Is(rootErr, errNoModule) {
			return nil, nil, fmt.Errorf("%s: %w", opts.Dir, rootErr)
		}
	}
	packages, err := Read(objects, opts)
	if err != nil {
		return nil, nil, err
	}
	if rootErr != nil && importEachOther(packages) {
		return nil, nil, fmt.Errorf("the versions of a group import each other, so the import path of %s is needed: %w", opts.Dir, rootErr)
	}
	known := []*model.Package{registry.Schema(model.Meta.Module())}
	files, err := emit.Packages(packages, emit.Options{Root: opts.Root, Header: Header, Known: known, Shared: true})
	if err != nil {
		return nil, nil, err
	}
	plan, err := tree.Compare(opts.Dir, Header, files)
	if err != nil {
		return nil, nil, err
	}
	// A file at another depth belongs to a run whose folder lies inside this one.
	plan.Remove = slices.DeleteFunc(plan.Remove, func(name string) bool { return strings.Count(name, "/") != 2 })
	return packages, plan, nil
}

func importEachOther(packages []*model.Package) bool {
	return slices.ContainsFunc(packages, func(pkg *model.Package) bool {
		return slices.ContainsFunc(pkg.Objects, func(obj *model.Object) bool {
			return obj.SameAs != (model.Ref{}) && obj.SameAs.Module != pkg.Module()
		})
	})
}
