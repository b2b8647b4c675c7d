package manual_test

import (
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"maps"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"

	"github.com/featherkube/kubernetes/internal/gen/naming"
)

const module = "github.com/featherkube/kubernetes"

// A snippet is a whole file, declarations, or statements of a function that returns an error. The last two need no
// imports for packages under their usual names, and may use the variables in testdata/given.go.txt.
func TestSnippetsCompile(t *testing.T) {
	faults := compile(t, allPages(t))
	if len(faults) == 0 {
		t.Fatal("found no snippet")
	}
	if err := errors.Join(faults...); err != nil {
		t.Error(err)
	}
}

func TestFaultySnippetsAreFound(t *testing.T) {
	cases := []struct{ code, want string }{
		{"\n_, err := corev1.NewPod(ctx, 1, nil)", "sample.md:3"},
		{"func f() { kubernetes.Absent() }", "undefined: kubernetes.Absent"},
		{"package main\nimport \"fmt\"\nfunc main() {}", "imported and not used"},
		{"package main\nfunc main() { _ = ctx }", "undefined: ctx"},
		{"if {", "missing condition"},
	}
	var pages []page
	for _, c := range cases {
		pages = append(pages, parsePage("sample.md", "```go\n"+c.code+"\n```"))
	}
	for i, err := range compile(t, pages) {
		if err == nil || !strings.Contains(err.Error(), cases[i].want) {
			t.Errorf("%q: got %v, want %q", cases[i].code, err, cases[i].want)
		}
	}
}

// A unit is a snippet, made into a package.
type unit struct {
	files    []*ast.File
	fragment bool
	err      error
}

// compile returns an error, or nil, for each snippet.
func compile(t *testing.T, pages []page) []error {
	t.Helper()
	fset, names, given := token.NewFileSet(), usualNames(t), read(t, "testdata/given.go.txt")
	var units []unit
	for _, p := range pages {
		for _, s := range p.snippets {
			units = append(units, parseSnippet(fset, names, given, p.path, s))
		}
	}
	imports := loadImports(t, units)
	faults := make([]error, len(units))
	for i, u := range units {
		faults[i] = u.err
		config := types.Config{Importer: imports, Error: func(err error) {
			// A fragment need not use what it declares.
			if !u.fragment || !strings.Contains(err.Error(), "and not used") {
				faults[i] = errors.Join(faults[i], err)
			}
		}}
		_, _ = config.Check("snippet", fset, u.files, nil) // reports through config.Error
	}
	return faults
}

var (
	wholeFile   = regexp.MustCompile(`(?m)^package \w+`)
	declaration = regexp.MustCompile(`(?m)^(func|import) `)
	qualifier   = regexp.MustCompile(`\b([a-z]\w*)\.[A-Z]`)
	apiVersion  = regexp.MustCompile(`^v\d`)
)

func parseSnippet(fset *token.FileSet, names map[string]string, given, page string, s snippet) unit {
	source := fmt.Sprintf("//line %s:%d\n%s", page, s.line, s.code)
	u := unit{fragment: !wholeFile.MatchString(s.code)}
	if u.fragment {
		if !declaration.MatchString(s.code) {
			source = "func _() error {\n" + source + "\nreturn nil\n}"
		}
		source = "package snippet\n" + source
	}
	file, err := parser.ParseFile(fset, "", source, 0)
	if err != nil {
		return unit{err: err}
	}
	u.files = []*ast.File{file}
	if !u.fragment {
		return u
	}
	givenFile, err := parser.ParseFile(fset, "given.go.txt", "package snippet\n"+given, 0)
	if err != nil {
		return unit{err: err}
	}
	dropRedeclared(givenFile, file)
	addImports(givenFile, given, names)
	addImports(file, s.code, names)
	u.files = append(u.files, givenFile)
	return u
}

// dropRedeclared removes the given variables that have the name of one of a snippet's functions.
func dropRedeclared(given, file *ast.File) {
	variables := given.Decls[0].(*ast.GenDecl)
	for _, decl := range file.Decls {
		if fn, ok := decl.(*ast.FuncDecl); ok {
			variables.Specs = slices.DeleteFunc(variables.Specs, func(spec ast.Spec) bool {
				return spec.(*ast.ValueSpec).Names[0].Name == fn.Name.Name
			})
		}
	}
}

// addImports imports the packages that code names, unless the file has imports of its own.
func addImports(file *ast.File, code string, names map[string]string) {
	if len(file.Imports) > 0 {
		return
	}
	decl, seen := &ast.GenDecl{Tok: token.IMPORT}, map[string]bool{}
	for _, match := range qualifier.FindAllStringSubmatch(code, -1) {
		if name := match[1]; names[name] != "" && !seen[name] {
			seen[name] = true
			spec := &ast.ImportSpec{Name: ast.NewIdent(name), Path: &ast.BasicLit{Kind: token.STRING, Value: strconv.Quote(names[name])}}
			decl.Specs, file.Imports = append(decl.Specs, spec), append(file.Imports, spec)
		}
	}
	file.Decls = slices.Insert(file.Decls, 0, ast.Decl(decl))
}

// usualNames maps names such as corev1, k8scorev1 and pulumi to import paths.
func usualNames(t *testing.T) map[string]string {
	t.Helper()
	names := map[string]string{}
	for _, pkg := range load(t, packages.NeedName, module+"/...") {
		if rest := strings.TrimPrefix(pkg.PkgPath, module); !strings.HasPrefix(rest, "/internal") && !strings.HasPrefix(rest, "/examples") {
			name := pkg.Name
			if apiVersion.MatchString(name) {
				name = naming.Import(pkg.PkgPath)
				names["k8s"+name] = "k8s.io/api" + rest
			}
			names[name] = pkg.PkgPath
		}
	}
	names["k8smetav1"] = "k8s.io/apimachinery/pkg/apis/meta/v1"
	const pulumi = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	for _, importPath := range []string{"errors", "fmt", "os", "strings", "testing", pulumi, pulumi + "/config"} {
		names[path.Base(importPath)] = importPath
	}
	return names
}

// An importer holds compiled packages by their paths.
type importer map[string]*types.Package

func (i importer) Import(path string) (*types.Package, error) {
	if i[path] == nil {
		return nil, errors.New("no such package, or it does not compile")
	}
	return i[path], nil
}

func loadImports(t *testing.T, units []unit) importer {
	t.Helper()
	imports := importer{}
	for _, u := range units {
		for _, file := range u.files {
			for _, spec := range file.Imports {
				imports[strings.Trim(spec.Path.Value, `"`)] = nil
			}
		}
	}
	for _, pkg := range load(t, packages.NeedName|packages.NeedTypes, slices.Collect(maps.Keys(imports))...) {
		if len(pkg.Errors) == 0 {
			imports[pkg.PkgPath] = pkg.Types
		}
	}
	return imports
}

func load(t *testing.T, mode packages.LoadMode, patterns ...string) []*packages.Package {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Context: t.Context(), Mode: mode}, patterns...)
	if err != nil {
		t.Fatal(err)
	}
	return loaded
}
