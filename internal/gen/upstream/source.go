package upstream

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
)

// A source is the parsed Go of one API package in one release. Syntax is enough: API types are plain declarations,
// and type checking would need each release's whole dependency graph.
type source struct {
	model.GroupVersion
	importPath string
	types      map[string]*typeDecl
	constants  map[string]ast.Expr
	typed      map[string][]string // the names of each type's constants, in source order
	lifecycles map[string]*lifecycle
}

type typeDecl struct {
	src     *source
	name    string
	expr    ast.Expr
	isAlias bool
	markers markers
	imports map[string]string
}

func parseSource(dir, importPath string) (*source, error) {
	src := &source{
		importPath: importPath,
		types:      map[string]*typeDecl{},
		constants:  map[string]ast.Expr{},
		typed:      map[string][]string{},
		lifecycles: map[string]*lifecycle{},
	}
	files, err := filepath.Glob(filepath.Join(dir, "*.go"))
	if err != nil {
		return nil, err
	}
	for _, name := range files {
		if !declaresAPI(filepath.Base(name)) {
			continue
		}
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ParseComments|parser.SkipObjectResolution)
		if err != nil {
			return nil, err
		}
		src.addFile(file)
	}
	src.Version = path.Base(importPath)
	src.Group, _ = src.stringValue(src.constants["GroupName"])
	if importPath == metaPath {
		src.GroupVersion = model.Meta
	}
	return src, nil
}

func declaresAPI(file string) bool {
	if strings.Contains(file, "generated") {
		return strings.Contains(file, "lifecycle")
	}
	return !strings.HasSuffix(file, "_test.go")
}

func (s *source) addFile(file *ast.File) {
	imports := map[string]string{}
	for _, spec := range file.Imports {
		importPath, _ := strconv.Unquote(spec.Path.Value)
		name := path.Base(importPath)
		if spec.Name != nil {
			name = spec.Name.Name
		}
		imports[name] = importPath
	}
	previous := file.Name.End()
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *ast.FuncDecl:
			s.addLifecycle(decl)
		case *ast.GenDecl:
			for _, spec := range decl.Specs {
				switch spec := spec.(type) {
				case *ast.TypeSpec:
					// A type's markers often stand in a comment of their own, above its doc comment.
					marks := parseMarkers(commentsBetween(file, previous, spec.Pos())...)
					s.types[spec.Name.Name] = &typeDecl{s, spec.Name.Name, spec.Type, spec.Assign.IsValid(), marks, imports}
				case *ast.ValueSpec:
					if decl.Tok == token.CONST {
						s.addConstant(spec)
					}
				}
			}
		}
		previous = decl.End()
	}
}

func commentsBetween(file *ast.File, from, to token.Pos) []*ast.CommentGroup {
	var groups []*ast.CommentGroup
	for _, group := range file.Comments {
		if from < group.Pos() && group.End() < to {
			groups = append(groups, group)
		}
	}
	return groups
}

func (s *source) addConstant(spec *ast.ValueSpec) {
	if len(spec.Values) != 1 {
		return
	}
	name, typ, value := spec.Names[0].Name, spec.Type, spec.Values[0]
	if conversion, ok := value.(*ast.CallExpr); ok && len(conversion.Args) == 1 {
		typ, value = conversion.Fun, conversion.Args[0]
	}
	s.constants[name] = value
	if typ, ok := typ.(*ast.Ident); ok && ast.IsExported(name) {
		s.typed[typ.Name] = append(s.typed[typ.Name], name)
	}
}

// stringValue evaluates a constant made of literals and this package's other constants.
func (s *source) stringValue(expr ast.Expr) (string, bool) {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		value, err := strconv.Unquote(expr.Value)
		return value, err == nil
	case *ast.Ident:
		return s.stringValue(s.constants[expr.Name])
	case *ast.BinaryExpr:
		left, leftOK := s.stringValue(expr.X)
		right, rightOK := s.stringValue(expr.Y)
		return left + right, leftOK && rightOK
	}
	return "", false
}

// typeName returns the name in T, *T or pkg.T.
func typeName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.StarExpr:
		return typeName(expr.X)
	case *ast.SelectorExpr:
		return expr.Sel.Name
	case *ast.Ident:
		return expr.Name
	}
	return ""
}
