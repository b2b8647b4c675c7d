// Package migrate_test keeps what "featherkube migrate" knows of the official SDK equal to that SDK.
package migrate_test

import (
	"flag"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var update = flag.Bool("update", false, "rewrite the table from the official SDK")

const (
	table  = "../../internal/migrate/official.txt"
	header = `# Names in the official SDK. To refresh: go -C test test ./migrate -update
# list KIND | package PATH | patch NESTED-TYPE | required NESTED-TYPE FIELD,... PACKAGE...
`
)

// leftOut matches the packages that hold no resource and that Featherkube does not have.
var leftOut = regexp.MustCompile(`^(io|pkg|authentication|authorization)/`)

func TestTableMatchesOfficialSDK(t *testing.T) {
	out, err := exec.CommandContext(t.Context(), "go", "list", "-f", "{{.Dir}}",
		"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes").Output()
	if err != nil {
		t.Fatalf("finding the official SDK: %v", err)
	}
	want := render(readFacts(t, strings.TrimSpace(string(out))))
	if *update {
		if err := os.WriteFile(table, []byte(want), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	got, err := os.ReadFile(table)
	if err != nil {
		t.Fatal(err)
	}
	if string(got) != want {
		t.Errorf("%s differs from the official SDK; run this test with -update", table)
	}
}

// facts maps each line of the table to the packages that end it, if any.
type facts map[string][]string

func render(f facts) string {
	var b strings.Builder
	b.WriteString(header)
	for _, line := range slices.Sorted(maps.Keys(f)) {
		fmt.Fprintln(&b, strings.Join(append([]string{line}, f[line]...), " "))
	}
	return b.String()
}

func readFacts(t *testing.T, root string) facts {
	t.Helper()
	f := facts{}
	err := fs.WalkDir(os.DirFS(root), ".", func(path string, d fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || leftOut.MatchString(path) {
			return err
		}
		pkg := filepath.ToSlash(filepath.Dir(path))
		f["package "+pkg] = nil
		if d.Name() != "pulumiTypes.go" && !strings.HasSuffix(path, "List.go") {
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(root, path), nil, parser.SkipObjectResolution)
		if err == nil {
			f.addTypes(pkg, d.Name(), structsOf(file))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	f.dropAmbiguous()
	return f
}

// dropAmbiguous forgets the Patch names that mean something else in another package: a resource, as
// ResourceClaimPatch does, or an ordinary type, as JSONPatch does. Their methods exist in Featherkube.
func (f facts) dropAmbiguous() {
	for _, line := range slices.Sorted(maps.Keys(f)) {
		if name, ok := strings.CutPrefix(line, "patch "); ok {
			_, isResource := f["list "+strings.TrimSuffix(name, "Patch")+"List"]
			if _, isOrdinary := f[line+"Patch"]; isResource || isOrdinary {
				delete(f, line)
			}
		}
	}
}

func (f facts) addTypes(pkg, file string, structs map[string]map[string]bool) {
	if file == "pulumiTypes.go" {
		f.addPatchTypes(pkg, structs)
		return
	}
	for name := range structs {
		if strings.HasSuffix(name, "List") {
			f["list "+name] = nil
		}
	}
}

var patchName = regexp.MustCompile(`^(\w+)Patch(Type)?$`)

func (f facts) addPatchTypes(pkg string, structs map[string]map[string]bool) {
	for name, fields := range structs {
		m := patchName.FindStringSubmatch(name)
		if m == nil {
			continue
		}
		plain, ok := structs[m[1]+m[2]]
		if !ok {
			if plain, ok = structs[m[1]+"Type"]; !ok {
				continue // a name such as JSONPatch
			}
		}
		f["patch "+name] = nil
		var required []string
		for _, field := range slices.Sorted(maps.Keys(fields)) {
			if fields[field] && !plain[field] {
				required = append(required, field)
			}
		}
		if len(required) > 0 {
			line := "required " + name + " " + strings.Join(required, ",")
			f[line] = append(f[line], pkg)
		}
	}
}

// structsOf tells, for each field of each struct, whether it is a pointer.
func structsOf(file *ast.File) map[string]map[string]bool {
	structs := map[string]map[string]bool{}
	for n := range ast.Preorder(file) {
		spec, ok := n.(*ast.TypeSpec)
		if !ok {
			continue
		}
		if s, ok := spec.Type.(*ast.StructType); ok {
			structs[spec.Name.Name] = map[string]bool{}
			for _, field := range s.Fields.List {
				for _, name := range field.Names {
					_, structs[spec.Name.Name][name.Name] = field.Type.(*ast.StarExpr)
				}
			}
		}
	}
	return structs
}
