package safety

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

func writeConfigMap(t *testing.T, dir, file, name string) {
	t.Helper()
	text := "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: " + name + "}\n"
	if err := os.WriteFile(filepath.Join(dir, file), []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

// These programs are inline, so the provider runs where the stack was made, wherever the program does later.
func TestRelativeFilesOfAnInlineProgram(t *testing.T) {
	c := cluster.Shared(t)
	ns := c.Namespace(t)
	project, other := t.TempDir(), t.TempDir()
	t.Chdir(project)
	s := stack.New(t, func(*pulumi.Context) error { return nil },
		stack.Options{Kubeconfig: c.Kubeconfig, Config: map[string]string{"kubernetes:namespace": ns}})
	writeConfigMap(t, project, "app-a.yaml", "a")
	writeConfigMap(t, project, "app-[b].yaml", "b")
	writeConfigMap(t, other, "local.yaml", "local")

	for _, test := range []struct{ dir, location, children, err string }{
		{dir: project, location: "app-*.yaml", children: "a b"},
		{dir: project, location: "none-*.yaml", err: "nothing matches the pattern none-*.yaml"},
		{dir: other, location: "app-a.yaml", children: "a"},
		{dir: other, location: "app-*.yaml", err: "make the pattern absolute"},
		{dir: other, location: "loc*.yaml", err: "open local.yaml"}, // from the provider
	} {
		t.Chdir(test.dir)
		result, err := s.SetProgram(func(ctx *pulumi.Context) error {
			_, err := yamlv2.NewConfigGroup(ctx, "g", &yamlv2.ConfigGroupArgs{Files: pulumi.StringArray{pulumi.String(test.location)}})
			return err
		}).TryPreview(t)
		if (err == nil) != (test.err == "") || err != nil && !strings.Contains(err.Error(), test.err) {
			t.Errorf("%s: got %v, want %q", test.location, err, test.err)
		} else if err == nil {
			want := []string{"create kubernetes:yaml/v2:ConfigGroup g"}
			for name := range strings.FieldsSeq(test.children) {
				want = append(want, "create kubernetes:core/v1:ConfigMap g:"+ns+"/"+name)
			}
			result.WantChanges(t, want...)
		}
	}
}
