package v2_test

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

func ExampleNewConfigFile() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		file, err := yamlv2.NewConfigFile(ctx, "shop", &yamlv2.ConfigFileArgs{File: pulumi.String("testdata/shop.yaml")})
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
	if err != nil {
		fmt.Println(err)
	}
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
	for _, c := range []struct{ location, want string }{
		{"good.yaml", ""},
		{"g*.yaml", ""},
		{"https://example.com/app.yaml", ""},
		{"broken.yaml", "files: broken.yaml: document 1 has no apiVersion"},
		{"s*.yaml", "files: second.yaml: document 2: "},
		{"latin1.yaml", "latin1.yaml is not UTF-8"},
		{"none-*.yaml", "nothing matches the pattern none-*.yaml"},
		{"missing.yaml", "open missing.yaml"},
		{filepath.Join(dir, "missing.yaml"), "missing.yaml"},
	} {
		now := pulumi.String(c.location)
		for _, location := range []pulumi.StringInput{now, now.ToStringOutput()} {
			m := new(mocks.Monitor)
			err := m.Try(func(ctx *pulumi.Context) error {
				_, err := yamlv2.NewConfigGroup(ctx, "g", &yamlv2.ConfigGroupArgs{Files: pulumi.StringArray{location}})
				return err
			})
			if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
				t.Errorf("%s as a %T: got %v, want %q", c.location, location, err, c.want)
			} else if err == nil && !reflect.DeepEqual(m.Inputs(t, "g")["files"], []any{c.location}) {
				t.Errorf("%s as a %T was sent as %v", c.location, location, m.Inputs(t, "g"))
			}
		}
	}
}

func TestObjectsOfYourOwn(t *testing.T) {
	if !yamlv2.IsListKind("v1", "List") || !yamlv2.IsListKind("apps/v1", "DeploymentList") || yamlv2.IsListKind("example.com/v1", "AllowList") {
		t.Error("only built-in lists are list kinds")
	}
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		_, err := yamlv2.RegisterResource(ctx, "v1", "Secret", "s", kubernetes.UntypedArgs{"stringData": map[string]any{"a": "b"}})
		return err
	})
	if got := m.Request(t, "s"); got.TypeToken != "kubernetes:core/v1:Secret" || !got.Inputs["stringData"].IsSecret() {
		t.Errorf("registered a %s with %v", got.TypeToken, got.Inputs)
	}
}

func BenchmarkConfigGroupWithLookups(b *testing.B) {
	for _, n := range []int{100, 1000, 10000} {
		var manifest strings.Builder
		for i := range n {
			fmt.Fprintf(&manifest, "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: c%d}}\n", i)
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				kubetest.Up(b, func(ctx *pulumi.Context) error {
					group, err := yamlv2.NewConfigGroup(ctx, "all", &yamlv2.ConfigGroupArgs{Yaml: pulumi.String(manifest.String())})
					for i := 0; i < n && err == nil; i++ {
						_, err = kubernetes.Child[*sdk.Object](group, fmt.Sprint("ConfigMap::c", i))
					}
					return err
				})
			}
		})
	}
}
