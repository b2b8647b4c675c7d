package migrate

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"

	"github.com/featherkube/kubernetes/internal/cli/library"
)

// NewPlan plans the migration of the Go code in dir and below. It writes nothing.
// Its error names every file that cannot be read or parsed.
func NewPlan(dir string, origin library.Origin) (*Plan, error) {
	if err := origin.Check(); err != nil {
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
		p.addModule(t, m, origin)
	}
	p.sort()
	return p, nil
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

func (p *Plan) addModule(t *tree, m *module, origin library.Origin) {
	if !m.imports[ourModule] {
		return
	}
	edits := m.edits(origin)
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
	if added := after.Replace[len(m.file.Replace):]; len(added) > 0 && filepath.IsAbs(origin.Checkout) {
		p.Findings = append(p.Findings, Finding{m.path, added[0].Syntax.Start.Line, Note,
			"this line points at a checkout of Featherkube on this machine; other machines need a release or their own path"})
	}
	p.addCommands(m, requirement(after, ourModule) != nil)
	p.addWorkspace(t, m)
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
