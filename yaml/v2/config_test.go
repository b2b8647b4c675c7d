package v2_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/mocks"
	"github.com/featherkube/kubernetes/sdk"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

func ExampleNewConfigFile() {
	provider := mocks.Provider{Objects: []map[string]any{mocks.Object("example.com/v1", "Widget", "shop/web", map[string]any{"size": 3})}}
	provider.Print(func(ctx *pulumi.Context) error {
		file, err := yamlv2.NewConfigFile(ctx, "shop", &yamlv2.ConfigFileArgs{File: pulumi.String("shop.yaml")})
		if err != nil {
			return err
		}
		widget, err := kubernetes.Child[*sdk.Object](file, "Widget::shop/web")
		if err != nil {
			return err
		}
		widget.Spec.ApplyT(func(spec any) (int, error) { return fmt.Println(spec) })
		return nil
	})
	// Output: map[size:3]
}

func TestFilesAreChecked(t *testing.T) {
	dir := t.TempDir()
	t.Chdir(dir)
	for name, text := range map[string]string{"good.yaml": "# nothing\n", "broken.yaml": "a: b\n", "second.yaml": "{}\n---\n[", "latin1.yaml": "a: \xe9"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range []struct{ location, root, want string }{
		{"good.yaml", dir, ""},
		{"https://example.com/app.yaml", dir, ""},
		{"broken.yaml", "", "files: broken.yaml: document 1 has no apiVersion"},
		{"s*.yaml", "", "files: second.yaml: document 2: "},
		{"latin1.yaml", "", "latin1.yaml is not UTF-8"},
		{"none-*.yaml", dir, "nothing matches the pattern none-*.yaml"},
		{filepath.Join(dir, "missing.yaml"), "", "missing.yaml"},
		{"elsewhere.yaml", "", ""}, // the provider may run in another folder
	} {
		now := pulumi.String(c.location)
		for _, location := range []pulumi.StringInput{now, now.ToStringOutput()} {
			err := pulumi.RunErr(func(ctx *pulumi.Context) error {
				_, err := yamlv2.NewConfigGroup(ctx, "g", &yamlv2.ConfigGroupArgs{Files: pulumi.StringArray{location}})
				return err
			}, pulumi.WithMocks("project", "stack", new(mocks.Monitor)), func(info *pulumi.RunInfo) { info.RootDirectory = c.root })
			if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("%s as a %T: got %v, want %q", c.location, location, err, c.want)
			}
		}
	}
}
