package upstream

import (
	"slices"

	"github.com/featherkube/kubernetes/internal/model"
)

// A merger folds releases into one model, newest first. The newest release that has a declaration wins; older ones
// only add what it lacks and push back the date since when it has existed.
type merger struct {
	packages map[string]*model.Package
	// newer is the minor of the release that was added last, or zero.
	newer int
	used  map[string]bool // the entries of the exception tables that applied
}

func (m *merger) add(minor int, packages map[string]*model.Package) {
	for module, old := range packages {
		pkg := m.packages[module]
		if pkg == nil {
			pkg = &model.Package{GroupVersion: old.GroupVersion, Doc: old.Doc}
			m.packages[module] = pkg
		}
		m.addPackage(minor, pkg, old)
	}
	m.newer = minor
}

func (m *merger) addPackage(minor int, pkg, old *model.Package) {
	for _, kind := range old.Kinds {
		if pkg.Kind(kind.Name) == nil {
			kind.Gone = m.newer
			pkg.Kinds = append(pkg.Kinds, kind)
		}
		merged := pkg.Kind(kind.Name)
		merged.Since, merged.HasList = minor, merged.HasList || kind.HasList
	}
	for _, obj := range old.Objects {
		if pkg.Object(obj.Name) == nil {
			obj.Gone = m.newer
			pkg.Objects = append(pkg.Objects, obj)
			for _, field := range obj.Fields {
				field.Gone = m.newer
			}
		}
		m.addObject(minor, pkg, obj)
	}
	for _, enum := range old.Enums {
		if pkg.Enum(enum.Name) == nil {
			empty := *enum
			empty.Values = nil
			pkg.Enums = append(pkg.Enums, &empty)
		}
		m.addEnum(pkg, enum)
	}
}

func (m *merger) addObject(minor int, pkg *model.Package, old *model.Object) {
	obj := pkg.Object(old.Name)
	obj.Since = minor
	for _, field := range old.Fields {
		if obj.Field(field.Key) == nil {
			field.Gone, field.Enforced = m.newer, false
			obj.Fields = append(obj.Fields, field)
		}
		merged := obj.Field(field.Key)
		merged.Since = minor
		if id := pkg.Module() + ":" + obj.Name + "." + field.Key; oldestTypeWins[id] != "" {
			merged.Type, m.used[id] = field.Type, true
		}
	}
}

func (m *merger) addEnum(pkg *model.Package, old *model.Enum) {
	enum := pkg.Enum(old.Name)
	for _, value := range old.Values {
		// A constant can move to another type, and its name must stay unique in the package.
		taken := slices.ContainsFunc(pkg.Enums, func(e *model.Enum) bool {
			return slices.ContainsFunc(e.Values, func(v model.EnumValue) bool { return v.Name == value.Name })
		})
		if !taken {
			value.Gone = m.newer
			enum.Values = append(enum.Values, value)
		}
	}
}
