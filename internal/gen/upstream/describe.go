package upstream

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/version"

	"github.com/featherkube/kubernetes/internal/model"
)

// describe turns what the releases showed into the facts that doc comments state.
func describe(packages []*model.Package, lifecycles map[model.Ref]*lifecycle) {
	for _, pkg := range packages {
		if pkg.GroupVersion == model.Meta {
			pkg.Doc.Text = "Most programs import this package for [ObjectMetaArgs], which names and labels any object, " +
				"and for [LabelSelectorArgs]."
		}
		for _, kind := range pkg.Kinds {
			describeKind(packages, pkg, kind, lifecycles)
		}
		for _, obj := range pkg.Objects {
			describeObject(pkg, obj)
		}
		for _, enum := range pkg.Enums {
			current := slices.ContainsFunc(enum.Values, func(v model.EnumValue) bool { return v.Gone == 0 })
			enum.Doc.Link = typeLink(enum.Doc.Link, !current)
		}
		if slices.ContainsFunc(pkg.Objects, func(o *model.Object) bool { return o.Gone == 0 }) {
			pkg.Doc.Link = "[" + pkg.Doc.Link + "]"
		} else {
			last := slices.MaxFunc(pkg.Objects, func(a, b *model.Object) int { return cmp.Compare(a.Gone, b.Gone) })
			pkg.Doc.Link, _, _ = strings.Cut(last.Doc.Link, "#")
		}
	}
}

func describeKind(all []*model.Package, pkg *model.Package, kind *model.Kind, lifecycles map[model.Ref]*lifecycle) {
	life := cmp.Or(lifecycles[model.Ref{Module: pkg.Module(), Name: kind.Name}], &lifecycle{})
	kind.Doc.Link = typeLink(pkg.Object(kind.Name).Doc.Link, kind.Gone != 0)
	kind.Since = cmp.Or(life.introduced, exactSince(pkg, kind.Since))
	if kind.Unserved = servedUntil(kind, life); kind.Unserved != 0 {
		kind.Doc.Deprecated = fmt.Sprintf("Kubernetes 1.%d and later do not serve this version.", kind.Unserved)
		if successor := successor(all, kind.Name, life, lifecycles); successor != "" {
			kind.Doc.Deprecated += " Use [" + successor + "]."
		}
	}
}

// servedUntil returns the first of our releases that does not serve a kind, or zero. Types outlive their endpoints.
func servedUntil(kind *model.Kind, life *lifecycle) int {
	newest := releases[len(releases)-1].minor()
	if life.removed != 0 && life.removed <= cmp.Or(kind.Gone, newest) {
		return life.removed
	}
	return kind.Gone
}

// successor returns the most stable version that is still served, of this kind or of the one upstream names.
func successor(all []*model.Package, name string, life *lifecycle, lifecycles map[model.Ref]*lifecycle) string {
	name = cmp.Or(life.replacement.Name, name)
	var served []*model.Package
	for _, pkg := range all {
		other := cmp.Or(lifecycles[model.Ref{Module: pkg.Module(), Name: name}], &lifecycle{})
		if kind := pkg.Kind(name); kind != nil && servedUntil(kind, other) == 0 {
			served = append(served, pkg)
		}
	}
	if len(served) == 0 {
		return ""
	}
	best := slices.MaxFunc(served, func(a, b *model.Package) int {
		return cmp.Or(version.CompareKubeAwareVersionStrings(a.Version, b.Version), cmp.Compare(a.Group, b.Group))
	})
	return best.ImportPath + "." + name
}

func describeObject(pkg *model.Package, obj *model.Object) {
	obj.Doc.Link = typeLink(obj.Doc.Link, obj.Gone != 0)
	if obj.Gone != 0 {
		obj.Doc.Deprecated = fmt.Sprintf("Kubernetes 1.%d and later do not have this type.", obj.Gone)
	}
	for _, field := range obj.Fields {
		field.Doc.Link = url(field.Doc.Link, field.Gone != 0)
		if field.Gone != obj.Gone {
			field.Doc.Deprecated = fmt.Sprintf("Kubernetes 1.%d and later do not have this field.", field.Gone)
		}
		if field.Since == obj.Since {
			field.Since = 0
		}
		field.Since = exactSince(pkg, field.Since)
	}
	obj.Since = exactSince(pkg, obj.Since)
}

// exactSince returns minor if we also read the release before it, and so know that nothing older had the declaration.
func exactSince(pkg *model.Package, minor int) int {
	if slices.ContainsFunc(releases, func(r release) bool { return r.minor() == minor-1 }) &&
		minor > moduleOf(pkg.Doc.Link).since {
		return minor
	}
	return 0
}

func moduleOf(importPath string) module {
	return modules[slices.IndexFunc(modules, func(m module) bool { return strings.HasPrefix(importPath, m.path+"/") })]
}

// url turns path@version#anchor into an address on pkg.go.dev. Only what has been removed needs the version.
func url(link string, gone bool) string {
	importPath, rest, _ := strings.Cut(link, "@")
	release, anchor, _ := strings.Cut(rest, "#")
	if gone {
		modulePath := moduleOf(importPath).path
		importPath = modulePath + "@" + release + strings.TrimPrefix(importPath, modulePath)
	}
	return "https://pkg.go.dev/" + importPath + "#" + anchor
}

// typeLink is like url, but gives a doc link where one can serve.
func typeLink(link string, gone bool) string {
	if gone {
		return url(link, true)
	}
	importPath, rest, _ := strings.Cut(link, "@")
	_, name, _ := strings.Cut(rest, "#")
	return "[" + importPath + "." + name + "]"
}
