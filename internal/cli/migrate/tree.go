package migrate

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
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

func realPath(path string) (string, error) {
	if !filepath.IsAbs(path) {
		// Not filepath.Abs, which would resolve ".." against a working directory that may be a link.
		wd, err := os.Getwd()
		if err != nil {
			return "", err
		}
		path = wd + string(filepath.Separator) + path
	}
	return filepath.EvalSymlinks(path)
}

func within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

// findAbove returns the nearest folder, from dir upwards, that holds name.
func findAbove(dir, name string) (string, bool) {
	for !exists(dir, name) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
	return dir, true
}
