package apiextensions_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

type object = map[string]any

func widget(spec any) *apiextensions.CustomResourceArgs {
	return &apiextensions.CustomResourceArgs{
		ApiVersion:  pulumi.String("example.com/v1"),
		Kind:        pulumi.String("Widget"),
		OtherFields: kubernetes.UntypedArgs{"spec": spec},
	}
}

func declare(args *apiextensions.CustomResourceArgs) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		_, err := apiextensions.NewCustomResource(ctx, "w", args)
		return err
	}
}

func late(v any) pulumi.Output {
	return pulumi.String("").ToStringOutput().ApplyT(func(string) any { return v })
}

func TestOtherFieldsEncodeAsJSON(t *testing.T) {
	spec := struct {
		Since time.Time `json:"since"`
		Key   []byte    `json:"key"`
	}{time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), []byte("hi")}
	want := object{"apiVersion": "example.com/v1", "kind": "Widget", "spec": object{"since": "2026-01-02T03:04:05Z", "key": "aGk="}}
	for _, value := range []any{spec, late(spec)} {
		if diff := cmp.Diff(want, mocks.Run(t, declare(widget(value))).Inputs(t, "w")); diff != "" {
			t.Errorf("%T (-want +got):\n%s", value, diff)
		}
	}
}

func TestArgsAreCopied(t *testing.T) {
	const n = 200
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		spec := object{}
		args := widget(spec)
		for i := range n {
			spec["i"] = i
			if _, err := apiextensions.NewCustomResource(ctx, fmt.Sprint("w", i), args); err != nil {
				return err
			}
		}
		return nil
	})
	for i := range n {
		if got := m.Inputs(t, fmt.Sprint("w", i))["spec"]; !cmp.Equal(got, object{"i": float64(i)}) {
			t.Fatalf("resource %d has the spec %v", i, got)
		}
	}
}

func TestMistakes(t *testing.T) {
	unknown := pulumi.UnsafeUnknownOutput(nil).ApplyT(func(any) string { return "" }).(pulumi.StringOutput)
	for want, args := range map[string]*apiextensions.CustomResourceArgs{
		"kind: missing required property Kind":           nil,
		"apiVersion: must be known in a preview":         {ApiVersion: unknown, Kind: pulumi.String("Widget")},
		"apiVersion: has a space, a colon, or a slash":   {ApiVersion: pulumi.String("example.com/v1/Widget"), Kind: pulumi.String("Widget")},
		`Widget "w": spec.n: the integer is beyond`:      widget(object{"n": 1<<53 + 1}),
		`Widget "w": spec.late.n: the integer is beyond`: widget(object{"late": late(object{"n": 1<<53 + 1})}),
		`Widget "w": spec[0]: the list element is nil`:   widget([]any{nil}),
	} {
		err := new(mocks.Monitor).Try(declare(args))
		if err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "customresource_test.go:") {
			t.Errorf("got %v, want %q at a line of this file", err, want)
		}
	}
}

func TestTokensAndAliases(t *testing.T) {
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		if err := declare(widget(nil))(ctx); err != nil {
			return err
		}
		_, err := apiextensions.NewCustomResourcePatch(ctx, "p", &apiextensions.CustomResourcePatchArgs{
			ApiVersion: pulumi.String("v1"),
			Kind:       pulumi.String("ConfigMap"),
			Metadata:   metav1.ObjectMetaArgs{Name: pulumi.String("p")},
		})
		return err
	})
	if got := m.Request(t, "p").TypeToken; got != "kubernetes:core/v1:ConfigMapPatch" {
		t.Errorf("the patch has the type %s", got)
	}
	var aliases []string
	for _, alias := range m.Request(t, "w").RegisterRPC.GetAliases() {
		aliases = append(aliases, alias.GetSpec().GetType())
	}
	if !slices.Contains(aliases, "kubernetes:example.com/v1beta1:Widget") {
		t.Errorf("the aliases are %v", aliases)
	}
	if got := m.Request(t, "w").RegisterRPC.GetVersion(); got != "" {
		t.Errorf("the request asks for the provider %s, which the official SDK leaves to the engine", got)
	}
}

func TestGetNamespace(t *testing.T) {
	inB := metav1.ObjectMetaArgs{Namespace: pulumi.String("b")}
	for _, c := range []struct {
		id       pulumi.ID
		metadata metav1.ObjectMetaPtrInput
		want     string
	}{{"a/w", nil, "a/w"}, {"a/w", inB, "a/w"}, {"w", inB, "b/w"}, {"w", metav1.ObjectMetaArgs{}, "w"}} {
		read := mocks.Run(t, func(ctx *pulumi.Context) error {
			_, err := apiextensions.GetCustomResource(ctx, "w", c.id, &apiextensions.CustomResourceState{
				ApiVersion: pulumi.String("example.com/v1"), Kind: pulumi.String("Widget"), Metadata: c.metadata,
			})
			return err
		}).Request(t, "w")
		if read.ID != c.want || len(read.Inputs) > 0 {
			t.Errorf("%+v: read %s with the state %v", c, read.ID, read.Inputs)
		}
	}
}
