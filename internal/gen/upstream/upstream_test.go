package upstream

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/featherkube/kubernetes/internal/model"
)

const prelude = `package v1
import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
const GroupName = "toys.k8s.io"
type Toy struct {
	metav1.TypeMeta
	metav1.ObjectMeta 'json:"metadata,omitempty"'
	Spec Spec 'json:"spec"'
}
`

const metaSource = `package v1
type TypeMeta struct { Kind string 'json:"kind,omitempty"' }
type ObjectMeta struct { Name string 'json:"name,omitempty"' }
`

// resolveSource resolves a release whose one API has the kind Toy, with the declarations that complete it.
func resolveSource(t *testing.T, r release, declarations string) (map[string]*model.Package, error) {
	t.Helper()
	sources := map[string]*source{}
	for importPath, text := range map[string]string{"k8s.io/api/toys/v1": prelude + declarations, metaPath: metaSource} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "types.go"), []byte(strings.ReplaceAll(text, "'", "`")), 0o600); err != nil {
			t.Fatal(err)
		}
		src, err := parseSource(dir, importPath)
		if err != nil {
			t.Fatal(err)
		}
		sources[importPath] = src
	}
	return resolve(r, sources, map[string]bool{})
}

func toys(t *testing.T, specs map[release]string, newestFirst ...release) *model.Package {
	t.Helper()
	m := merger{packages: map[string]*model.Package{}}
	for _, r := range newestFirst {
		packages, err := resolveSource(t, r, specs[r])
		if err != nil {
			t.Fatal(err)
		}
		m.add(r.minor(), packages)
	}
	return m.packages["toys.k8s.io/v1"]
}

func TestMarkers(t *testing.T) {
	pkg := toys(t, map[release]string{"v0.37.0": `
// +enum
type Colour string
const (
	Red Colour = "red"
	Pink = Colour("light-" + Red)
)
type Shared struct {
	// +k8s:beta(since: "1.36")=+k8s:required
	// +k8s:minimum=1 # a remark
	// +k8s:ifEnabled(Gate)=+k8s:maximum=5
	Size int32 'json:"size"'
}
type Spec struct {
	Shared 'json:",inline"'
	// +default=ref(Red)
	// +featureGate=Paint
	// +optional
	Colour Colour 'json:"colour"'
	// +k8s:listType=set
	// +k8s:eachVal=+k8s:format=k8s-short-name
	// +k8s:unionMember
	Tags []string 'json:"x-tags,omitempty"'
	// +k8s:unionMember
	Blob []byte 'json:"blob,omitempty"'
	Hidden string 'json:"-"'
}`}, "v0.37.0")

	colour := model.Ref{Module: "toys.k8s.io/v1", Name: "Colour"}
	want := &model.Object{Name: "Spec", Unions: []model.Union{{Keys: []string{"x_tags", "blob"}}}, Fields: []*model.Field{
		{Key: "size", Required: true, Enforced: true, Type: &model.Type{Shape: model.Integer, Format: model.FormatInt32, Minimum: new(1.0)}},
		{Key: "colour", Default: `"red"`, FeatureGate: "Paint", Type: &model.Type{Shape: model.String, Enum: colour}},
		{Key: "x_tags", Type: &model.Type{Shape: model.List, Unique: true, Elem: &model.Type{Shape: model.String, Format: "k8s-short-name"}}},
		{Key: "blob", Type: &model.Type{Shape: model.String, Format: model.FormatBytes}},
	}}
	if diff := cmp.Diff(want, pkg.Object("Spec"), cmpopts.IgnoreTypes(model.Doc{}, model.History{})); diff != "" {
		t.Error(diff)
	}
	if enum := pkg.Enum("Colour"); !enum.Closed || len(enum.Values) != 2 || enum.Values[1].Value != "light-red" {
		t.Errorf("the enum is %+v", enum)
	}
}

