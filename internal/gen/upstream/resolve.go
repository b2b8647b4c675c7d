package upstream

import (
	"errors"
	"fmt"
	"go/ast"
	"go/types"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
)

// A resolver turns the sources of one release into a model, under upstream's names.
type resolver struct {
	release  release
	sources  map[string]*source // by import path
	packages map[string]*model.Package
	used     map[string]bool // the entries of the exception tables that applied
	errs     []error
}

// resolve returns the kinds of a release, with all that they reach, by module.
func resolve(r release, sources map[string]*source, used map[string]bool) (map[string]*model.Package, error) {
	res := &resolver{release: r, sources: sources, packages: map[string]*model.Package{}, used: used}
	for _, src := range sources {
		if res.excepted(leftOut, src.Group, src.Module()) {
			continue
		}
		for _, name := range slices.Sorted(maps.Keys(src.types)) {
			res.addRoot(src.types[name])
		}
	}
	return res.packages, errors.Join(res.errs...)
}

func (r *resolver) excepted(table map[string]string, keys ...string) bool {
	for _, key := range keys {
		if _, ok := table[key]; ok {
			r.used[key] = true
			return true
		}
	}
	return false
}

func (r *resolver) addRoot(decl *typeDecl) {
	id := decl.src.Module() + ":" + decl.name
	plain := r.excepted(dataOnly, decl.name, id)
	isKind := embeds(decl, "TypeMeta") && embeds(decl, "ObjectMeta") || id == statusKind
	if !plain && !isKind || r.excepted(leftOut, decl.name, id) {
		return
	}
	r.object(decl)
	list := decl.src.types[decl.name+"List"]
	hasList := list != nil && embeds(list, "ListMeta")
	if hasList {
		r.object(list)
		hasList = !r.excepted(dataOnly, id+"List")
	}
	if !plain {
		pkg := r.pkg(decl.src)
		pkg.Kinds = append(pkg.Kinds, &model.Kind{
			Name: decl.name, Object: decl.name, HasList: hasList,
			ClusterScoped: decl.markers.has("genclient:nonNamespaced"),
		})
	}
}

func embeds(decl *typeDecl, name string) bool {
	st, ok := decl.expr.(*ast.StructType)
	return ok && slices.ContainsFunc(st.Fields.List, func(f *ast.Field) bool {
		return len(f.Names) == 0 && typeName(f.Type) == name
	})
}

func (r *resolver) pkg(src *source) *model.Package {
	if r.packages[src.Module()] == nil {
		r.packages[src.Module()] = &model.Package{GroupVersion: src.GroupVersion, Doc: model.Doc{Link: src.importPath}}
	}
	return r.packages[src.Module()]
}

// link returns a declaration's place in upstream's reference, at this release.
func (r *resolver) link(decl *typeDecl, member ...string) string {
	anchor := strings.Join(append([]string{decl.name}, member...), ".")
	return fmt.Sprintf("%s@%s#%s", decl.src.importPath, r.release, anchor)
}

func (r *resolver) object(decl *typeDecl) model.Ref {
	pkg := r.pkg(decl.src)
	if pkg.Object(decl.name) == nil {
		obj := &model.Object{Name: decl.name, Doc: model.Doc{Link: r.link(decl)}}
		pkg.Objects = append(pkg.Objects, obj) // before its fields, which may lead back to it
		if r.excepted(listedElsewhere, decl.name) {
			obj.AlsoAs = model.List
		}
		if _, opaque := specialTypes[decl.src.importPath+"."+decl.name]; !opaque {
			r.addFields(obj, decl)
		}
	}
	return model.Ref{Module: pkg.Module(), Name: decl.name}
}

func (r *resolver) addFields(obj *model.Object, decl *typeDecl) {
	st, ok := decl.expr.(*ast.StructType)
	if !ok { // defined as another struct type
		if underlying := r.lookup(decl, decl.expr); underlying != nil {
			r.addFields(obj, underlying)
		}
		return
	}
	unions := map[string]int{}
	for _, f := range st.Fields.List {
		key, options := jsonTag(f)
		switch {
		case key == "" && len(f.Names) == 0:
			if embedded := r.lookup(decl, f.Type); embedded != nil {
				r.addFields(obj, embedded)
			}
		case key != "" && key != "-" && !r.excepted(leftOut, decl.src.Module()+":"+decl.name+"."+key):
			marks := parseMarkers(f.Doc)
			field := r.field(decl, f, marks, key, options)
			obj.Fields = append(obj.Fields, field)
			if name, optional, ok := marks.union(); ok {
				if _, seen := unions[name]; !seen {
					unions[name] = len(obj.Unions)
					obj.Unions = append(obj.Unions, model.Union{Optional: optional})
				}
				union := &obj.Unions[unions[name]]
				union.Keys = append(union.Keys, field.Key)
			}
		}
	}
}

