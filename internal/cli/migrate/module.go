package migrate

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
	gomodule "golang.org/x/mod/module"
)

// A Library says which Featherkube a go.mod should use. With neither field set, the choice is left to "go get".
type Library struct {
	Version string // the version to require
	Source  string // a checkout to name in a replace line
}

func (l Library) check() error {
	if l.Version != "" && (gomodule.Check(ourModule, l.Version) != nil || gomodule.CanonicalVersion(l.Version) != l.Version) {
		return fmt.Errorf("%q is not a version of %s; write one in full, such as v0.1.0", l.Version, ourModule)
	}
	if l.Source != "" {
		return CheckSource(l.Source)
	}
	return nil
}

// CheckSource returns an error unless dir is a checkout of Featherkube.
func CheckSource(dir string) error {
	data, err := os.ReadFile(filepath.Join(dir, "go.mod"))
	if err != nil {
		return fmt.Errorf("%s is not a checkout of %s: %w", dir, ourModule, err)
	}
	if got := modfile.ModulePath(data); got != ourModule {
		return fmt.Errorf("%s is not a checkout of %s: it holds the module %q", dir, ourModule, got)
	}
	return nil
}

// A module is one go.mod. Its methods take nil for the files that have none.
type module struct {
	dir    string // absolute
	path   string // of go.mod, as the user would write it
	target string
	data   []byte
	file   *modfile.File

	imports  map[string]bool // which of the libraries' modules it needs once it is migrated
	changed  bool            // its Go files change
	unsorted bool
}

const bom = "\ufeff"

// blankBOM hides a byte order mark from modfile without moving any offset.
func blankBOM(data []byte) []byte {
	if rest, ok := bytes.CutPrefix(data, []byte(bom)); ok {
		return append(bytes.Repeat([]byte(" "), len(bom)), rest...)
	}
	return data
}

func readModule(dir, shownDir string) (m *module, err error) {
	m = &module{dir: dir, path: filepath.Join(shownDir, "go.mod"), imports: map[string]bool{}}
	if m.target, err = filepath.EvalSymlinks(filepath.Join(dir, "go.mod")); err != nil {
		return nil, err
	}
	if m.data, err = os.ReadFile(m.target); err != nil {
		return nil, err
	}
	if m.file, err = modfile.Parse(m.path, blankBOM(m.data), nil); err != nil {
		return nil, err
	}
	return m, nil
}

// isLibrary reports whether m is a copy of either library, whose imports of itself have to stay.
func (m *module) isLibrary() bool {
	if m == nil || m.file.Module == nil {
		return false
	}
	return isOfficial(m.file.Module.Mod.Path) || m.file.Module.Mod.Path == ourModule
}

// ignores reports whether an ignore line of go.mod covers dir.
func (m *module) ignores(dir string) bool {
	return m != nil && slices.ContainsFunc(m.file.Ignore, func(i *modfile.Ignore) bool {
		if strings.HasPrefix(i.Path, "./") {
			return dir == filepath.Join(m.dir, i.Path)
		}
		return strings.HasSuffix(strings.TrimPrefix(dir, m.dir), filepath.Clean("/"+i.Path))
	})
}

func (m *module) record(s *source) {
	if m == nil {
		return
	}
	for _, module := range s.imports {
		m.imports[module] = true
	}
	m.changed = m.changed || s.change != nil
	m.unsorted = m.unsorted || s.unsorted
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

func (p *Plan) addModule(t *tree, m *module, library Library) {
	if !m.imports[ourModule] {
		return
	}
	edits := m.edits(library)
	if len(edits) == 0 && !m.changed {
		return
	}
	after := m.file
	if len(edits) > 0 {
		change := Change{Path: m.path, Old: m.data, New: splice(m.data, edits), target: m.target}
		p.Changes = append(p.Changes, change)
		// Findings give the lines of the file as the user will see it.
		if parsed, err := modfile.Parse(m.path, blankBOM(change.New), nil); err == nil {
			after = parsed
		}
	}
	p.checkPlugin(m, after)
	p.checkReplacements(m.path, after.Replace)
	if added := after.Replace[len(m.file.Replace):]; len(added) > 0 && filepath.IsAbs(library.Source) {
		p.Findings = append(p.Findings, Finding{m.path, added[0].Syntax.Start.Line, Note,
			"this line points at a checkout of Featherkube on this machine; other machines need a release or their own path"})
	}
	p.addCommands(m, requirement(after, ourModule) != nil)
	p.addWorkspace(t, m)
}

func requirement(f *modfile.File, module string) *modfile.Require {
	i := slices.IndexFunc(f.Require, func(r *modfile.Require) bool { return r.Mod.Path == module })
	if i < 0 {
		return nil
	}
	return f.Require[i]
}

// checkPlugin reports a move to another version of the provider plugin.
func (p *Plan) checkPlugin(m *module, after *modfile.File) {
	for _, r := range m.file.Require {
		line := r.Syntax.Start.Line
		if ours := requirement(after, ourModule); ours != nil {
			line = ours.Syntax.Start.Line
		}
		switch {
		case r.Mod.Path == officialV3 && !r.Indirect:
			p.Findings = append(p.Findings, Finding{m.path, line, Check, fmt.Sprintf(
				"the provider plugin goes from %s to %s, where server-side apply is the default; read the preview with care",
				r.Mod.Version, pluginVersion)})
		case r.Mod.Path == officialV4 && r.Mod.Version != pluginVersion:
			p.Findings = append(p.Findings, Finding{m.path, line, Note, fmt.Sprintf(
				"the provider plugin goes from %s to %s, so the preview shows an update of each explicit provider",
				r.Mod.Version, pluginVersion)})
		}
	}
}

// checkReplacements reports replace lines for the official SDK. They stay: other modules may still import it.
func (p *Plan) checkReplacements(path string, replacements []*modfile.Replace) {
	for _, r := range replacements {
		if isOfficial(r.Old.Path) {
			p.Findings = append(p.Findings, Finding{path, r.Syntax.Start.Line, Check,
				"this replacement of the official SDK does not reach migrated code; remove it once nothing else needs it"})
		}
	}
}
