package migrate

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A tree is the Go code in and around the folder to migrate.
type tree struct {
	dir      string // the folder as the user named it
	root     string // the same, absolute and free of links
	modules  []*module
	sources  []*source
	findings []Finding
	errs     []error
}

// walk finds the modules and Go files in dir. If dir is a part of a module, the rest of that module is read too,
// though never changed, because its imports decide what go.mod has to require.
func walk(dir string) (*tree, error) {
	if info, err := os.Stat(dir); errors.Is(err, fs.ErrNotExist) || err == nil && !info.IsDir() {
		return nil, fmt.Errorf("%s is not a folder", dir)
	}
	root, err := realPath(dir)
	if err != nil {
		return nil, err
	}
	t := &tree{dir: dir, root: root}
	var enclosing *module
	if above, ok := findAbove(root, "go.mod"); ok && above != root {
		if enclosing = t.addModule(above); enclosing != nil {
			t.visitEntries(above, enclosing)
		}
	}
	t.visit(root, enclosing)
	return t, nil
}

// visit adds the code in dir, which belongs to m unless it has a go.mod of its own.
func (t *tree) visit(dir string, m *module) {
	if exists(dir, "go.mod") {
		if !within(t.root, dir) {
			return
		}
		m = t.addModule(dir)
	}
	t.visitEntries(dir, m)
}

func (t *tree) visitEntries(dir string, m *module) {
	if m.isLibrary() {
		return
	}
	entries, err := os.ReadDir(dir)
	if err != nil && within(t.root, dir) {
		t.errs = append(t.errs, err)
	}
	for _, e := range entries {
		path := filepath.Join(dir, e.Name())
		hidden := e.Name()[0] == '.' || e.Name()[0] == '_'
		switch {
		case path == t.root: // walk visits it, even if it is hidden
		case e.IsDir() && hidden:
			t.noteHiddenModule(path)
		case e.IsDir() && !holdsOthersCode(path) && !m.ignores(path):
			t.visit(path, m)
		case !e.IsDir() && !hidden && strings.HasSuffix(e.Name(), ".go"):
			t.addSource(path, e.Type(), m)
		}
	}
}

func holdsOthersCode(dir string) bool {
	switch filepath.Base(dir) {
	case "testdata", "node_modules":
		return true
	case "vendor": // anywhere else it is an ordinary package
		return exists(dir, "modules.txt") || exists(filepath.Dir(dir), "go.mod")
	}
	return false
}

func (t *tree) addSource(path string, mode fs.FileMode, m *module) {
	s := &source{path: t.display(path), target: path, module: m, place: inside}
	switch {
	case !within(t.root, path):
		s.place = outside
	case mode&fs.ModeSymlink != 0:
		target, err := filepath.EvalSymlinks(path)
		if err != nil {
			t.errs = append(t.errs, fmt.Errorf("%s: broken link: %w", s.path, err))
			return
		}
		if s.target = target; within(t.root, target) {
			s.path = t.display(target)
		} else {
			s.place = linkedOut
		}
	}
	if info, err := os.Stat(s.target); err != nil || info.Mode().IsRegular() {
		t.sources = append(t.sources, s)
	}
}

// addModule returns nil, and keeps the error, if the go.mod in dir cannot be used.
func (t *tree) addModule(dir string) *module {
	m, err := readModule(dir, t.display(dir))
	if err != nil {
		t.errs = append(t.errs, err)
		return nil
	}
	t.modules = append(t.modules, m)
	return m
}

// noteHiddenModule points out a program in a folder such as .pulumi, which the go command passes over too.
func (t *tree) noteHiddenModule(dir string) {
	m, err := readModule(dir, t.display(dir))
	if err != nil || !within(t.root, dir) {
		return
	}
	for _, r := range m.file.Require {
		if isOfficial(r.Mod.Path) && !r.Indirect {
			t.findings = append(t.findings, Finding{m.path, r.Syntax.Start.Line, Note,
				"this module is in a hidden folder and was skipped; name the folder to migrate it"})
		}
	}
}

// display returns an absolute path as the user would write it.
func (t *tree) display(path string) string {
	rel, err := filepath.Rel(t.root, path)
	if err != nil {
		return path
	}
	return filepath.Join(t.dir, rel)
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

// markDependents passes the need for Featherkube on to the modules that use a newly migrated one through a replace
// line, as a program may use its crd2pulumi output. Requirements and replacements are not inherited from it.
func (t *tree) markDependents() {
	byDir := map[string]*module{}
	for _, m := range t.modules {
		byDir[m.dir] = m
	}
	for again := true; again; {
		again = false
		for _, m := range t.modules {
			for _, r := range m.file.Replace {
				dir := r.New.Path
				if !filepath.IsAbs(dir) {
					dir = filepath.Join(m.dir, dir)
				}
				if used := byDir[dir]; used != nil && used.changed && !m.changed && !m.isLibrary() {
					m.changed, m.imports[ourModule], again = true, true, true
				}
			}
		}
	}
}
