package weight

import (
	"bytes"
	"encoding/json"
	"go/importer"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/featherkube/kubernetes/internal/registry"
)

const (
	module    = "github.com/featherkube/kubernetes"
	coreParts = module + "/internal/parts/core/v1/"
	coreSDK   = "github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

type compiled struct {
	ImportPath, Name, Export string
	Standard                 bool
	Deps                     []string
}

var load = sync.OnceValues(func() (map[string]compiled, error) {
	cmd := exec.Command("go", "list", "-export", "-deps", "-json=ImportPath,Name,Export,Standard,Deps", module+"/...")
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	packages := map[string]compiled{}
	for dec := json.NewDecoder(bytes.NewReader(out)); err == nil && dec.More(); {
		var p compiled
		err = dec.Decode(&p)
		packages[p.ImportPath] = p
	}
	return packages, err
})

// packages returns all that the module compiles, and those that programs can import.
func packages(t *testing.T) (all map[string]compiled, public []compiled) {
	t.Helper()
	all, err := load()
	if err != nil {
		t.Fatal(err)
	}
	for path, p := range all {
		if strings.HasPrefix(path, module) && p.Name != "main" && !strings.Contains(path, "/internal/") && !strings.Contains(path, "/examples/") {
			public = append(public, p)
		}
	}
	if len(public) < len(registry.BuiltinModules()) {
		t.Fatalf("found only %d public packages", len(public))
	}
	return all, public
}

func TestGroupsImportOnlyWhatTheyName(t *testing.T) {
	named := map[string][]string{} // for each generated package, those that its fields refer to
	for _, m := range registry.BuiltinModules() {
		schema := registry.Schema(m)
		named[schema.ImportPath] = []string{}
		for _, obj := range schema.Objects {
			for _, field := range obj.Fields {
				if other := field.Type.Innermost().Object.Module; other != "" {
					named[schema.ImportPath] = append(named[schema.ImportPath], registry.Schema(other).ImportPath)
				}
			}
		}
	}
	all, public := packages(t)
	for _, p := range public {
		allowed := []string{module + "/meta/v1"}
		for _, path := range slices.Compact(slices.Sorted(slices.Values(named[p.ImportPath]))) {
			if path != p.ImportPath {
				allowed = append(append(allowed, path), all[path].Deps...)
			}
		}
		for _, dep := range p.Deps {
			if named[dep] != nil && !slices.Contains(allowed, dep) {
				t.Errorf("%s imports %s", p.ImportPath, dep)
			}
		}
	}
}

// everyProgram matches what the bindings may add to the core SDK's own dependencies.
var everyProgram = regexp.MustCompile(`^(` + strings.Join([]string{
	module + `/(sdk|meta/v1|internal/(parts/core/v1/.*|model|near|plugin|registry|register/(check|encode|mistake|output|request)))`,
	coreSDK + `/internals`,
	`k8s.io/apimachinery/pkg/api/resource`,
	`k8s.io/utils/(net|internal/.*)`,
	`gopkg.in/inf.v0`,
	`github.com/robfig/cron/v3`,
}, "|") + `)$`)

func TestWhatEveryProgramCompiles(t *testing.T) {
	all, _ := packages(t)
	for _, dep := range all[module+"/core/v1"].Deps {
		if dep != coreSDK && !slices.Contains(all[coreSDK].Deps, dep) && !everyProgram.MatchString(dep) {
			t.Errorf("every program would compile %s", dep)
		}
	}
}

func TestJobsNeedNoAlphaAPI(t *testing.T) {
	all, _ := packages(t)
	for _, dep := range all[module+"/batch/v1"].Deps {
		if strings.HasPrefix(dep, module) && strings.Contains(path.Base(dep), "alpha") {
			t.Errorf("batch/v1 imports %s", dep)
		}
	}
}

// The largest parts of core/v1 can compile at the same time only while neither imports the other.
func TestPartsCompileSideBySide(t *testing.T) {
	all, _ := packages(t)
	volume, cluster := all[coreParts+"volume"], all[coreParts+"cluster"]
	if volume.Export == "" || cluster.Export == "" ||
		slices.Contains(volume.Deps, cluster.ImportPath) || slices.Contains(cluster.Deps, volume.ImportPath) {
		t.Errorf("%q and %q are not independent packages", volume.ImportPath, cluster.ImportPath)
	}
}

func TestOptionalPartsStayOptional(t *testing.T) {
	optional := regexp.MustCompile(`^(` + module + `/(sdk/.*|internal/(gen|cli|manifest|testing).*)|k8s.io/api/.*|k8s.io/apimachinery/pkg/(runtime|apis).*)$`)
	_, public := packages(t)
	for _, p := range public {
		if i := slices.IndexFunc(p.Deps, optional.MatchString); i >= 0 && !optional.MatchString(p.ImportPath) {
			t.Errorf("%s imports %s", p.ImportPath, p.Deps[i])
		}
	}
}

// A package whose types reach AnyOutput compiles some 140 generic instances again, and so does the user's main.
func TestNothingPublicReachesAnyOutput(t *testing.T) {
	all, public := packages(t)
	imports := importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) { return os.Open(all[path].Export) })
	exports := func(path string) map[string]types.Type {
		pkg, err := imports.Import(path)
		if err != nil {
			t.Fatal(err)
		}
		found := map[string]types.Type{}
		for _, name := range pkg.Scope().Names() {
			if token.IsExported(name) {
				found[name] = pkg.Scope().Lookup(name).Type()
			}
		}
		return found
	}
	core := exports(coreSDK)
	if !reaches(core["Any"], core["AnyOutput"], map[types.Type]bool{}) {
		t.Fatal("the search does not find AnyOutput even in the result of pulumi.Any")
	}
	seen := map[types.Type]bool{}
	for _, p := range public {
		for name, typ := range exports(p.ImportPath) {
			if reaches(typ, core["AnyOutput"], seen) {
				t.Fatalf("%s.%s reaches pulumi.AnyOutput", p.ImportPath, name)
			}
		}
	}
}

