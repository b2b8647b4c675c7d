package kubetest_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/apiextensions"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/manifest"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

// compare returns what Golden says of a file with this text.
func compare(t *testing.T, stack *kubetest.Stack, text string) string {
	t.Helper()
	t.Setenv("KUBETEST_UPDATE", "")
	t.Chdir(t.TempDir())
	if err := os.WriteFile("golden.yaml", []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return failure(func(t kubetest.T) { stack.Golden(t, "golden.yaml") })
}

func TestGoldenShowsEachObjectThatDiffers(t *testing.T) {
	stack := kubetest.Up(t, shop)
	documents := strings.Split(stack.YAML(), "---\n")
	documents[0] = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: gone}\n"
	documents[2] = strings.Replace(documents[2], "port: 80", "port: 8080", 1)
	equal(t, "the failure", compare(t, stack, strings.Join(documents, "---\n")),
		`the program's objects (+) differ from golden.yaml (-); accept them with KUBETEST_UPDATE=1 go test

ConfigMap gone
@@ -1,4 +0,0 @@
-apiVersion: v1
-kind: ConfigMap
-metadata:
-  name: gone

Namespace shop-65b154a5
@@ -0,0 +1,4 @@
+apiVersion: v1
+kind: Namespace
+metadata:
+  name: shop-65b154a5

Service shop-65b154a5/web-9907a5c8
@@ -5,5 +5,5 @@
   namespace: shop-65b154a5
 spec:
   ports:
-  - port: 8080
+  - port: 80
   type: LoadBalancer
`)
}

func TestGoldenTakesAFileAsPeopleSaveIt(t *testing.T) {
	stack := kubetest.Up(t, shop)
	clean := stack.YAML()
	documents := strings.Split(clean, "---\n")
	for name, text := range map[string]string{
		"CRLF and a BOM":  "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"comments":        "# reviewed\n---\n" + clean + "---\n# the end\n",
		"another order":   strings.Join([]string{documents[2], documents[0], documents[1]}, "---\n"),
		"other quotation": strings.ReplaceAll(clean, "'", `"`),
	} {
		equal(t, name, compare(t, stack, text), "")
	}
	if got := compare(t, stack, clean+"\tkind: [\n"); !strings.HasPrefix(got, "golden.yaml:") {
		t.Errorf("a broken file gave %q, want its name and line", got)
	}
}

func TestGoldenIsWrittenOnlyWhenAskedTo(t *testing.T) {
	stack, path := kubetest.Up(t, shop), filepath.Join(t.TempDir(), "testdata", "stack.yaml")
	golden := func(t kubetest.T) { stack.Golden(t, path) }
	t.Setenv("KUBETEST_UPDATE", "0")
	equal(t, "with no file", failure(golden), path+" does not exist; write it with KUBETEST_UPDATE=1 go test")
	t.Setenv("KUBETEST_UPDATE", "1")
	equal(t, "when updating", failure(golden), "")
	equal(t, "the file", string(must(os.ReadFile(path))), stack.YAML())

	annotated := "# reviewed\n" + stack.YAML()
	must(0, os.WriteFile(path, []byte(annotated), 0o600))
	golden(t)
	equal(t, "a file that was right", string(must(os.ReadFile(path))), annotated)
}

// FuzzYAMLKeepsText checks that what is written reads back as the same text, in a value, a list and a key.
func FuzzYAMLKeepsText(f *testing.F) {
	for _, text := range []string{
		"yes", "on", "y", "0644", "0o7", "1e3", "1_000", "1:30", "null", "~", "", " x ", "2001-01-01", "<<", "=", "#x", "é\u0085",
		"a\n---\nb\n", "\ttab\n", "\n x\n", "a\r\nb", "a\n\n", "a\n\tb", "a\u2028b\n", "\ufeffx\n",
	} {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !utf8.ValidString(text) || strings.HasPrefix(text, "__") {
			t.Skip("Pulumi cannot send this")
		}
		spec := map[string]any{"value": text, "list": []any{text}, "keys": map[string]any{text: "x"}}
		written := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
			must(apiextensions.NewCustomResource(ctx, "it", &apiextensions.CustomResourceArgs{
				ApiVersion: pulumi.String("example.com/v1"), Kind: pulumi.String("Note"), OtherFields: map[string]any{"spec": spec},
			}))
		})).YAML()
		nodes, err := manifest.Parse("YAML", []byte(written))
		if err != nil {
			t.Fatalf("%v in\n%s", err, written)
		}
		equal(t, written, nodes[0].Get("spec").Value(), any(spec))
	})
}

func TestSecretsAreMasked(t *testing.T) {
	hidden := pulumi.ToSecret("hunter2").(pulumi.StringOutput)
	yaml := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		secret := must(corev1.NewSecret(ctx, "login", &corev1.SecretArgs{
			Metadata:   &metav1.ObjectMetaArgs{Name: pulumi.String("login")},
			StringData: pulumi.StringMap{"password": pulumi.String("hunter2")},
		}))
		must(corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{
			Metadata:   named("default", "settings"),
			BinaryData: secret.Data,
			Data:       pulumi.StringMap{"open": pulumi.String("x"), "url": pulumi.Sprintf("db://%s@host", hidden)},
		}))
	})).YAML()
	equal(t, "YAML", yaml, `apiVersion: v1
binaryData: '[secret]'
data:
  open: x
  url: '[secret]'
kind: ConfigMap
metadata:
  name: settings
  namespace: default
---
apiVersion: v1
kind: Secret
metadata:
  name: login
  namespace: default
stringData:
  password: '[secret]'
`)
}
