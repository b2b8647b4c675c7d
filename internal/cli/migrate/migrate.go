// Package migrate moves Go programs from the official Pulumi Kubernetes SDK to Featherkube.
//
// [NewPlan] reads a folder and works out every change in memory; [Plan.Apply] then writes all of them or none.
// Changes are spliced into the original bytes, never printed from a syntax tree, so the rest of a file stays as it
// was. Only syntax is read: a program's dependencies need not be downloaded, and build tags hide nothing.
package migrate

import (
	"fmt"
	"path/filepath"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/featherkube/kubernetes/internal/atomicfs"
)

// A Plan is what migrating one folder takes.
type Plan struct {
	Changes  []Change  // sorted by path
	Findings []Finding // sorted by path and line
	Next     []string  // shell commands to run after Apply
}

// A Change is the new content of one file.
type Change struct {
	Path     string // as the user would write it
	Old, New []byte

	target string // the file behind any symbolic link
}

// A Finding is a place that meets a difference between the two libraries.
type Finding struct {
	Path    string
	Line    int
	Level   Level
	Message string
}

// A Level says what a finding asks of the user.
type Level string

// The levels of a finding.
const (
	Check Level = "check" // the code may need an edit
	Note  Level = "note"  // the code keeps working
)

func (f Finding) String() string {
	return fmt.Sprintf("%s:%d: %s: %s", f.Path, f.Line, f.Level, f.Message)
}

// Diff returns the changes as a unified diff.
func (p *Plan) Diff() []byte {
	var out []byte
	for _, c := range p.Changes {
		name := filepath.ToSlash(c.Path)
		out = append(out, diff.Diff("a/"+name, c.Old, "b/"+name, c.New)...)
	}
	return out
}

// Apply writes every change or none.
func (p *Plan) Apply() error {
	changes := make([]atomicfs.Change, len(p.Changes))
	for i, c := range p.Changes {
		changes[i] = atomicfs.Change{Path: c.target, Old: c.Old, New: c.New}
	}
	return atomicfs.Apply(changes)
}
