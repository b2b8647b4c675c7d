package migrate

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/mod/modfile"
)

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

func requirement(f *modfile.File, module string) *modfile.Require {
	i := slices.IndexFunc(f.Require, func(r *modfile.Require) bool { return r.Mod.Path == module })
	if i < 0 {
		return nil
	}
	return f.Require[i]
}
