package parity

import (
	"fmt"
	"go/constant"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"
)

// TestSurface checks that source written for the official SDK compiles against the bindings: each exported name, field
// and method is there with the matching type, and each type implements the same interfaces.
func TestSurface(t *testing.T) {
	t.Parallel()
	paths := append(apiPackages(), ".", "apiextensions", "config", "utilities",
		"helm/v3", "helm/v4", "yaml", "yaml/v2", "kustomize", "kustomize/v2")
	s := loadSurface(t, paths)
	used := make([]bool, len(knownDifferences))
	for _, rel := range paths {
		var unknown []string
		for _, d := range s.compare(rel) {
			if i := explain(d); i >= 0 {
				used[i] = true
			} else {
				unknown = append(unknown, d.String())
			}
		}
		if len(unknown) > 0 {
			t.Errorf("%s has %d differences:\n%s", rel, len(unknown), firstLines(unknown))
		}
	}
	for i, known := range knownDifferences {
		if !used[i] {
			t.Errorf("no longer a difference: %s", known.reason)
		}
	}
}

func firstLines(lines []string) string { return strings.Join(lines[:min(len(lines), 10)], "\n") }

// A surface holds the type-checked packages of both libraries, by relative path.
type surface map[string][2]*types.Package

func loadSurface(t *testing.T, paths []string) surface {
	t.Helper()
	args := []string{"list", "-export", "-f", "{{.ImportPath}} {{.Export}}"}
	for _, rel := range paths {
		args = append(args, path.Join(officialRoot, rel), path.Join(ourRoot, rel))
	}
	exports := map[string]string{}
	for line := range strings.Lines(goCommand(t, args...)) {
		pkg, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[pkg] = file
	}
	gc := importer.ForCompiler(token.NewFileSet(), "gc", func(pkg string) (io.ReadCloser, error) { return os.Open(exports[pkg]) })
	load := func(root, rel string) *types.Package {
		pkg, err := gc.Import(path.Join(root, rel))
		if err != nil {
			t.Fatal(err)
		}
		return pkg
	}
	s := surface{}
	for _, rel := range paths {
		s[rel] = [2]*types.Package{load(officialRoot, rel), load(ourRoot, rel)}
	}
	return s
}

func goCommand(t *testing.T, args ...string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), "go", args...)
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("go %s: %v\n%s%s", args[0], err, &stderr, out)
	}
	return string(out)
}

// A difference is one thing that the official SDK offers and the bindings do not.
type difference struct {
	surface surface
	object  types.Object // the official package-level name
	member  types.Object // its field or method, if the difference is there
	problem string
}

const (
	missing  = "is missing"
	wrongTag = "has another pulumi tag"
)

func (d difference) String() string {
	if d.member != nil {
		return fmt.Sprintf("%s.%s %s", d.object.Name(), d.member.Name(), d.problem)
	}
	return d.object.Name() + " " + d.problem
}

func (s surface) compare(rel string) []difference {
	var differences []difference
	scope := s[rel][official].Scope()
	interfaces := interfacesByMethod(scope)
	for _, name := range scope.Names() {
		object := scope.Lookup(name)
		if !object.Exported() {
			continue
		}
		report := func(member types.Object, problem string) {
			if problem != "" {
				differences = append(differences, difference{s, object, member, problem})
			}
		}
		mine := s.counterpart(object)
		if _, isType := object.(*types.TypeName); !isType || mine == nil {
			report(nil, s.compareObject(object, mine))
			continue
		}
		report(nil, s.compareUnderlying(object.Type(), mine.Type()))
		for _, member := range members(object.Type()) {
			report(member, s.compareMember(object.Type(), mine.Type(), member))
		}
		report(nil, s.compareInterfaces(object.Type(), mine.Type(), interfaces))
	}
	return differences
}

// counterpart returns our object of the same name as an official one, or nil.
func (s surface) counterpart(object types.Object) types.Object {
	rel := path.Join(".", strings.TrimPrefix(object.Pkg().Path(), officialRoot))
	if pkg := s[rel][ours]; pkg != nil {
		return pkg.Scope().Lookup(object.Name())
	}
	return nil
}

func (s surface) compareObject(want, got types.Object) string {
	switch {
	case got == nil:
		return missing
	case fmt.Sprintf("%T", got) != fmt.Sprintf("%T", want):
		return fmt.Sprintf("is a %T, not a %T", got, want)
	case !s.matches(want.Type(), got.Type()):
		return mismatch(want.Type(), got.Type())
	}
	if want, ok := want.(*types.Const); ok && !constant.Compare(want.Val(), token.EQL, got.(*types.Const).Val()) {
		return "should be " + want.Val().String()
	}
	return ""
}

func mismatch(want, got types.Type) string {
	return fmt.Sprintf("is %s, not %s", types.TypeString(got, (*types.Package).Name), types.TypeString(want, (*types.Package).Name))
}

