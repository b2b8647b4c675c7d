// Package emit prints a model as Go. It decides nothing: names and facts come from the model, and behaviour from
// package sdk.
//
// The shape of its output sets every user's build time. Each method is a single call to a function that is neither
// generic nor inlined, there are no closures, and nothing refers to pulumi.AnyOutput.
package emit

import (
	"errors"
	"fmt"
	"path"
	"strings"
	"sync"

	"github.com/featherkube/kubernetes/internal/gen/tree"
	"github.com/featherkube/kubernetes/internal/model"
)

// Options say where the output goes and how it is marked.
type Options struct {
	// Root is the import path of the output folder.
	Root string
	// Header is the first line of each file.
	Header string
	// Known lists packages that the emitted ones refer to, and that exist already.
	Known []*model.Package
	// Shared is for packages whose objects are named by path, and so mostly alias others ([model.Object.SameAs]).
	// An object must not come in an earlier package than the one it aliases.
	//
	// Aliases and accessors go without comments, and objects get no To…Output method but those that the core SDK
	// calls: which name such a method bears is an accident of sharing.
	Shared bool
}

// Packages returns the source files of the packages.
func Packages(packages []*model.Package, opts Options) (tree.Files, error) {
	idx := newIndex(packages, opts.Known)
	var printed []*file
	for _, pkg := range packages {
		for _, u := range append(printParts(idx, pkg), printPackage(idx, pkg, opts.Shared)) {
			if err := errors.Join(u.clashes...); err != nil {
				return nil, fmt.Errorf("%s: %w", u.importPath(), err)
			}
			printed = append(printed, u.files...)
		}
	}

	// Formatting takes most of the time.
	sources, errs := make([][]byte, len(printed)), make([]error, len(printed))
	var wg sync.WaitGroup
	for i, f := range printed {
		wg.Go(func() { sources[i], errs[i] = f.source(opts.Header) })
	}
	wg.Wait()

	files := tree.Files{}
	for i, f := range printed {
		files[strings.TrimPrefix(path.Join(f.importPath(), f.name), opts.Root+"/")] = sources[i]
	}
	return files, errors.Join(errs...)
}

// A unit is a package, or one of its parts, while it is printed.
type unit struct {
	*index
	pkg      *model.Package
	part     *model.Part
	shared   bool
	files    []*file
	declared map[string]bool
	clashes  []error
	// outputs and inputs collect what the package must register with the core SDK.
	outputs []string
	inputs  [][2]string
}

func (u *unit) importPath() string {
	if u.part != nil {
		return u.part.ImportPath
	}
	return u.pkg.ImportPath
}

func printPackage(idx *index, pkg *model.Package, shared bool) *unit {
	u := &unit{index: idx, pkg: pkg, shared: shared, declared: map[string]bool{}}
	if len(pkg.Kinds) > 0 {
		u.newFile("doc.go").packageDoc()
		u.newFile("resources.go").resources()
	}
	if len(pkg.PluginResources) > 0 {
		u.newFile("resources.go").pluginResources()
	}
	if len(pkg.Objects) > 0 {
		u.newFile("types.go").types()
	}
	if shared {
		u.newFile("names.go").names()
	} else if hasPatchTypes(pkg) {
		u.newFile("patches.go").patches()
	}
	if len(pkg.Enums) > 0 {
		u.newFile("enums.go").enums()
	}
	if pkg.Schema != "" {
		u.newFile("schema.go").schema()
	}
	u.newFile("register.go").registration()
	return u
}

// declare claims a package-level name, and returns it.
func (u *unit) declare(name string) string {
	if u.declared[name] {
		u.clashes = append(u.clashes, fmt.Errorf("the name %s is needed twice", name))
	}
	u.declared[name] = true
	return name
}
