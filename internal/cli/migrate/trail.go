package migrate

import (
	"go/ast"
	"regexp"
	"slices"
	"strings"
)

// A trail stands in for the type of an expression: the names that lead to it, back through the file's variables.
// For ports.Index(i), after ports := svc.Spec.Ports() and svc, err := corev1.NewService(…), it is Service.Spec.Ports.
type trail struct {
	names       []string
	fromLibrary bool // names[0] is one of the library's types
}

func (t trail) endsWith(dotted string) bool {
	want := strings.Split(dotted, ".")
	if len(t.names) < len(want) {
		return false
	}
	return slices.EqualFunc(t.names[len(t.names)-len(want):], want, func(got, want string) bool {
		return strings.TrimSuffix(got, "Patch") == want
	})
}

// maxTrail bounds the steps along a trail, which also ends a cycle of declarations.
const maxTrail = 64

var (
	// typeName takes X from the library's names for its constructors and its outputs.
	typeName = regexp.MustCompile(`^(?:New|Get)?([A-Z]\w*?)(?:Type)?(?:(?:Ptr|Array|Map)?(?:Input|Output))?$`)
	// sameType matches the methods that lead to an element or another form of the same type.
	sameType = regexp.MustCompile(`^(Elem|Index|MapIndex|To\w+Output(WithContext)?)$`)
)

func (c *checker) trailOf(e ast.Expr) (t trail) {
	for step := 0; e != nil && step < maxTrail; step++ {
		if _, name := c.libraryName(e); name != "" {
			t.names = append(t.names, typeName.ReplaceAllString(name, "$1"))
			t.fromLibrary = true
			break
		}
		if sel, ok := e.(*ast.SelectorExpr); ok && !sameType.MatchString(sel.Sel.Name) {
			t.names = append(t.names, sel.Sel.Name)
		}
		e = origin(e)
	}
	slices.Reverse(t.names)
	return t
}

// origin returns the expression or type that e takes its type from, or nil.
func origin(e ast.Expr) ast.Expr {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		return e.X
	case *ast.CallExpr:
		return e.Fun
	case *ast.ParenExpr:
		return e.X
	case *ast.StarExpr:
		return e.X
	case *ast.UnaryExpr:
		return e.X
	case *ast.CompositeLit:
		return e.Type
	case *ast.TypeAssertExpr:
		return e.Type
	case *ast.Ident:
		return declaredAs(e)
	}
	return nil
}

// declaredAs returns the type or the first value of the variable id, if this file declares it.
func declaredAs(id *ast.Ident) ast.Expr {
	switch decl := declaration(id).(type) {
	case *ast.Field:
		return decl.Type
	case *ast.ValueSpec:
		if decl.Type != nil {
			return decl.Type
		}
		return valueAt(decl.Values, slices.IndexFunc(decl.Names, func(n *ast.Ident) bool { return n.Name == id.Name }))
	case *ast.AssignStmt:
		return valueAt(decl.Rhs, slices.IndexFunc(decl.Lhs, func(e ast.Expr) bool {
			n, ok := e.(*ast.Ident)
			return ok && n.Name == id.Name
		}))
	}
	return nil
}

// declaration returns the node in this file that declares id, or nil.
func declaration(id *ast.Ident) any {
	// go/types would need the program's dependencies; the parser's scopes need nothing.
	if obj := id.Obj; obj != nil {
		return obj.Decl
	}
	return nil
}

func valueAt(values []ast.Expr, i int) ast.Expr {
	if i < 0 || i >= len(values) {
		return nil
	}
	return values[i]
}

// libraryName returns the package and the name if e is an exported name of the library, as in corev1.Pod.
func (c *checker) libraryName(e ast.Expr) (pkg, name string) {
	switch e := e.(type) {
	case *ast.SelectorExpr:
		if id, ok := e.X.(*ast.Ident); ok && declaration(id) == nil && c.packages[id.Name] != "" {
			return c.packages[id.Name], e.Sel.Name
		}
	case *ast.Ident:
		if pkg := c.packages["."]; pkg != "" && declaration(e) == nil && e.IsExported() {
			return pkg, e.Name
		}
	}
	return "", ""
}

func deref(typ ast.Expr) ast.Expr {
	if star, ok := typ.(*ast.StarExpr); ok {
		return star.X
	}
	return typ
}
