package dropin_test

import (
	"encoding/base64"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv3 "github.com/featherkube/kubernetes/helm/v3"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/yaml"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

func TestCustomResources(t *testing.T) {
	t.Parallel()
	at := newSite(t)
	for _, ns := range []string{at.ns, "default"} {
		at.Apply(t, fmt.Sprintf("---\n{apiVersion: example.com/v1, kind: Widget, metadata: {name: twin, namespace: %s}}", ns))
	}
	program := func(version string) pulumi.RunFunc {
		return func(ctx *pulumi.Context) error {
			fixed, widget := metav1.ObjectMetaArgs{Name: pulumi.String("fixed")}, pulumi.String("Widget")
			apiVersion := pulumi.String("example.com/" + version)
			must(apiextensions.NewCustomResource(ctx, "moving", &apiextensions.CustomResourceArgs{ApiVersion: apiVersion, Kind: widget, Metadata: fixed}))
			must(apiextensions.NewCustomResource(ctx, "core", &apiextensions.CustomResourceArgs{ApiVersion: pulumi.String("v1"), Kind: pulumi.String("ConfigMap"), Metadata: fixed}))
			state := &apiextensions.CustomResourceState{ApiVersion: pulumi.String("example.com/v1"), Kind: widget}
			ctx.Export("namespace", must(apiextensions.GetCustomResource(ctx, "twin", pulumi.ID(at.ns+"/twin"), state)).Metadata.Namespace())
			return nil
		}
	}
	s := at.stack(t, program("v1beta1"))
	if got := exports(s.Up(t))["namespace"]; got != at.ns {
		t.Errorf("read the Widget in %v", got)
	}
	at.Get(t, "v1", "ConfigMap", at.ns+"/fixed")
	before := at.Get(t, "example.com/v1", "Widget", at.ns+"/fixed").GetUID()
	s.SetProgram(program("v1")).Up(t)
	if after := at.Get(t, "example.com/v1", "Widget", at.ns+"/fixed").GetUID(); after != before {
		t.Error("moving to another version replaced the object")
	}
}

func TestNullInValues(t *testing.T) {
	for name, c := range map[string]struct {
		size              func(seed pulumi.Output) pulumi.Input
		keptBy, deletedBy string
	}{
		"nil":        {func(pulumi.Output) pulumi.Input { return nil }, "release new", "old"},
		"secret nil": {func(pulumi.Output) pulumi.Input { return pulumi.ToSecret(nil) }, "release", "old"},
		// The provider that these tests build is older than 4.30, and drops every null of a Release.
		"Null": {func(pulumi.Output) pulumi.Input { return kubernetes.Null }, "", "old new"},
		"late Null": {func(seed pulumi.Output) pulumi.Input {
			return pulumi.ToSecret(seed).ApplyT(func(any) any { return kubernetes.Null })
		}, "", "old new"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			at := newSite(t)
			at.stack(t, func(ctx *pulumi.Context) error {
				seed := must(corev1.NewConfigMap(ctx, "seed", nil)).Metadata.Uid()
				charts(ctx, at.ns, pulumi.Map{"settings": pulumi.Map{"size": c.size(seed)}, "list": pulumi.ToSecret(pulumi.Array{kubernetes.Null, pulumi.Int(1)})})
				return nil
			}).Up(t)
			for parents, want := range map[string]object{c.keptBy: {"colour": "red", "size": "large"}, c.deletedBy: {"colour": "red"}} {
				for parent := range strings.FieldsSeq(parents) {
					if got := at.Get(t, "v1", "ConfigMap", at.ns+"/"+parent+"-web").Object["data"]; !cmp.Equal(got, want) {
						t.Errorf("%s rendered %v, want %v", parent, got, want)
					}
				}
			}
		})
	}
}

