package migrate

import (
	"bytes"
	"flag"
	"fmt"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/modfile"
	"golang.org/x/tools/txtar"

	"github.com/featherkube/kubernetes/internal/cli/library"
	"github.com/featherkube/kubernetes/internal/registry"
)

var update = flag.Bool("update", false, "rewrite the expected part of each case in testdata")

var release = library.Origin{Version: "v0.3.0"}

// expand spells out the import prefixes, which the cases abbreviate.
var (
	expand = strings.NewReplacer("$V3", officialV3+"/go/kubernetes", "$V4", officialV4+"/go/kubernetes",
		"$MOD3", officialV3, "$MOD4", officialV4, "$OURS", ourModule, "$PLUGIN", pluginVersion)
	abbreviate = strings.NewReplacer(officialV3+"/go/kubernetes", "$V3", officialV4+"/go/kubernetes", "$V4",
		officialV3, "$MOD3", officialV4, "$MOD4", ourModule, "$OURS", pluginVersion, "$PLUGIN")
)

// files maps paths to contents. A content of "-> x" is a symbolic link to x.
type files map[string]string

// create makes the files in a new working directory.
func (f files) create(t testing.TB) {
	t.Helper()
	t.Chdir(t.TempDir())
	for name, content := range f {
		must(t, os.MkdirAll(filepath.Dir(name), 0o750))
		if target, ok := strings.CutPrefix(content, "-> "); ok {
			must(t, os.Symlink(strings.TrimSpace(target), name))
		} else {
			must(t, os.WriteFile(name, []byte(expand.Replace(content)), 0o600))
		}
	}
}

func snapshot(t testing.TB) files {
	t.Helper()
	f := files{}
	must(t, filepath.WalkDir(".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		if target, err := os.Readlink(name); err == nil {
			f[name] = "-> " + target + "\n"
			return nil
		}
		data, err := os.ReadFile(name)
		f[name] = abbreviate.Replace(string(data))
		return err
	}))
	return f
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// run migrates dir and returns the findings and commands, or the error.
func run(t *testing.T, dir string, origin library.Origin) string {
	t.Helper()
	plan, err := NewPlan(dir, origin)
	if err != nil {
		return "error: " + err.Error() + "\n"
	}
	must(t, plan.Apply())
	if again, err := NewPlan(dir, origin); err != nil {
		t.Errorf("second run: %v", err)
	} else if len(again.Changes) > 0 {
		t.Errorf("a second run changes:\n%s", again.Diff())
	}
	var b strings.Builder
	for _, f := range plan.Findings {
		fmt.Fprintln(&b, f)
	}
	for _, command := range plan.Next {
		fmt.Fprintln(&b, "$", command)
	}
	return abbreviate.Replace(b.String())
}

// A testCase is an archive of input files, then "want/PATH" for each file that changes, then "want/report".
// A line "dir: PATH" in its comment names the folder to migrate.
type testCase struct {
	archive     *txtar.Archive
	dir         string
	input, want files
}

func readCase(t testing.TB, path string) testCase {
	t.Helper()
	archive, err := txtar.ParseFile(path)
	must(t, err)
	c := testCase{archive, ".", files{}, files{}}
	if _, dir, ok := strings.Cut(string(archive.Comment), "\ndir: "); ok {
		c.dir = strings.TrimSpace(dir)
	}
	for _, f := range archive.Files {
		if name, ok := strings.CutPrefix(f.Name, "want/"); ok {
			c.want[name] = string(f.Data)
		} else {
			c.input[f.Name] = string(f.Data)
		}
	}
	return c
}

func casePaths(t testing.TB) []string {
	t.Helper()
	dir, err := filepath.Abs("testdata")
	must(t, err)
	paths, err := filepath.Glob(filepath.Join(dir, "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no cases: %v", err)
	}
	return paths
}

// outcome migrates input and returns the report and the files that changed.
func outcome(t *testing.T, input files, dir string) files {
	t.Helper()
	input.create(t)
	report := run(t, dir, release)
	got := snapshot(t)
	for name := range input {
		if _, ok := got[name]; !ok {
			t.Errorf("%s is gone", name)
		}
	}
	maps.DeleteFunc(got, func(name, content string) bool { return input[name] == content })
	got["report"] = report
	return got
}

func compare(t *testing.T, got, want files) {
	t.Helper()
	all := maps.Clone(got)
	maps.Copy(all, want)
	for name := range all {
		if got[name] != want[name] {
			t.Errorf("%s:\ngot  %q\nwant %q", name, got[name], want[name])
		}
	}
}

func TestCases(t *testing.T) {
	for _, path := range casePaths(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			c := readCase(t, path)
			got := outcome(t, c.input, c.dir)
			if !*update {
				compare(t, got, c.want)
				return
			}
			c.archive.Files = slices.DeleteFunc(c.archive.Files, func(f txtar.File) bool { return strings.HasPrefix(f.Name, "want/") })
			for _, name := range slices.Sorted(maps.Keys(got)) {
				c.archive.Files = append(c.archive.Files, txtar.File{Name: "want/" + name, Data: []byte(got[name])})
			}
			must(t, os.WriteFile(path, txtar.Format(c.archive), 0o600))
		})
	}
}

func TestCasesAsSavedOnWindows(t *testing.T) {
	windows := func(f files) files {
		saved := maps.Clone(f)
		for name, content := range f {
			if name != "report" && !strings.HasPrefix(content, "-> ") {
				saved[name] = bom + strings.ReplaceAll(content, "\n", "\r\n")
			}
		}
		return saved
	}
	for _, path := range casePaths(t) {
		c := readCase(t, path)
		if strings.HasPrefix(c.want["report"], "error: ") {
			continue // columns differ
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			compare(t, outcome(t, windows(c.input), c.dir), windows(c.want))
		})
	}
}

