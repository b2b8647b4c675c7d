package upstream

import (
	"cmp"
	"go/ast"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
)

// A lifecycle is upstream's schedule for a kind, in 1.x minors. Future dates may be defaults rather than promises.
type lifecycle struct {
	introduced, removed int
	replacement         model.Ref
}

// addLifecycle reads one of the generated APILifecycle methods, each of which is a single return of literals.
func (s *source) addLifecycle(fn *ast.FuncDecl) {
	fact, ok := strings.CutPrefix(fn.Name.Name, "APILifecycle")
	if !ok || fn.Recv == nil {
		return
	}
	var literals []string
	ast.Inspect(fn.Body, func(n ast.Node) bool {
		if lit, ok := n.(*ast.BasicLit); ok {
			literals = append(literals, strings.Trim(lit.Value, `"`))
		}
		return true
	})
	kind := typeName(fn.Recv.List[0].Type)
	if s.lifecycles[kind] == nil {
		s.lifecycles[kind] = &lifecycle{}
	}
	switch life := s.lifecycles[kind]; {
	case fact == "Introduced" && len(literals) == 2:
		life.introduced, _ = strconv.Atoi(literals[1])
	case fact == "Removed" && len(literals) == 2:
		life.removed, _ = strconv.Atoi(literals[1])
	case fact == "Replacement" && len(literals) == 3:
		gv := model.GroupVersion{Group: literals[0], Version: literals[1]}
		life.replacement = model.Ref{Module: gv.Module(), Name: literals[2]}
	}
}

// addLifecycles keeps the schedule of the newest release that has one for a kind.
func addLifecycles(all map[model.Ref]*lifecycle, sources map[string]*source) {
	for _, src := range sources {
		for name, life := range src.lifecycles {
			if ref := (model.Ref{Module: src.Module(), Name: name}); all[ref] == nil {
				all[ref] = life
			}
		}
	}
}

// addRemovals completes the schedules from [removedIn]. Where upstream has a date, the entry stays unused.
func addRemovals(all map[model.Ref]*lifecycle, packages []*model.Package, used map[string]bool) {
	for _, pkg := range packages {
		for _, kind := range pkg.Kinds {
			ref := model.Ref{Module: pkg.Module(), Name: kind.Name}
			life := cmp.Or(all[ref], &lifecycle{})
			for _, key := range []string{ref.Module, ref.Module + ":" + ref.Name} {
				if minor := removedIn[key]; minor != 0 && life.removed == 0 {
					life.removed, all[ref], used[key] = minor, life, true
				}
			}
		}
	}
}