func TestSecretsOfComponentsStayOutOfTheState(t *testing.T) {
	t.Parallel()
	at := newSite(t)
	planted := []string{"planted-in-data", "planted-in-text", "planted-in-copy", "planted-in-cluster", "planted-in-values", "planted-password"}
	encode := func(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }
	const copied = "annotations: {kubectl.kubernetes.io/last-applied-configuration: %s}"
	manifest := func(prefix string) string {
		// The second Secret takes over one that kubectl applied.
		at.Apply(t, fmt.Sprintf("---\n{apiVersion: v1, kind: Secret, metadata: {name: %s-live, namespace: %s, "+copied+"}}", prefix, at.ns, planted[3]))
		return fmt.Sprintf("---\n{apiVersion: v1, kind: Secret, metadata: {name: %s-saved, "+copied+"}, data: {a: %s}}\n", prefix, planted[2], encode(planted[0])) +
			fmt.Sprintf("---\n{apiVersion: v1, kind: Secret, metadata: {name: %s-live}, stringData: {b: %s}}\n", prefix, planted[1])
	}
	oldText, newText := manifest("old"), manifest("new")
	s := at.stack(t, func(ctx *pulumi.Context) error {
		must(yaml.NewConfigGroup(ctx, "old-group", &yaml.ConfigGroupArgs{YAML: []string{oldText}}))
		must(yamlv2.NewConfigGroup(ctx, "new-group", &yamlv2.ConfigGroupArgs{Yaml: pulumi.String(newText), Objs: pulumi.Array{pulumi.ToMap(object{
			"apiVersion": "v1", "kind": "Secret", "metadata": object{"name": "object"}, "stringData": object{"b": planted[1]},
		})}}))
		values, password, yes := pulumi.Map{"token": pulumi.String(planted[4])}, pulumi.String(planted[5]), pulumi.Bool(true)
		must(helmv3.NewChart(ctx, "old", helmv3.ChartArgs{Path: chartPath, Values: values, SkipAwait: yes, FetchArgs: helmv3.FetchArgs{Password: password}}))
		must(helmv4.NewChart(ctx, "new", &helmv4.ChartArgs{Chart: chartPath, Values: values, SkipAwait: yes, RepositoryOpts: helmv4.RepositoryOptsArgs{Password: password}}))
		must(helmv3.NewRelease(ctx, "release", &helmv3.ReleaseArgs{Chart: chartPath, SkipAwait: yes, RepositoryOpts: helmv3.RepositoryOptsArgs{Password: password}.ToRepositoryOptsOutput()}))
		return nil
	})
	for _, operation := range []func() stack.Result{func() stack.Result { return s.Up(t) }, func() stack.Result { return s.Refresh(t) }, func() stack.Result { return s.Up(t) }} {
		log := operation().Log
		for where, text := range map[string]string{"state": s.Checkpoint(t), "log": log} {
			for _, value := range planted {
				if i := max(strings.Index(text, value), strings.Index(text, encode(value))); i >= 0 {
					t.Errorf("the %s shows %s:\n%s", where, value, text[max(0, i-600):i])
				}
			}
		}
	}
	if got := at.Get(t, "v1", "Secret", at.ns+"/new-saved").Object["data"]; !cmp.Equal(got, object{"a": encode(planted[0])}) {
		t.Errorf("the Secret has the data %v", got)
	}
}

// groups has a program for each ConfigGroup.
func groups(location string) map[string]pulumi.RunFunc {
	return map[string]pulumi.RunFunc{
		"yaml": func(ctx *pulumi.Context) error {
			_, err := yaml.NewConfigGroup(ctx, "g", &yaml.ConfigGroupArgs{Files: []string{location}})
			return err
		},
		"yaml/v2": func(ctx *pulumi.Context) error {
			_, err := yamlv2.NewConfigGroup(ctx, "g", &yamlv2.ConfigGroupArgs{Files: pulumi.StringArray{pulumi.String(location)}})
			return err
		},
	}
}

func TestBadFilesAreNamed(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	s := stack.New(t, func(*pulumi.Context) error { return nil }, stack.Options{})
	for _, location := range []string{
		filepath.Join(dir, "missing.yaml"),
		filepath.Join(dir, "none-*.yaml"),
		write(t, filepath.Join(dir, "broken.yaml"), "apiVersion: v1\nkind: [ConfigMap\n"),
		write(t, filepath.Join(dir, "unnamed.yaml"), "apiVersion: v1\nkind: ConfigMap\n"),
	} {
		for name, program := range groups(location) {
			if _, err := s.SetProgram(program).TryPreview(t); err == nil || !strings.Contains(err.Error(), location) {
				t.Errorf("%s, given %s: %v", name, location, err)
			}
		}
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	t.Parallel()
	const (
		a = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\ndata:\n  text: |\n    one\n    two\n"
		b = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "b"}}`
	)
	clean := a + "---\n" + b + "\n"
	variants := map[string]string{
		"CRLF":             strings.ReplaceAll(clean, "\n", "\r\n"),
		"BOM":              "\uFEFF" + clean,
		"BOM, then a rule": "\uFEFF---\r\n" + clean,
		"empty documents":  "# note\n---\n---\n" + a + "--- # none\n---\n" + b + "\n---\n",
		"List":             "apiVersion: v1\nkind: List\nitems:\n- " + b + "\n- " + strings.ReplaceAll(a, "\n", "\n  "),
		"JSON with a BOM":  "\uFEFF" + `{"apiVersion": "v1", "kind": "List", "items": [` + b + `, {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "a"}, "data": {"text": "one\ntwo\n"}}]}`,
	}
	for _, name := range []string{"yaml", "yaml/v2"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := write(t, filepath.Join(t.TempDir(), "app.yaml"), clean)
			s := newSite(t).stack(t, groups(path)[name])
			if changes := s.Up(t).Changes(); strings.Count(fmt.Sprint(changes), configMap) != 2 {
				t.Fatalf("the clean file gave %q", changes)
			}
			for variant, text := range variants {
				write(t, path, text)
				if result, err := s.TryPreview(t); err != nil || len(result.Changes()) > 0 {
					t.Errorf("%s: changes %q, error %v", variant, result.Changes(), err)
				}
			}
		})
	}
}