func program() files {
	return files{
		"go.mod": "module m\n\nrequire $MOD4 $PLUGIN",
		"a.go":   "package m\n\nimport _ \"$V4\"",
		"b/b.go": "package b\n\nimport _ \"$V4/core/v1\"",
	}
}

func TestLibrary(t *testing.T) {
	for _, c := range []struct {
		name          string
		origin        library.Origin
		goMod, report string
	}{
		{"release", release, "module m\n\nrequire $OURS v0.3.0", "$ go mod tidy\n"},
		{"checkout", library.Origin{Checkout: "my lib"},
			"module m\n\nrequire $OURS " + unreleased + "\n\nreplace $OURS => \"./my lib\"\n", "$ go mod tidy\n"},
		{"unknown", library.Origin{}, "module m\n\n", "$ go get $OURS@latest\n$ go mod tidy\n"},
		{"short version", library.Origin{Version: "v1"}, program()["go.mod"],
			`error: "v1" is not a version of $OURS; write one in full, such as v0.1.0` + "\n"},
		{"other module", library.Origin{Checkout: "."}, program()["go.mod"],
			`error: . is not a checkout of $OURS: it holds the module "m"` + "\n"},
	} {
		t.Run(c.name, func(t *testing.T) {
			input := program()
			input["my lib/go.mod"] = "module $OURS\n"
			input.create(t)
			report := abbreviate.Replace(run(t, ".", c.origin))
			compare(t, files{"go.mod": snapshot(t)["go.mod"], "report": report}, files{"go.mod": c.goMod, "report": c.report})
		})
	}
}

func TestModesAreKept(t *testing.T) {
	program().create(t)
	modes := map[string]fs.FileMode{"a.go": 0o755, "b/b.go": 0o444, "go.mod": 0o664}
	for name, mode := range modes {
		must(t, os.Chmod(name, mode))
	}
	run(t, ".", release)
	for name, want := range modes {
		info, err := os.Stat(name)
		must(t, err)
		if info.Mode() != want || !strings.Contains(snapshot(t)[name], "$OURS") {
			t.Errorf("%s has mode %v, want it migrated and %v", name, info.Mode(), want)
		}
	}
}

func TestEditAfterPlanningIsKept(t *testing.T) {
	want := program()
	want.create(t)
	plan, err := NewPlan(".", release)
	must(t, err)
	want["go.mod"] = "module edited\n"
	must(t, os.WriteFile("go.mod", []byte(want["go.mod"]), 0o600))
	if err := plan.Apply(); err == nil || !strings.HasSuffix(err.Error(), "go.mod was changed in the meantime") {
		t.Errorf("got %v", err)
	}
	compare(t, snapshot(t), want)
}

// A Kubernetes release may bring a free-form field that the table lacks.
func TestEveryFreeFormAccessorIsKnown(t *testing.T) {
	for _, module := range registry.BuiltinModules() {
		for _, obj := range registry.Schema(module).Objects {
			for _, field := range obj.Fields {
				if name := strings.TrimSuffix(obj.Name, "Type"); field.Type.IsFreeForm() && !slices.Contains(freeForm[field.Name], name) {
					t.Errorf("freeForm lacks %s of %s in %s", field.Name, name, module)
				}
			}
		}
	}
}

func addSeeds(f *testing.F, suffix string) {
	for _, path := range casePaths(f) {
		for name, content := range readCase(f, path).input {
			if strings.HasSuffix(name, suffix) {
				f.Add([]byte(expand.Replace(content)))
			}
		}
	}
}

func FuzzSource(f *testing.F) {
	addSeeds(f, ".go")
	f.Add([]byte(expand.Replace("package p;import`$V3/provi\rders`;var a,b=b.Ports().TargetPort(),a")))
	f.Fuzz(func(t *testing.T, src []byte) {
		var first, second source
		if first.migrate(src) != nil || first.change == nil {
			return
		}
		if _, err := parser.ParseFile(token.NewFileSet(), "", first.change.New, 0); err != nil {
			t.Fatalf("the result does not parse: %v", err)
		}
		if err := second.migrate(first.change.New); err != nil || second.change != nil {
			t.Errorf("a second run is not idle: %v", err)
		}
		if bytes.Count(src, []byte("\n")) != bytes.Count(first.change.New, []byte("\n")) {
			t.Error("lines moved")
		}
	})
}

func FuzzGoMod(f *testing.F) {
	addSeeds(f, "go.mod")
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := modfile.Parse("go.mod", blankBOM(data), nil)
		if err != nil {
			return
		}
		m := &module{data: data, file: file}
		after, err := modfile.Parse("go.mod", blankBOM(splice(data, m.edits(release))), nil)
		if err != nil || requirement(after, ourModule) == nil {
			t.Errorf("the result does not require Featherkube: %v", err)
		}
	})
}

func BenchmarkNewPlan(b *testing.B) {
	main := readCase(b, "testdata/differences.txtar").input["main.go"]
	for _, n := range []int{200, 2000} {
		b.Run(fmt.Sprintf("%d files", n), func(b *testing.B) {
			input := program()
			for i := range n {
				input[fmt.Sprintf("p%d/f%d.go", i/10, i)] = main
			}
			input.create(b)
			b.ReportAllocs()
			for b.Loop() {
				_, err := NewPlan(".", release)
				must(b, err)
			}
		})
	}
}
