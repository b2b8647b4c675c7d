package crd

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/gen/crd"
	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
	"github.com/featherkube/kubernetes/test/internal/user"
)

const corpus = "../../../shared/corpus"

// A tenth of the lines and a fifth of the bytes that crd2pulumi writes for the corpus.
const (
	maxLines = 272_392
	maxBytes = 34_600_000
)

// TestCorpus generates each set, writes its examples with the typed Args, and compares what they register.
func TestCorpus(t *testing.T) {
	sets, err := os.ReadDir(corpus + "/crds")
	if err != nil {
		t.Skip("no corpus beside the checkout")
	}
	module := newModule(t)
	p := &program{t: t, packages: map[string]*model.Package{model.Meta.Module(): registry.Schema(model.Meta.Module())}, imports: map[string]string{}}
	for _, set := range sets {
		input := filepath.Join(corpus, "crds", set.Name())
		user.Featherkube(t, "crd", "-o", filepath.Join(module.Dir, "crds", set.Name()), input)
		objects := must(manifest.Read([]string{input}, nil))(t)
		for _, pkg := range must(crd.Read(objects, crd.Options{Root: userModule + "/crds/" + set.Name()}))(t) {
			p.packages[pkg.Module()] = pkg
		}
		before := len(p.want)
		for _, example := range must(manifest.Read([]string{filepath.Join(corpus, "manifests", set.Name())}, nil))(t) {
			p.declare(example)
		}
		if len(p.want) == before {
			t.Errorf("%s has no example", set.Name())
		}
	}
	wantWithinBudget(t, module.Dir)
	user.Write(t, filepath.Join(module.Dir, "main.go"), p.source())
	wantClean(t, module)
	var got []any
	if err := json.Unmarshal([]byte(module.Run(t, "go", "run", ".")), &got); err != nil {
		t.Fatal(err)
	}
	wantEqual(t, "the registered objects", got, p.want)
	t.Logf("%d examples", len(got))
}

func wantWithinBudget(t *testing.T, dir string) {
	t.Helper()
	var lines, size int
	for _, file := range must(filepath.Glob(filepath.Join(dir, "crds/*/*/*/*.go")))(t) {
		text := must(os.ReadFile(file))(t)
		lines, size = lines+bytes.Count(text, []byte("\n")), size+len(text)
	}
	if t.Logf("%d lines, %d bytes", lines, size); lines == 0 || lines > maxLines || size > maxBytes {
		t.Errorf("the budget is %d lines and %d bytes", maxLines, maxBytes)
	}
}

// A program is Go source that declares examples, each field by its typed Args.
type program struct {
	t        *testing.T
	packages map[string]*model.Package
	imports  map[string]string
	body     strings.Builder
	want     []any
}

func (p *program) name(ref model.Ref) string {
	importPath := p.packages[ref.Module].ImportPath
	if p.imports[importPath] == "" {
		p.imports[importPath] = fmt.Sprint("p", len(p.imports))
	}
	return p.imports[importPath] + "." + ref.Name
}

func (p *program) declare(example *manifest.Node) {
	pkg := p.packages[example.Get("apiVersion").Str()]
	if pkg == nil {
		return // a built-in kind
	}
	kind := pkg.Kind(example.Get("kind").Str())
	fmt.Fprintf(&p.body, "must(%s(ctx, \"r%d\", &%s{%s}))\n", p.name(model.Ref{Module: pkg.Module(), Name: "New" + kind.GoName}), len(p.want),
		p.name(model.Ref{Module: pkg.Module(), Name: kind.GoName + "Args"}), p.fields(example, pkg.Object(kind.Object)))
	var want any
	if err := json.Unmarshal(must(json.Marshal(example.Value()))(p.t), &want); err != nil {
		p.t.Fatal(err)
	}
	p.want = append(p.want, withoutNulls(want))
}

func withoutNulls(v any) any {
	switch v := v.(type) {
	case []any:
		for _, item := range v {
			withoutNulls(item)
		}
	case map[string]any:
		for key, value := range v {
			if withoutNulls(value) == nil {
				delete(v, key)
			}
		}
	}
	return v
}

func (p *program) fields(n *manifest.Node, obj *model.Object) string {
	var fields, others string
	for _, f := range n.Fields {
		switch field := obj.Field(model.WireKey(f.Key)); {
		case f.Value.Kind == manifest.Null:
		case field != nil:
			fields += field.Name + ": " + p.value(f.Value, field.Type) + ",\n"
		case obj.Open:
			others += fmt.Sprintf("%q: %s,\n", f.Key, freeForm(f.Value))
		default:
			p.t.Errorf("%s: %s has no field %q", f.Pos, obj.Name, f.Key)
		}
	}
	if others != "" {
		fields += "OtherFields: map[string]any{" + others + "},\n"
	}
	return fields
}

var stems = map[model.Shape]string{model.String: "String", model.Integer: "Int", model.Number: "Float64", model.Boolean: "Bool"}

func (p *program) value(n *manifest.Node, t *model.Type) string {
	inner := t.Innermost()
	stem := "pulumi." + stems[inner.Shape]
	if inner.Shape == model.Struct {
		stem = p.name(inner.Object)
	}
	switch {
	case t.IsFreeForm():
		return freeForm(n)
	case t.IsScalar():
		return fmt.Sprintf("%s(%#v)", stem, n.Value())
	case t.Shape == model.Struct:
		return stem + "Args{" + p.fields(n, p.packages[t.Object.Module].Object(t.Object.Name)) + "}"
	}
	var elements string
	for _, item := range n.Items {
		elements += p.value(item, t.Elem) + ",\n"
	}
	for _, f := range n.Fields {
		elements += fmt.Sprintf("%q: %s,\n", f.Key, p.value(f.Value, t.Elem))
	}
	return stem + naming.Containers(t) + "{" + elements + "}"
}

func freeForm(n *manifest.Node) string {
	return strings.ReplaceAll(fmt.Sprintf("pulumi.Any(%#v)", withoutNulls(n.Value())), "interface {}", "any")
}

func (p *program) source() string {
	var imports string
	for importPath, name := range p.imports {
		imports += fmt.Sprintf("%s %q\n", name, importPath)
	}
	return fmt.Sprintf(`package main
import (
	"encoding/json"
	"os"
	"strconv"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	%s)
type mocks []any
func (m mocks) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) { return nil, nil }
func (m mocks) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	i, err := strconv.Atoi(args.Name[1:])
	m[i] = args.Inputs.Mappable()
	return args.Name, args.Inputs, err
}
func must(_ any, err error) { if err != nil { panic(err) } }
func main() {
	m := make(mocks, %d)
	must(nil, pulumi.RunErr(func(ctx *pulumi.Context) error {
		%s
		return nil
	}, pulumi.WithMocks("project", "stack", m)))
	must(nil, json.NewEncoder(os.Stdout).Encode(m))
}
`, imports, len(p.want), &p.body)
}
