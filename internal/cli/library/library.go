// Package library says which Featherkube a user's go.mod should name.
package library

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// Module is Featherkube's module path, and the import path of its root package.
const Module = "github.com/featherkube/kubernetes"

// An Origin is where to get the module. The zero value leaves the choice to the go command.
type Origin struct {
	Version  string // to require
	Checkout string // to name in a replace line
}

// Current returns the origin of this program: its release or, for a development build, its checkout if that is still
// there.
func Current() Origin {
	// A build from a checkout can carry a version too, but only a downloaded module has a checksum.
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Sum != "" {
		return Origin{Version: info.Main.Version}
	}
	_, file, _, _ := runtime.Caller(0)
	if o := (Origin{Checkout: filepath.Join(file, "../../../..")}); filepath.IsAbs(o.Checkout) && o.Check() == nil {
		return o
	}
	return Origin{}
}

// Check returns an error if o names no version or no checkout of the module.
func (o Origin) Check() error {
	if o.Version != "" && (module.Check(Module, o.Version) != nil || module.CanonicalVersion(o.Version) != o.Version) {
		return fmt.Errorf("%q is not a version of %s; write one in full, such as v0.1.0", o.Version, Module)
	}
	if o.Checkout == "" {
		return nil
	}
	data, err := os.ReadFile(filepath.Join(o.Checkout, "go.mod"))
	if err != nil {
		return fmt.Errorf("%s is not a checkout of %s: %w", o.Checkout, Module, err)
	}
	if got := modfile.ModulePath(data); got != Module {
		return fmt.Errorf("%s is not a checkout of %s: it holds the module %q", o.Checkout, Module, got)
	}
	return nil
}
