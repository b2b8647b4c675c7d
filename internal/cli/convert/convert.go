// Package convert writes Kubernetes objects as the Go source of a Pulumi program.
//
// [Convert] finds each object's kind in the model, gives it a name, puts it after what it depends on, and then walks
// its values beside their types. The walk yields an expression tree, which is printed as gofmt would print it.
package convert

import (
	"errors"
	"fmt"
	"go/token"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
)

// Options say what to write. The zero value asks for a main package.
type Options struct {
	// Package, if set, asks for the function Func in a package of this name.
	Package, Func string
	// Custom holds the packages that were generated from CRDs.
	Custom []*model.Package
	// Import makes each resource adopt the object that is in the cluster already.
	Import bool
	// InlineSecrets writes the values of Secrets into the source.
	InlineSecrets bool
}

// Check returns an error if the names in o cannot stand in Go source.
func (o Options) Check() error {
	switch {
	case o.Package == "":
	case !token.IsIdentifier(o.Package) || o.Package == "_":
		return fmt.Errorf("%q cannot be the name of a Go package", o.Package)
	case !token.IsIdentifier(o.Func) || !token.IsExported(o.Func):
		return fmt.Errorf("%q cannot be the name of an exported Go function", o.Func)
	}
	return nil
}

// A Result is a Go file, and what its user must know.
type Result struct {
	Source []byte
	// Secrets lists what the program reads from the stack's configuration.
	Secrets []Secret
	// Notes tell of what was left out, and of what may not deploy as meant.
	Notes []string
}

// maxErrors bounds the faults that one run reports.
const maxErrors = 50

type converter struct {
	Options
	apis    *apis
	idents  nameSet           // of the Go file
	imports map[string]string // name by import path

	secrets    []Secret
	configKeys nameSet
	leftOut    []string // paths of what the cluster had set
	notes      []string
	errs       []error
}

// Convert returns the source for objects, or their faults, each as a [*manifest.Error].
func Convert(objects []*manifest.Node, opts Options) (*Result, error) {
	if err := opts.Check(); err != nil {
		return nil, err
	}
	if len(objects) == 0 {
		return nil, errors.New("the input holds no Kubernetes object")
	}
	c := &converter{Options: opts, apis: newAPIs(opts.Custom), idents: reservedIdents(), imports: map[string]string{}, configKeys: nameSet{}}
	resources := c.resources(objects)
	c.name(resources)
	source := c.file(c.order(resources))
	if len(c.errs) > 0 {
		return nil, errors.Join(c.errs...)
	}
	if len(c.leftOut) > 0 {
		c.notes = slices.Insert(c.notes, 0, "Left out, since the cluster sets them: "+strings.Join(c.leftOut, ", "))
	}
	return &Result{Source: source, Secrets: c.secrets, Notes: c.notes}, nil
}

func (c *converter) failAt(pos manifest.Pos, format string, args ...any) {
	switch {
	case len(c.errs) < maxErrors:
		c.errs = append(c.errs, pos.Errorf(format, args...))
	case len(c.errs) == maxErrors:
		c.errs = append(c.errs, pos.Errorf("there are more faults, from here on"))
	}
}

func (c *converter) noteAt(pos manifest.Pos, format string, args ...any) {
	c.notes = append(c.notes, pos.String()+": "+fmt.Sprintf(format, args...))
}
