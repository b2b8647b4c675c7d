package migrate

import (
	"fmt"
	"go/ast"
	"go/token"
	"regexp"
	"slices"
	"strings"
)

// A checker finds the known differences between the libraries in one file.
type checker struct {
	*source
	lines    *token.File
	packages map[string]string // by the name that the file uses, the packages that it takes from Featherkube
}

// line ignores //line directives: the user edits this file, not the one that they name.
func (c *checker) line(n ast.Node) int { return c.lines.PositionFor(n.Pos(), false).Line }

func (c *checker) report(n ast.Node, level Level, format string, args ...any) {
	c.findings = append(c.findings, finding{Finding: Finding{c.path, c.line(n), level, fmt.Sprintf(format, args...)}})
}

func (c *checker) check(n ast.Node, stack []ast.Node) bool {
	switch n := n.(type) {
	case *ast.TypeSpec:
		if official().patches[n.Name.Name] {
			c.patchTypes = append(c.patchTypes, n.Name.Name)
		}
	case *ast.Ident:
		if _, dotImport := c.packages["."]; dotImport && !isSelected(n, stack[len(stack)-1]) {
			c.checkName(n)
		}
	case *ast.SelectorExpr:
		c.checkName(n)
		c.checkPatchMethod(n)
		c.checkFreeForm(n, stack)
		c.checkElem(n)
	case *ast.TypeAssertExpr:
		c.checkTransformation(n, stack)
		c.checkPatchAssertion(n)
	case *ast.CompositeLit:
		c.checkLiteral(n)
	case *ast.AssignStmt:
		c.checkAssignment(n)
	}
	return true
}

func isSelected(id *ast.Ident, parent ast.Node) bool {
	sel, ok := parent.(*ast.SelectorExpr)
	return ok && sel.Sel == id
}

var (
	listName    = regexp.MustCompile(`^(Get|New)?(\w+List)(State|Exists|(?:Array|Map)?(?:Input|Output)?)$`)
	patchMethod = regexp.MustCompile(`^To((\w+)Patch(Type)?)((?:Ptr|Array|Map|ArrayArray|ArrayMap)?Output(?:WithContext)?)$`)
)

// checkName checks a use of one of the library's exported names.
func (c *checker) checkName(e ast.Expr) {
	pkg, name := c.libraryName(e)
	if name == "" {
		return
	}
	if fields := official().required[pkg+"."+strings.TrimSuffix(name, "Output")]; fields != nil {
		c.report(e, Check, "%s has the field types of %s, so these are not pointers: %s",
			name, withoutPatch(name), strings.Join(fields, ", "))
	}
	if m := listName.FindStringSubmatch(name); m != nil && official().lists[m[2]] {
		switch {
		case m[1] == "New":
			c.report(e, Note, "a %s is a component whose items are its children", m[2])
		case name != m[2]:
			c.report(e, Check, "there is no %s: a List has no Get and no Output types; use its items one by one", name)
		}
	}
	if pkg == "apiextensions" && name == "NewCustomResource" {
		c.report(e, Note, "a custom resource aliases its other versions, so a new ApiVersion updates the object in place")
	}
}

func withoutPatch(name string) string {
	i := strings.LastIndex(name, "Patch")
	return name[:i] + name[i+len("Patch"):]
}

func (c *checker) checkPatchMethod(sel *ast.SelectorExpr) {
	name := sel.Sel.Name
	if !strings.HasPrefix(name, "To") { // spares most selectors the regular expression
		return
	}
	if m := patchMethod.FindStringSubmatch(name); m != nil && official().patches[m[1]] {
		c.report(sel.Sel, Check, "there is no %s; call %s", name, withoutPatch(name))
		if !c.trailOf(sel.X).fromLibrary {
			c.findings[len(c.findings)-1].unlessDeclared = m[1]
		}
	}
}

// checkPatchAssertion finds results of ToSecret, ToOutput and ApplyT that are asserted to the type of a Patch whose
// Args the core SDK does not know.
func (c *checker) checkPatchAssertion(assert *ast.TypeAssertExpr) {
	if assert.Type == nil {
		return
	}
	pkg, name := c.libraryName(assert.Type)
	stem := strings.TrimSuffix(strings.TrimSuffix(strings.TrimSuffix(name, "Output"), "Input"), "Ptr")
	if stem != name && official().ownArgs[pkg+"."+stem] {
		c.report(assert.Type, Check, "this assertion panics for a value made from %sArgs; call their To%sOutput() first",
			stem, withoutPatch(stem))
	}
}

// checkElem finds code written for the v3 SDK, in which a resource's Metadata and Spec were pointers.
func (c *checker) checkElem(sel *ast.SelectorExpr) {
	field, ok := sel.X.(*ast.SelectorExpr)
	if !ok || sel.Sel.Name != "Elem" || field.Sel.Name != "Metadata" && field.Sel.Name != "Spec" {
		return
	}
	t := c.trailOf(field.X)
	if t.fromLibrary && len(t.names) == 1 && !strings.HasSuffix(t.names[0], "Patch") && t.names[0] != "CustomResource" {
		c.report(sel.Sel, Check, "%s was a pointer only in the v3 SDK; remove Elem()", field.Sel.Name)
	}
}

// checkTransformation finds assertions of a legacy transformation's Props to one of the library's Args types.
func (c *checker) checkTransformation(assert *ast.TypeAssertExpr, stack []ast.Node) {
	if !c.trailOf(assert.X).endsWith("Props") {
		return
	}
	for _, typ := range assertedTypes(assert, stack) {
		if _, name := c.libraryName(deref(typ)); strings.HasSuffix(name, "Args") {
			c.report(typ, Check, "a transformation's Props is a map, so it is never a %s; edit the map, or use pulumi.Transforms", name)
		}
	}
}

// assertedTypes returns the T of x.(T), or the cases of the switch on x.(type).
func assertedTypes(assert *ast.TypeAssertExpr, stack []ast.Node) []ast.Expr {
	if assert.Type != nil {
		return []ast.Expr{assert.Type}
	}
	var types []ast.Expr
	if sw, ok := stack[len(stack)-2].(*ast.TypeSwitchStmt); ok {
		for _, stmt := range sw.Body.List {
			if clause, ok := stmt.(*ast.CaseClause); ok {
				types = append(types, clause.List...)
			}
		}
	}
	return types
}

func (c *checker) checkLiteral(lit *ast.CompositeLit) {
	_, typ := c.libraryName(lit.Type)
	for _, element := range lit.Elts {
		if kv, ok := element.(*ast.KeyValueExpr); ok {
			if key, ok := kv.Key.(*ast.Ident); ok {
				c.checkField(typ, key)
			}
		}
	}
}

func (c *checker) checkAssignment(assign *ast.AssignStmt) {
	for _, lhs := range assign.Lhs {
		if sel, ok := lhs.(*ast.SelectorExpr); ok {
			if t := c.trailOf(sel.X); t.fromLibrary && len(t.names) == 1 {
				c.checkField(t.names[0], sel.Sel)
			}
		}
	}
}

// checkField checks a field that the program sets in one of the library's types.
func (c *checker) checkField(typ string, field *ast.Ident) {
	switch {
	case typ == "ProviderArgs" && field.Name == "Kubeconfig",
		typ == "RepositoryOptsArgs" && field.Name == "Password":
		c.report(field, Note, "%s is stored as a secret; this causes no update", field.Name)
	case typ == "ProviderArgs" && slices.Contains([]string{"EnableDryRun", "EnableReplaceCRD"}, field.Name):
		c.report(field, Check, "%s went away with version 3 of the provider; remove it", field.Name)
	}
}
