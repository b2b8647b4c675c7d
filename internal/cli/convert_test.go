package cli

import (
	"os"
	"strings"
	"testing"
)

const secretYAML = "apiVersion: v1\nkind: Secret\nmetadata: {name: db}\nstringData:\n  password: hunter2\n"

func TestConvertPrintsAProgram(t *testing.T) {
	got := run(secretYAML, "convert", "-")
	if got.code != exitOK || !strings.HasPrefix(got.stdout, "package main\n") || !strings.Contains(got.stdout, `cfg.RequireSecret("db-password")`) ||
		!strings.HasSuffix(got.stderr, "  pulumi config set --secret db-password  # <stdin>:5: stringData.password\n") ||
		strings.Contains(got.stdout+got.stderr, "hunter2") {
		t.Errorf("got %+v", got)
	}
}

func TestConvertRefuses(t *testing.T) {
	inFolder(t, map[string]string{"in.yaml": secretYAML, "bad.yaml": secretYAML + "typ: Opaque\n", "empty.yaml": "# nothing\n"})
	for args, want := range map[string]result{
		"":                                      {exitUsage, "", "name a file"},
		"in.yaml --func F":                      {exitUsage, "", "--func needs --package"},
		"in.yaml --package type":                {exitUsage, "", `"type" cannot be the name of a Go package`},
		"in.yaml --package p --func f":          {exitUsage, "", `"f" cannot be the name of an exported Go function`},
		"in.yaml --crd in.yaml":                 {exitUsage, "", "missing [crd-package]"},
		"- --crd - --crd-package a":             {exitUsage, "", "not both"},
		"- --crd a --crd-package ./a":           {exitUsage, "", "malformed import path"},
		"in.yaml --crd in.yaml --crd-package a": {exitFailed, "", "--crd: the input holds no CustomResourceDefinition"},
		"empty.yaml":                            {exitFailed, "", "no Kubernetes object"},
		"bad.yaml -o out":                       {exitFailed, "", `bad.yaml:6: typ is an unknown field; did you mean "type"?`},
	} {
		got := run("", strings.Fields("convert "+args)...)
		if got.code != want.code || got.stdout != "" || !strings.Contains(got.stderr, want.stderr) {
			t.Errorf("convert %s:\ngot  %+v\nwant %+v", args, got, want)
		}
	}
	if _, err := os.Stat("out"); err == nil {
		t.Error("a failed run made the folder")
	}
}

func TestConvertNeverOverwrites(t *testing.T) {
	for _, name := range []string{"main.go", "go.mod", "Pulumi.yaml"} {
		inFolder(t, map[string]string{"out/" + name: "mine"})
		got := run(secretYAML, "convert", "-o", "out", "-")
		entries, _ := os.ReadDir("out")
		if got.code != exitFailed || !strings.Contains(got.stderr, name+" exists already") || len(entries) != 1 || readFile(t, "out/"+name) != "mine" {
			t.Errorf("%s: got %+v and the files %v", name, got, entries)
		}
	}
}

func TestConvertWritesAFileThatEveryBuildTakes(t *testing.T) {
	inFolder(t, nil)
	for pkg, want := range map[string]string{"shop": "shop.go", "shop_js": "shopjs.go", "shop_test": "shoptest.go", "_shop": "shop.go"} {
		got := run(secretYAML, "convert", "--package", pkg, "-o", pkg, "-")
		if got.code != exitOK || !strings.HasPrefix(readFile(t, pkg+"/"+want), "package "+pkg+"\n") {
			t.Errorf("%s: got %+v", pkg, got)
		}
	}
}

func TestConvertWithoutGoSaysWhatIsLeft(t *testing.T) {
	inFolder(t, nil)
	t.Setenv("PATH", "")
	got := run(secretYAML, "convert", "-o", "2024", "-")
	if got.code != exitOK || !strings.Contains(got.stderr, `"go mod tidy" failed, so run it there`) {
		t.Errorf("got %+v", got)
	}
	if got, want := readFile(t, "2024/Pulumi.yaml"), "name: \"2024\"\nruntime: go\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestConvertJoinsTheModuleOfItsCRDPackages(t *testing.T) {
	const goMod = "module example.com/infra\n"
	definition := func(properties string) string {
		return `{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, spec: {group: example.com, names: {kind: A},
			versions: [{name: v1, schema: {openAPIV3Schema: {properties: {` + properties + `}}}}]}}`
	}
	// tlsCa is the shorter path to the name ATlsCa, but tls.ca had it first.
	const nested, flat = "tls: {properties: {ca: {properties: {x: {type: string}}}}}", "tlsCa: {properties: {z: {type: string}}}"
	inFolder(t, map[string]string{"go.mod": goMod, "old.yaml": definition(nested), "new.yaml": definition(nested + ", " + flat)})
	for _, file := range []string{"old.yaml", "new.yaml"} {
		if got := run("", "crd", "-o", "crds", file); got.code != exitOK {
			t.Fatalf("got %+v", got)
		}
	}
	got := run("{apiVersion: example.com/v1, kind: A, metadata: {name: a}, tlsCa: {}}",
		strings.Fields("convert -o . --crd new.yaml --crd-package example.com/infra/crds -")...)
	if got.code != exitOK || readFile(t, "go.mod") != goMod || !strings.Contains(readFile(t, "main.go"), "&examplev1.ATlsCaTypeArgs{}") {
		t.Errorf("got %+v\n%s", got, readFile(t, "main.go"))
	}
}