func (s surface) compareUnderlying(want, got types.Type) string {
	want, got = want.Underlying(), got.Underlying()
	same := s.matches(want, got)
	switch want.(type) { // these two are compared member by member
	case *types.Struct:
		_, same = got.(*types.Struct)
	case *types.Interface:
		same = types.IsInterface(got)
	}
	if !same {
		return mismatch(want, got)
	}
	return ""
}

// members returns a type's own exported fields and methods. Promoted ones follow from the embedded field.
func members(t types.Type) []types.Object {
	var all []types.Object
	add := func(member types.Object) {
		if member.Exported() {
			all = append(all, member)
		}
	}
	switch t := t.Underlying().(type) {
	case *types.Struct:
		for field := range t.Fields() {
			add(field)
		}
	case *types.Interface:
		for method := range t.Methods() {
			add(method)
		}
	}
	if named, ok := t.(*types.Named); ok {
		for method := range named.Methods() {
			add(method)
		}
	}
	return all
}

func (s surface) compareMember(owner, ourOwner types.Type, want types.Object) string {
	// A method that the official value has must not need a pointer here.
	onValue, _, _ := types.LookupFieldOrMethod(owner, false, nil, want.Name())
	got, index, _ := types.LookupFieldOrMethod(ourOwner, onValue == nil, nil, want.Name())
	if problem := s.compareObject(want, got); problem != "" {
		return problem
	}
	if _, isField := want.(*types.Var); !isField {
		return ""
	}
	if len(index) > 1 {
		return "is promoted, so a struct literal cannot set it"
	}
	if want, got := fieldTag(owner, want.Name()), fieldTag(ourOwner, want.Name()); want != "" && want != got {
		return wrongTag
	}
	return ""
}

// fieldTag returns the key in a field's pulumi tag.
func fieldTag(owner types.Type, name string) string {
	_, index, _ := types.LookupFieldOrMethod(owner, false, nil, name)
	return reflect.StructTag(owner.Underlying().(*types.Struct).Tag(index[0])).Get("pulumi")
}

// interfacesByMethod indexes a package's interfaces by their last method, which for an XInput is a ToXOutput.
// That spares trying every type against every interface.
func interfacesByMethod(scope *types.Scope) map[string][]types.Object {
	index := map[string][]types.Object{}
	for _, name := range scope.Names() {
		object := scope.Lookup(name)
		if iface, ok := object.Type().Underlying().(*types.Interface); ok && object.Exported() && iface.NumMethods() > 0 {
			last := iface.Method(iface.NumMethods() - 1).Name()
			index[last] = append(index[last], object)
		}
	}
	return index
}

// compareInterfaces checks that wherever the official type or its pointer can be passed, ours can.
func (s surface) compareInterfaces(want, got types.Type, interfaces map[string][]types.Object) string {
	for _, member := range members(want) {
		for _, iface := range interfaces[member.Name()] {
			mine := s.counterpart(iface)
			if mine == nil {
				continue // reported under its own name
			}
			if types.AssignableTo(want, iface.Type()) && !types.AssignableTo(got, mine.Type()) ||
				types.AssignableTo(types.NewPointer(want), iface.Type()) && !types.AssignableTo(types.NewPointer(got), mine.Type()) {
				return "does not implement " + iface.Name()
			}
		}
	}
	return ""
}

// matches reports whether got is what want becomes when a program's imports are changed.
func (s surface) matches(want, got types.Type) bool {
	got = types.Unalias(got)
	switch want := types.Unalias(want).(type) {
	case *types.Named:
		if pkg := want.Obj().Pkg(); pkg != nil && strings.HasPrefix(pkg.Path(), officialRoot) {
			mine := s.counterpart(want.Obj())
			return mine != nil && types.Identical(mine.Type(), got)
		}
	case *types.Pointer:
		got, ok := got.(*types.Pointer)
		return ok && s.matches(want.Elem(), got.Elem())
	case *types.Slice:
		got, ok := got.(*types.Slice)
		return ok && s.matches(want.Elem(), got.Elem())
	case *types.Map:
		got, ok := got.(*types.Map)
		return ok && s.matches(want.Key(), got.Key()) && s.matches(want.Elem(), got.Elem())
	case *types.Signature:
		got, ok := got.(*types.Signature)
		return ok && want.Variadic() == got.Variadic() &&
			s.matchesAll(want.Params(), got.Params()) && s.matchesAll(want.Results(), got.Results())
	}
	return types.Identical(want, got)
}

func (s surface) matchesAll(want, got *types.Tuple) bool {
	return slices.EqualFunc(slices.Collect(want.Variables()), slices.Collect(got.Variables()), func(want, got *types.Var) bool {
		return s.matches(want.Type(), got.Type())
	})
}
