package yaml_test

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	"github.com/featherkube/kubernetes/yaml"
)

type object = map[string]any

func ExampleNewConfigGroup() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		group, err := yaml.NewConfigGroup(ctx, "shop", &yaml.ConfigGroupArgs{
			Objs: []map[string]any{{"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": "settings"}}},
			Transformations: []yaml.Transformation{func(state map[string]any, _ ...pulumi.ResourceOption) {
				state["metadata"].(map[string]any)["namespace"] = "shop"
			}},
		})
		if err != nil {
			return err
		}
		for key := range group.Resources {
			fmt.Println(key)
		}
		return nil
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output: v1/ConfigMap::shop/settings
}

func widget(name string) object { return mocks.Object("example.com/v1", "Widget", name, nil) }

func listOf(items ...any) object { return object{"apiVersion": "v1", "kind": "List", "items": items} }

func declare(p *mocks.Provider, args *yaml.ConfigGroupArgs, opts ...pulumi.ResourceOption) (group *yaml.ConfigGroup, err error) {
	err = p.Try(func(ctx *pulumi.Context) (err error) {
		group, err = yaml.NewConfigGroup(ctx, "g", args, opts...)
		return err
	})
	return group, err
}

func TestChildNames(t *testing.T) {
	allowList := mocks.Object("example.com/v1", "AllowList", "e", nil)
	allowList["items"] = []any{"a"}
	p := new(mocks.Provider)
	group, err := declare(p, &yaml.ConfigGroupArgs{ResourcePrefix: "p", Objs: []object{
		widget("a"), listOf(widget("ns/b"), nil, listOf(widget("/c"))), allowList,
		{"apiVersion": "example.com/v1", "kind": "WidgetList", "items": []object{widget("d")}},
		{"apiVersion": "v1", "kind": "List", "metadata": object{"name": "dropped"}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	want := []string{"example.com/v1/AllowList::p-e", "example.com/v1/Widget::p-/c", "example.com/v1/Widget::p-a", "example.com/v1/Widget::p-d", "example.com/v1/Widget::p-ns/b"}
	if diff := cmp.Diff(want, slices.Sorted(maps.Keys(group.Resources))); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if want := []string{"g", "p-/c", "p-a", "p-d", "p-e", "p-ns/b"}; !slices.Equal(want, p.Names()) {
		t.Errorf("the resources are %q", p.Names())
	}
	if group.GetResource("example.com/v1/Widget", "p-a", "default") == nil || group.GetResource("example.com/v1/Widget", "p-a", "ns") != nil {
		t.Error("GetResource should take no namespace as default, and as no other")
	}
}

func TestOptionsReachChildren(t *testing.T) {
	annotated := widget("a")
	annotated["metadata"].(object)["annotations"] = map[string]string{"own": "kept"}
	p := new(mocks.Provider)
	args := &yaml.ConfigGroupArgs{Objs: []object{listOf(annotated)}, Transformations: yaml.AddSkipAwaitTransformation(nil)}
	if _, err := declare(p, args, kubernetes.PatchForce(), pulumi.Version("4.1.0")); err != nil {
		t.Fatal(err)
	}
	want := object{"own": "kept", "pulumi.com/skipAwait": "true", "pulumi.com/patchForce": "true"}
	if diff := cmp.Diff(want, p.Inputs(t, "a")["metadata"].(object)["annotations"]); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := p.Request(t, "a").RegisterRPC.GetVersion(); got != "4.1.0" {
		t.Errorf("the child asks for the provider %q", got)
	}
}

func TestAllFaultsAreReportedAndNothingIsSent(t *testing.T) {
	loop := listOf()
	loop["items"] = []any{loop, loop}
	p := new(mocks.Provider)
	_, err := declare(p, &yaml.ConfigGroupArgs{Objs: []object{
		widget("a"), widget("a"), listOf("text"), loop,
		{"apiVersion": "v1", "kind": "Secret", "stringData": object{"a": "hunter2"}},
		mocks.Object("example.com/v1", "Widget", "b", object{"n": 1<<53 + 1}),
	}})
	if _, ok := errors.AsType[*mistake.Error](err); !ok || strings.Contains(err.Error(), "hunter2") || len(err.Error()) > 1000 {
		t.Fatalf("got %.2000v", err)
	}
	for _, want := range []string{
		`Widget "a" is already in Objs`, "object 3, item 1 is not an object", "a List nests more than", "object 5 (Secret) needs a metadata.name",
		`Widget "b": spec.n: the integer is beyond ±2^53, so Pulumi would round it (in Objs)`,
	} {
		if !strings.Contains(err.Error(), want) {
			t.Errorf("%q is not in:\n%v", want, err)
		}
	}
	if len(p.Names()) > 1 {
		t.Errorf("sent %q", p.Names())
	}
}

func TestSources(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/app.yaml" {
			http.NotFound(w, r)
			return
		}
		fmt.Fprint(w, "\uFEFFfetched")
	}))
	defer server.Close()
	p := new(mocks.Provider)
	if _, err := declare(p, &yaml.ConfigGroupArgs{Files: []string{server.URL + "/app.yaml"}}); err != nil || !cmp.Equal(p.Calls, []object{{"text": "fetched"}}) {
		t.Errorf("decoded %v, with the error %v", p.Calls, err)
	}

	utf16 := filepath.Join(t.TempDir(), "utf16.yaml")
	if err := os.WriteFile(utf16, []byte("\xff\xfea\x00"), 0o600); err != nil {
		t.Fatal(err)
	}
	for location, want := range map[string]string{
		server.URL + "/gone.yaml?token=hunter2": server.URL + "/gone.yaml: the server answered 404 Not Found",
		"missing.yaml":                          "open missing.yaml",
		"none-*.yaml":                           "nothing matches the pattern none-*.yaml",
		"[.yaml":                                "[.yaml: syntax error in pattern",
		utf16:                                   utf16 + " is not UTF-8 text",
	} {
		if _, err := declare(new(mocks.Provider), &yaml.ConfigGroupArgs{Files: []string{location}}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestChildrenAreChecked(t *testing.T) {
	args := &yaml.ConfigGroupArgs{Objs: []object{mocks.Object("v1", "ConfigMap", "Not_A_Name", nil)}}
	if _, err := declare(new(mocks.Provider), args); err == nil || !strings.Contains(err.Error(), `ConfigMap "Not_A_Name": metadata.name: `) {
		t.Errorf("got %v", err)
	}
	if _, err := declare(new(mocks.Provider), args, kubernetes.SkipChecks()); err != nil {
		t.Errorf("SkipChecks did not reach the child: %v", err)
	}
}

func TestASavedSecretLosesItsCopy(t *testing.T) {
	annotations := object{"kubectl.kubernetes.io/last-applied-configuration": `{"data": {"a": "aGk="}}`, "own": "kept"}
	for _, given := range []any{annotations, pulumi.ToOutput(annotations)} {
		secret := object{"apiVersion": "v1", "kind": "Secret", "metadata": object{"name": "s", "annotations": given}, "data": object{"a": "aGk="}}
		p := new(mocks.Provider)
		if _, err := declare(p, &yaml.ConfigGroupArgs{Objs: []object{secret}}); err != nil {
			t.Fatal(err)
		}
		secret["metadata"], secret["data"] = object{"name": "s", "annotations": object{"own": "kept"}}, mocks.Secret{Value: secret["data"]}
		if diff := cmp.Diff(secret, p.Inputs(t, "s")); diff != "" {
			t.Errorf("%T (-want +got):\n%s", given, diff)
		}
	}
}
