package migrate

import (
	"bytes"
	"cmp"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/featherkube/kubernetes/internal/cli/library"
)

// unreleased is the version that the go command gives a module that it knows only from a replace line.
const unreleased = "v0.0.0-00010101000000-000000000000"

// edits returns the changes to go.mod. They are made by hand because modfile.Format rewrites the whole file.
func (m *module) edits(origin library.Origin) []edit {
	var unused []*modfile.Require
	for _, r := range m.file.Require {
		// An indirect requirement is there for another module's sake.
		if isOfficial(r.Mod.Path) && !r.Indirect && !m.imports[r.Mod.Path] {
			unused = append(unused, r)
		}
	}
	var edits []edit
	var appended []string
	if requirement(m.file, ourModule) == nil && origin != (library.Origin{}) {
		ours := ourModule + " " + cmp.Or(origin.Version, unreleased)
		if len(unused) > 0 {
			edits = append(edits, replaceRequirement(unused[0].Syntax, ours))
			unused = unused[1:]
		} else {
			appended = append(appended, "require "+ours)
		}
		replaced := slices.ContainsFunc(m.file.Replace, func(r *modfile.Replace) bool { return r.Old.Path == ourModule })
		if origin.Checkout != "" && !replaced {
			appended = append(appended, "replace "+ourModule+" => "+m.pathTo(origin.Checkout))
		}
	}
	for _, r := range unused {
		edits = append(edits, m.deleteLine(r.Syntax))
	}
	if len(appended) > 0 {
		edits = append(edits, m.appendLines(appended))
	}
	return edits
}

func replaceRequirement(line *modfile.Line, requirement string) edit {
	if !line.InBlock {
		requirement = "require " + requirement
	}
	return edit{line.Start.Byte, line.End.Byte, requirement}
}

// deleteLine removes a line with its indentation, its comment and its line ending.
func (m *module) deleteLine(line *modfile.Line) edit {
	e := edit{start: len(bytes.TrimRight(m.data[:line.Start.Byte], " \t")), end: len(m.data)}
	if i := bytes.IndexByte(m.data[line.End.Byte:], '\n'); i >= 0 {
		e.end = line.End.Byte + i + 1
	}
	return e
}

// appendLines adds each line as a paragraph, with the line ending that the file uses.
func (m *module) appendLines(lines []string) edit {
	eol := "\n"
	if bytes.Contains(m.data, []byte("\r\n")) {
		eol = "\r\n"
	}
	e := edit{start: len(m.data), end: len(m.data)}
	if !bytes.HasSuffix(m.data, []byte("\n")) {
		e.text = eol
	}
	for _, line := range lines {
		e.text += eol + line + eol
	}
	return e
}

// pathTo writes dir for a replace line. A relative dir stays relative, so that go.mod works in other clones.
func (m *module) pathTo(dir string) string {
	if abs, err := realPath(dir); err == nil && !filepath.IsAbs(dir) {
		dir = abs
		if rel, err := filepath.Rel(m.dir, abs); err == nil {
			dir = rel
		}
	}
	if dir = filepath.ToSlash(dir); !modfile.IsDirectoryPath(dir) {
		dir = "./" + dir
	}
	return modfile.AutoQuote(dir)
}