var history = map[release]string{
	"v0.35.0": "type Spec struct { Size string 'json:\"size\"'; Old bool 'json:\"old\"' }",
	"v0.36.0": "type Spec struct { Size int64 'json:\"size\"' }",
	"v0.37.0": "type Spec struct { Size int64 'json:\"size,omitempty\"'; New bool 'json:\"new\"' }",
}

func TestNewestReleaseWinsAndRemovedFieldsStay(t *testing.T) {
	pkg := toys(t, history, "v0.37.0", "v0.36.0", "v0.35.0")
	describe([]*model.Package{pkg}, nil)
	var got []string
	for _, f := range pkg.Object("Spec").Fields {
		got = append(got, fmt.Sprintf("%s %s since=%d %s %s", f.Key, f.Type.Shape, f.Since, f.Doc.Link, f.Doc.Deprecated))
	}
	want := []string{
		"size integer since=0 https://pkg.go.dev/k8s.io/api/toys/v1#Spec.Size ",
		"new boolean since=37 https://pkg.go.dev/k8s.io/api/toys/v1#Spec.New ",
		"old boolean since=0 https://pkg.go.dev/k8s.io/api@v0.35.0/toys/v1#Spec.Old Kubernetes 1.36 and later do not have this field.",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestALaterReleaseCannotChangeRequiredness(t *testing.T) {
	pinned := pinRequired("", []*model.Package{toys(t, history, "v0.36.0", "v0.35.0")})
	if !strings.Contains(pinned, "toys.k8s.io/v1:Spec size\n") {
		t.Fatalf("pinned:\n%s", pinned)
	}
	later := toys(t, history, "v0.37.0", "v0.36.0", "v0.35.0")
	if diff := cmp.Diff(pinned, pinRequired(pinned, []*model.Package{later})); diff != "" {
		t.Error(diff)
	}
	if spec := later.Object("Spec"); !spec.Field("size").Required || spec.Field("new").Required {
		t.Error("the newer release decided")
	}
}

func TestRemovalThatTheTypesDoNotRecord(t *testing.T) {
	var packages []*model.Package
	for _, version := range []string{"v1alpha1", "v1"} {
		pkg := toys(t, history, "v0.37.0")
		pkg.Group, pkg.Version, pkg.ImportPath = "node.k8s.io", version, "node/"+version
		packages = append(packages, pkg)
	}
	lifecycles, used := map[model.Ref]*lifecycle{}, map[string]bool{}
	addRemovals(lifecycles, packages, used)
	describe(packages, lifecycles)
	got := []string{packages[0].Kind("Toy").Doc.Deprecated, packages[1].Kind("Toy").Doc.Deprecated}
	if diff := cmp.Diff([]string{"Kubernetes 1.24 and later do not serve this version. Use [node/v1.Toy].", ""}, got); diff != "" {
		t.Error(diff)
	}
	if unused := unusedExceptions(used).Error(); strings.Contains(unused, "node.k8s.io") || !strings.Contains(unused, "rbac.authorization.k8s.io") {
		t.Errorf("got %s", unused)
	}
}

func TestUnknownTypeIsNamed(t *testing.T) {
	_, err := resolveSource(t, "v0.37.0", "type Spec struct { At metav1.Moment 'json:\"at\"' }")
	if err == nil || !strings.Contains(err.Error(), "toys/v1@v0.37.0#Spec: the type "+metaPath+".Moment is unknown") {
		t.Errorf("got %v", err)
	}
}

func TestChecksums(t *testing.T) {
	downloads := []download{{Path: "k8s.io/api", Version: "v0.37.0", Sum: "h1:a"}}
	pinned, err := checkSums("", downloads)
	if err != nil || pinned != "k8s.io/api@v0.37.0 h1:a\n" {
		t.Fatalf("got %q, %v", pinned, err)
	}
	downloads[0].Sum = "h1:b"
	if _, err := checkSums(pinned, downloads); err == nil || !strings.Contains(err.Error(), "h1:a is pinned") {
		t.Errorf("got %v", err)
	}
}
