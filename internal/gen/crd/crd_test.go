package crd_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/featherkube/kubernetes/internal/gen/crd"
	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
)

// withSpec returns a CRD of the kind K. The schema of its spec starts on line 9.
func withSpec(schema string) string {
	return `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: ks.example.com}
spec:
  group: example.com
  names: {kind: K}
  versions:
  - {name: v1, schema: {openAPIV3Schema: {type: object, properties: {spec:
    ` + schema + "}}}}\n"
}

func generate(text, dir string) ([]*model.Package, error) {
	objects, err := manifest.Parse("in.yaml", []byte(text))
	if err != nil {
		return nil, err
	}
	packages, plan, err := crd.Plan(objects, crd.Options{Root: "example.com/crds", Dir: dir})
	if err != nil {
		return nil, err
	}
	return packages, plan.Apply()
}

func mustGenerate(t *testing.T, text, dir string) *model.Package {
	t.Helper()
	packages, err := generate(text, dir)
	if err != nil {
		t.Fatal(err)
	}
	return packages[0]
}

func TestRulesAreThoseThatTheServerApplies(t *testing.T) {
	for schema, want := range map[string]string{
		`{type: string}`:                 `"type":{"shape":"string"},"required":true,"enforced":true`,
		`{type: string, default: ""}`:    `"type":{"shape":"string"},"default":"\"\""`,
		`{type: string, nullable: true}`: `"type":{"shape":"string"}}`,
		`{type: integer, format: int32}`: `{"shape":"integer"}`,
		`{type: integer, enum: [4, 1]}`:  `{"shape":"integer","minimum":1,"maximum":4}`,
		`{type: integer, minimum: 0, exclusiveMinimum: true, maximum: 9, exclusiveMaximum: true}`: `"minimum":1,"maximum":8}`,
		`{type: number, minimum: 0, exclusiveMinimum: true}`:                                      `"minimum":0}`,
		`{type: string, minimum: 1, minItems: 1, maxLength: 3}`:                                   `{"shape":"string","maxLength":3}`,
		`{type: object, maxProperties: 1}`:                                                        `{"shape":"map","elem":{"shape":"any"}}`,
		`{type: array, items: {type: string}, x-kubernetes-list-type: set, minItems: 1}`:          `"minLength":1,"unique":true}`,
		`{x-kubernetes-preserve-unknown-fields: true, properties: {a: {type: string}}}`:           `{"shape":"any"}`,
		`{type: string, oneOf: [{pattern: a}, {pattern: b}]}`:                                     `{"shape":"string"}`,
	} {
		pkg := mustGenerate(t, withSpec(`{type: object, required: [f], properties: {f: `+schema+`}}`), t.TempDir())
		if got, _ := json.Marshal(pkg.Object("KSpec").Field("f")); !strings.Contains(string(got), want) {
			t.Errorf("%s gives %s, want %s in it", schema, got, want)
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	const at = `in.yaml:9: CRD "ks.example.com": spec.versions[0].schema.openAPIV3Schema.properties.spec`
	good := withSpec("{}")
	deep := strings.Repeat(`{properties: {`+strings.Repeat("k", 1000)+`: `, 90) + `{type: string, enum: [` +
		strings.Repeat("a, ", 200) + `]}` + strings.Repeat("}}", 90)
	var versions, kinds strings.Builder
	for i := range crd.MaxVersions {
		fmt.Fprintf(&versions, "  - {name: x%d}\n", i)
	}
	for i := range crd.MaxKinds/crd.MaxVersions + 1 {
		kinds.WriteString("---\n" + strings.Replace(good[:strings.Index(good, "  - ")], "kind: K}", fmt.Sprint("kind: K", i, "}"), 1) + versions.String())
	}
	for text, want := range map[string]string{
		good + versions.String():                       "spec.versions: has more than the limit of 100",
		kinds.String():                                 "more than the limit of 10000 kinds",
		withSpec(`{type: text}`):                       at + `.type: must be array, boolean, integer, number, object or string, not "text"`,
		withSpec(`{properties: {a.b: [1]}}`):           at + `.properties["a.b"]: must be a map, not a list`,
		withSpec(`{properties: {a: {}}, required: a}`): at + `.required: must be a list, not a string`,
		withSpec(`{type: string, pattern: "(?!a)"}`):   at + `.pattern: is not a pattern that Kubernetes can read`,
		withSpec(`{$ref: "#/x"}`):                      at + `.$ref: is not allowed in a CRD`,
		withSpec(deep):                                 "pass the limit of 16 MiB",
		good + "---\n" + withSpec("{type: string}"):    `in.yaml:15: CRD "ks.example.com": spec: differs from the other definition of this kind, at in.yaml:5`,
		strings.Replace(good, "group: example.com", "group: ../example.com", 1): `in.yaml:5: CRD "ks.example.com": spec.group: must be a lower-case domain`,
		strings.Replace(good, "name: v1", "name: ../v1", 1):                     `spec.versions[0].name: must be up to 63`,
		strings.Replace(good, "kind: K}", "}", 1):                               `spec.names.kind: is missing`,
		strings.Replace(good, "name: v1", "name: v1, served: false", 1):         "no version of these CRDs is served",
		"kind: Namespace": "the input holds no CustomResourceDefinition",
	} {
		if _, err := generate(text, t.TempDir()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %.400v, want %s", err, want)
		}
	}
}

func TestBetaCRDsKeepUnknownFieldsUnlessToldNotTo(t *testing.T) {
	for setting, want := range map[string]bool{"": true, "preserveUnknownFields: false": false} {
		pkg := mustGenerate(t, `{apiVersion: apiextensions.k8s.io/v1beta1, kind: CustomResourceDefinition, spec: {
  group: example.com, version: v1, names: {kind: k},
  validation: {openAPIV3Schema: {properties: {spec: {properties: {a: {type: string}}}}}}, `+setting+`}}`, t.TempDir())
		if got := pkg.Object("KSpec").Open; got != want || pkg.Kind("k").GoName != "K" {
			t.Errorf("with %q, Open is %v and the kinds are %+v", setting, got, pkg.Kinds)
		}
	}
}

func TestIdenticalSchemasShareAType(t *testing.T) {
	pkg := mustGenerate(t, withSpec(`{properties: {
      a: {items: {description: x, properties: {n: {type: string}}}}, long: {properties: {n: {type: string, description: z}}},
      other: {properties: {n: {type: string, maxLength: 1}}}}}`), t.TempDir())
	got := map[string]string{}
	for _, obj := range pkg.Objects {
		got[obj.Name] = obj.SameAs.Name
	}
	if diff := cmp.Diff(map[string]string{"KType": "", "KSpec": "", "KSpecA": "KSpecLong", "KSpecLong": "", "KSpecOther": ""}, got); diff != "" {
		t.Error(diff)
	}
}

// A growing schema is an object with keys that are made to run together.
type growing map[string]growing

func (g growing) grow(random *rand.Rand) {
	keys := []string{"a", "b", "aB", "bA", "A", "a-b", "args", "aArgs", "type", "patch", "aPatch", "input", "array"}
	if key := keys[random.IntN(len(keys))]; g[key] == nil {
		g[key] = growing{}
	} else {
		g[key].grow(random)
	}
}

func (g growing) String() string {
	properties := "leaf: {type: string}"
	for key, below := range g {
		properties += fmt.Sprintf(", %s: %s", key, below)
	}
	return "{type: object, properties: {" + properties + "}}"
}

func TestNewFieldsRenameNothing(t *testing.T) {
	random, dir, schema, names := rand.New(rand.NewPCG(3, 4)), t.TempDir(), growing{}, map[string]string{}
	for range 12 {
		for range 12 {
			schema.grow(random)
		}
		for _, obj := range mustGenerate(t, withSpec(schema.String()), dir).Objects {
			if was, ok := names[obj.Path]; ok && was != obj.Name {
				t.Fatalf("%s was %s, and is now %s", obj.Path, was, obj.Name)
			}
			names[obj.Path] = obj.Name
		}
	}
}

func TestDroppedVersionsStayAliased(t *testing.T) {
	dir, text := t.TempDir(), withSpec("{}")
	mustGenerate(t, text+"  - {name: v2beta3, served: false}\n  - {name: preview}\nstatus: {storedVersions: [stored]}", dir)
	got := mustGenerate(t, text, dir).Kinds[0].Versions
	if want := []string{"preview", "stored", "v1", "v2beta1", "v2beta2", "v2beta3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

// FuzzPlan fails on a panic, or if a schema that reads well cannot be printed as Go.
func FuzzPlan(f *testing.F) {
	f.Add(`{properties: {args: {properties: {a: {type: string, enum: ["=~", ""], description: "*/\n//go:x"}}}}}`)
	f.Add(`{items: {additionalProperties: {properties: {"": null, "-": {default: {a: [1]}}}}}}`)
	f.Fuzz(func(t *testing.T, schema string) {
		objects, err := manifest.Parse("in.yaml", []byte(withSpec(schema)))
		if err != nil {
			return
		}
		if _, err := crd.Read(objects, crd.Options{}); err == nil {
			mustGenerate(t, withSpec(schema), t.TempDir())
		}
	})
}