func reaches(from, target types.Type, seen map[types.Type]bool) bool {
	from = types.Unalias(from)
	if from == target || seen[from] {
		return from == target
	}
	seen[from] = true
	return slices.ContainsFunc(parts(from), func(part types.Type) bool { return reaches(part, target, seen) })
}

func parts(t types.Type) (all []types.Type) {
	switch t := t.(type) {
	case *types.Named:
		for method := range t.Methods() {
			all = append(all, method.Type())
		}
		return append(slices.AppendSeq(all, t.TypeArgs().Types()), t.Underlying())
	case *types.Struct:
		for field := range t.Fields() {
			all = append(all, field.Type())
		}
	case *types.Interface:
		for method := range t.Methods() {
			all = append(all, method.Type())
		}
	case *types.Signature:
		return []types.Type{t.Params(), t.Results()}
	case *types.Tuple:
		for v := range t.Variables() {
			all = append(all, v.Type())
		}
	case interface{ Elem() types.Type }:
		return []types.Type{t.Elem()}
	}
	return all
}

// Context brings about 380 more functions to compile, which a package with no kinds has no use for. The generic output
// of a URN is among them.
func TestPartsDoNotReachContext(t *testing.T) {
	all, _ := packages(t)
	compilesURN := func(path string) bool {
		object, err := os.ReadFile(all[path].Export)
		if err != nil {
			t.Fatal(err)
		}
		return bytes.Contains(object, []byte("pulumix.Output["+coreSDK+".URN]"))
	}
	if !compilesURN(module + "/meta/v1") {
		t.Fatal("the search finds nothing even in a package with kinds")
	}
	for path := range all {
		if strings.HasPrefix(path, module+"/internal/parts/") && compilesURN(path) {
			t.Errorf("%s reaches pulumi.Context", path)
		}
	}
}

// The size of an object follows the time and the memory that it took to compile. The limits leave a tenth to spare.
func TestCompiledSizes(t *testing.T) {
	all, _ := packages(t)
	for path, megabytes := range map[string]int64{
		"": 6, "/sdk": 5, "/meta/v1": 15, "/core/v1": 51, "/apps/v1": 23, "/helm/v3": 8, "/yaml": 5,
		"/internal/parts/core/v1/container": 17, "/internal/parts/core/v1/volume": 28, "/internal/parts/core/v1/cluster": 37,
	} {
		info, err := os.Stat(all[module+path].Export)
		if err != nil {
			t.Errorf("%s: %v", module+path, err)
		} else if info.Size() > megabytes*1e6 {
			t.Errorf("%s compiles to %d MB, over its limit of %d", module+path, info.Size()/1e6, megabytes)
		}
	}
}