func jsonTag(f *ast.Field) (key, options string) {
	if f.Tag == nil {
		return "", ""
	}
	key, options, _ = strings.Cut(reflect.StructTag(strings.Trim(f.Tag.Value, "`")).Get("json"), ",")
	return key, options
}

func (r *resolver) field(decl *typeDecl, f *ast.Field, marks markers, key, options string) *model.Field {
	goName := typeName(f.Type)
	if len(f.Names) > 0 {
		goName = f.Names[0].Name
	}
	field := &model.Field{
		Key:         strings.ReplaceAll(key, "-", "_"), // the provider's spelling of the x-kubernetes keys
		Type:        r.typeOf(decl, f.Type),
		Required:    marks.has("required") || !marks.has("optional") && !strings.Contains(options, "omitempty"),
		Enforced:    marks.has("k8s:required") && !marks.has("default"),
		Default:     r.defaultValue(decl.src, marks.first("default")),
		FeatureGate: strings.Join(marks["featureGate"], ","),
		Doc:         model.Doc{Link: r.link(decl, goName)},
	}
	marks.constrain(field.Type)
	if marks.has(deprecatedMarker) {
		field.Doc.Deprecated = "Kubernetes discourages this field; its reference says what to do instead."
	}
	return field
}

// defaultValue returns a +default marker as JSON. The marker is JSON already, or ref(Constant).
func (r *resolver) defaultValue(src *source, marker string) string {
	name, ok := strings.CutPrefix(marker, "ref(")
	if !ok {
		return marker
	}
	if value, ok := src.stringValue(src.constants[strings.TrimSuffix(name, ")")]); ok {
		return fmt.Sprintf("%q", value)
	}
	return ""
}

func (r *resolver) typeOf(in *typeDecl, expr ast.Expr) *model.Type {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return r.typeOf(in, expr.X)
	case *ast.ArrayType:
		if typeName(expr.Elt) == "byte" {
			return &model.Type{Shape: model.String, Format: model.FormatBytes}
		}
		return &model.Type{Shape: model.List, Elem: r.typeOf(in, expr.Elt)}
	case *ast.MapType:
		r.typeOf(in, expr.Key) // for the constants of its key type
		return &model.Type{Shape: model.Map, Elem: r.typeOf(in, expr.Value)}
	}
	if special, ok := specialTypes[qualifiedName(in, expr)]; ok {
		return &special
	}
	decl := r.lookup(in, expr)
	if decl == nil {
		return &model.Type{Shape: model.Any}
	}
	if _, ok := decl.expr.(*ast.StructType); ok {
		return &model.Type{Shape: model.Struct, Object: r.object(decl)}
	}
	t := r.typeOf(decl, decl.expr)
	if t.Shape == model.Struct && !decl.isAlias {
		t.Object = r.object(decl)
	}
	if t.Shape == model.String && t.Enum == (model.Ref{}) && len(decl.src.typed[decl.name]) > 0 {
		t.Enum = r.enum(decl)
	}
	return t
}

func qualifiedName(in *typeDecl, expr ast.Expr) string {
	if selector, ok := expr.(*ast.SelectorExpr); ok {
		return in.imports[typeName(selector.X)] + "." + selector.Sel.Name
	}
	if name := typeName(expr); in.src.types[name] != nil {
		return in.src.importPath + "." + name
	}
	return types.ExprString(expr)
}

func (r *resolver) lookup(in *typeDecl, expr ast.Expr) *typeDecl {
	if star, ok := expr.(*ast.StarExpr); ok {
		expr = star.X
	}
	name := qualifiedName(in, expr)
	if dot := strings.LastIndex(name, "."); dot >= 0 {
		if src := r.sources[name[:dot]]; src != nil && src.types[name[dot+1:]] != nil {
			return src.types[name[dot+1:]]
		}
	}
	r.errs = append(r.errs, fmt.Errorf("%s: the type %s is unknown; add it to specialTypes", r.link(in), name))
	return nil
}

func (r *resolver) enum(decl *typeDecl) model.Ref {
	pkg := r.pkg(decl.src)
	if pkg.Enum(decl.name) == nil {
		enum := &model.Enum{
			Name:    decl.name,
			Closed:  decl.markers.has("enum") || decl.markers.has("k8s:enum"),
			Untyped: r.excepted(mapKeys, decl.name),
			Doc:     model.Doc{Link: r.link(decl)},
		}
		for _, name := range decl.src.typed[decl.name] {
			if value, ok := decl.src.stringValue(decl.src.constants[name]); ok {
				enum.Values = append(enum.Values, model.EnumValue{Name: name, Value: value})
			} else {
				enum.Closed = false
			}
		}
		pkg.Enums = append(pkg.Enums, enum)
	}
	return model.Ref{Module: pkg.Module(), Name: decl.name}
}
