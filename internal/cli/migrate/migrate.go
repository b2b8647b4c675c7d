// Package migrate moves Go programs from the official Pulumi Kubernetes SDK to Featherkube.
//
// [NewPlan] reads a folder and works out every change in memory; [Plan.Apply] then writes all of them or none.
// Changes are spliced into the original bytes, never printed from a syntax tree, so the rest of a file stays as it
// was. Only syntax is read: a program's dependencies need not be downloaded, and build tags hide nothing.
package migrate

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/rogpeppe/go-internal/diff"
	"golang.org/x/sync/errgroup"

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

// NewPlan plans the migration of the Go code in dir and below. It writes nothing.
// Its error names every file that cannot be read or parsed.
func NewPlan(dir string, library Library) (*Plan, error) {
	if err := library.check(); err != nil {
		return nil, err
	}
	t, err := walk(dir)
	if err != nil {
		return nil, err
	}
	if err := t.readSources(); err != nil {
		return nil, err
	}
	p := &Plan{Findings: t.findings}
	p.addSources(t.sources)
	t.markDependents()
	for _, m := range t.modules {
		p.addModule(t, m, library)
	}
	p.sort()
	return p, nil
}

// readSources reads the files concurrently, then tells each module what its files import.
func (t *tree) readSources() error {
	errs := make([]error, len(t.sources))
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i, s := range t.sources {
		g.Go(func() error {
			errs[i] = s.read()
			return nil
		})
	}
	_ = g.Wait() // the errors are in errs, in the order of the files
	for _, s := range t.sources {
		s.module.record(s)
	}
	return errors.Join(append(t.errs, errs...)...)
}

func (p *Plan) addSources(sources []*source) {
	declared := map[string]bool{}
	for _, s := range sources {
		for _, name := range s.patchTypes {
			declared[name] = true
		}
	}
	noted := map[string]bool{} // folders of generated code
	for _, s := range sources {
		for _, f := range s.findings {
			if !declared[f.unlessDeclared] {
				p.Findings = append(p.Findings, f.Finding)
			}
		}
		if s.change == nil {
			continue
		}
		p.Changes = append(p.Changes, *s.change)
		if dir := filepath.Dir(s.path); s.generated && !noted[dir] {
			noted[dir] = true
			p.Findings = append(p.Findings, Finding{s.path, 1, Note,
				"this package is generated; migrate again whenever its generator has put the official imports back"})
		}
	}
}

// sort orders the plan, and keeps one change for a file that links give several names.
func (p *Plan) sort() {
	slices.SortFunc(p.Changes, func(a, b Change) int { return cmp.Compare(a.Path, b.Path) })
	seen := map[string]bool{}
	p.Changes = slices.DeleteFunc(p.Changes, func(c Change) bool {
		repeat := seen[c.target]
		seen[c.target] = true
		return repeat
	})
	slices.SortFunc(p.Findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.Path, b.Path), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Message, b.Message))
	})
	p.Findings = slices.Compact(p.Findings)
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

// An edit replaces the bytes from start up to end.
type edit struct {
	start, end int
	text       string
}

// splice applies edits that do not overlap.
func splice(src []byte, edits []edit) []byte {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	var out bytes.Buffer
	done := 0
	for _, e := range edits {
		out.Write(src[done:e.start])
		out.WriteString(e.text)
		done = e.end
	}
	out.Write(src[done:])
	return out.Bytes()
}
