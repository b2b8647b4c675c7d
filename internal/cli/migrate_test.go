package cli

import (
	"path/filepath"
	"strings"
	"testing"
)

var officialProgram = map[string]string{
	"app/go.mod": "module app\n",
	"app/main.go": `package main

import corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"

var _ = corev1.GetPodList
`,
}

const listFinding = "app/main.go:5: check: there is no GetPodList: a List has no Get and no Output types; use its items one by one\n"

func TestMigrate(t *testing.T) {
	inFolder(t, officialProgram)
	for _, want := range []string{
		"Rewrote 2 files.\n\n" + listFinding + "\nNext, run:\n  go -C app mod tidy\n  pulumi preview\n",
		"Nothing to rewrite.\n\n" + listFinding,
	} {
		if got := run("", "migrate", "--require", "v0.3.0"); got != (result{stdout: want}) {
			t.Errorf("got %+v, want output\n%s", got, want)
		}
	}
	if got := readFile(t, "app/go.mod"); got != "module app\n\nrequire github.com/featherkube/kubernetes v0.3.0\n" {
		t.Errorf("go.mod is\n%s", got)
	}
}

func TestMigrateDiffOnlyShows(t *testing.T) {
	inFolder(t, officialProgram)
	got := run("", "migrate", "--diff", "--require=v0.3.0", "app")
	if got.code != exitOK || got.stderr != "Would rewrite 2 files.\n\n"+listFinding ||
		!strings.HasPrefix(got.stdout, "diff a/app/go.mod b/app/go.mod\n") ||
		!strings.Contains(got.stdout, "\n+import corev1 \"github.com/featherkube/kubernetes/core/v1\"\n") {
		t.Errorf("got %+v", got)
	}
	for name, want := range officialProgram {
		if readFile(t, name) != want {
			t.Errorf("%s was changed", name)
		}
	}
}

func TestMigrateFromDevelopmentBuild(t *testing.T) {
	checkout, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	inFolder(t, officialProgram)
	got := run("", "migrate")
	if !strings.Contains(got.stdout, "app/go.mod:5: note: this line points at a checkout") {
		t.Errorf("got %+v, want a note on the replace line", got)
	}
	if goMod := readFile(t, "app/go.mod"); !strings.Contains(goMod, filepath.ToSlash(checkout)) {
		t.Errorf("go.mod does not point at this checkout:\n%s", goMod)
	}
}
