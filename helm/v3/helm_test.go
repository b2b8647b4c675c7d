package helm_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	helm "github.com/featherkube/kubernetes/helm/v3"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

type object = map[string]any

func ExampleNewRelease() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		release, err := helm.NewRelease(ctx, "shop", &helm.ReleaseArgs{
			Chart:          pulumi.String("shop"),
			RepositoryOpts: helm.RepositoryOptsArgs{Repo: pulumi.String("https://charts.example.com"), Password: pulumi.String("hunter2")},
			Values:         pulumi.Map{"replicas": pulumi.Int(3)},
		})
		if err != nil {
			return err
		}
		fmt.Println("secret:", pulumi.IsSecret(release.RepositoryOpts.Password()))
		return nil
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output: secret: true
}

func ExampleNewChart() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		chart, err := helm.NewChart(ctx, "shop", helm.ChartArgs{Path: pulumi.String("./charts/shop"), Namespace: pulumi.String("shop")})
		if err != nil {
			return err
		}
		chart.GetResource("example.com/v1/Widget", "web", "shop").ApplyT(func(child any) (int, error) { return fmt.Printf("%T\n", child) })
		return nil
	}, kubetest.Children("shop", "{apiVersion: example.com/v1, kind: Widget, metadata: {namespace: shop, name: web}, spec: {size: 3}}"))
	if err != nil {
		fmt.Println(err)
	}
	// Output: *apiextensions.CustomResource
}

func TestValuesAreCopied(t *testing.T) {
	const n = 50
	p := new(mocks.Provider)
	if err := p.Try(func(ctx *pulumi.Context) error {
		values := pulumi.Map{}
		for i := range n {
			values["i"] = pulumi.Int(i)
			if _, err := helm.NewRelease(ctx, fmt.Sprint(i), &helm.ReleaseArgs{Chart: pulumi.String("shop"), Values: values}); err != nil {
				return err
			}
			if _, err := helm.NewChart(ctx, fmt.Sprint("c", i), helm.ChartArgs{Chart: pulumi.String("shop"), Values: values}); err != nil {
				return err
			}
		}
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	for i := range n {
		if got := p.Inputs(t, fmt.Sprint(i))["values"]; !cmp.Equal(got, object{"i": float64(i)}) {
			t.Errorf("release %d has the values %v", i, got)
		}
		want := object{"jsonOpts": fmt.Sprintf(`{"chart":"shop","release_name":"c%d","values":{"i":%[1]d}}`, i)}
		if !slices.ContainsFunc(p.Calls, func(call object) bool { return cmp.Equal(call, want) }) {
			t.Errorf("no chart was rendered with %v", want)
		}
	}
}

func TestChartWaitsForLateValues(t *testing.T) {
	p := &mocks.Provider{Objects: []object{mocks.Object("example.com/v1", "Widget", "web", nil)}}
	if err := p.Try(func(ctx *pulumi.Context) error {
		outer, inner := new(pulumi.ResourceState), new(pulumi.ResourceState)
		if err := errors.Join(ctx.RegisterComponentResource("a:b:Outer", "outer", outer), ctx.RegisterComponentResource("a:b:Inner", "inner", inner, pulumi.Parent(outer))); err != nil {
			return err
		}
		late, resolve, _ := ctx.NewOutput()
		chart, err := helm.NewChart(ctx, "shop", helm.ChartArgs{
			Chart: pulumi.String("shop"), ResourcePrefix: "p", SkipAwait: pulumi.Bool(true), FetchArgs: helm.FetchArgs{CAFile: pulumi.String("ca")},
			Values: pulumi.Map{"late": late, "nil": nil, "null": kubernetes.Null, "map": pulumi.Map(nil), "list": pulumi.StringArray(nil)},
		}, pulumi.Parent(inner))
		if err != nil {
			return err
		}
		err = ctx.RegisterResource("a:b:After", "after", nil, new(pulumi.CustomResourceState), pulumi.DependsOn([]pulumi.Resource{chart}))
		resolve([]byte("hi"))
		return err
	}); err != nil {
		t.Fatal(err)
	}
	var got object
	if err := json.Unmarshal([]byte(p.Calls[0]["jsonOpts"].(string)), &got); err != nil {
		t.Fatal(err)
	}
	want := object{
		"chart": "shop", "release_name": "p-shop", "resource_prefix": "p", "skip_await": true, "fetch_opts": object{"ca_file": "ca"},
		"values": object{"late": "aGk=", "nil": nil, "null": nil, "map": object{}, "list": []any{}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
	if got := p.Inputs(t, "p-web")["metadata"].(object)["annotations"]; !cmp.Equal(got, object{"pulumi.com/skipAwait": "true"}) {
		t.Errorf("the child has the annotations %v", got)
	}
	if got := p.Request(t, "after").RegisterRPC.GetDependencies(); !slices.ContainsFunc(got, func(urn string) bool { return strings.HasSuffix(urn, ":Chart::shop") }) {
		t.Errorf("the consumer depends on %q", got)
	}
}

func TestReleaseNull(t *testing.T) {
	inputs := mocks.Run(t, func(ctx *pulumi.Context) error {
		_, err := helm.NewRelease(ctx, "r", &helm.ReleaseArgs{Chart: pulumi.String("shop"), Values: pulumi.Map{"a": kubernetes.Null, "b": pulumi.ToSecret(nil)}})
		return err
	}).Request(t, "r").Inputs
	if values, file := inputs["values"].ObjectValue(), inputs["valueYamlFiles"].ArrayValue()[0].AssetValue().Text; len(values) > 0 || file != `{"a":null}` {
		t.Errorf("the values are %v, and the file is %s", values, file)
	}
}

func TestChildOfARelease(t *testing.T) {
	m := &mocks.Monitor{Outputs: map[string]object{"r": {
		"status":        object{"namespace": "shop", "status": "deployed"},
		"resourceNames": object{"Widget.example.com/example.com/v1": []any{"web"}, "Namespace/v1": []any{"other"}},
	}}}
	if err := m.Try(func(ctx *pulumi.Context) error {
		release, err := helm.NewRelease(ctx, "r", &helm.ReleaseArgs{Chart: pulumi.String("shop")})
		for _, name := range []string{"web", "web", "other"} {
			if err == nil {
				_, err = kubernetes.Child[*sdk.Object](release, name)
			}
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	web, other := m.Request(t, "r:web"), m.Request(t, "r:other")
	if len(m.Names()) != 3 || web.TypeToken != "kubernetes:example.com/v1:Widget" || web.ID != "shop/web" || other.ID != "other" {
		t.Errorf("among %q, read %s %s and %s", m.Names(), web.TypeToken, web.ID, other.ID)
	}
}

func TestReleaseRefusesAnnotations(t *testing.T) {
	err := new(mocks.Monitor).Try(func(ctx *pulumi.Context) error {
		_, err := helm.NewRelease(ctx, "r", &helm.ReleaseArgs{Chart: pulumi.String("shop")}, kubernetes.SkipAwait())
		return err
	})
	if err == nil || !strings.Contains(err.Error(), "see the fields of ReleaseArgs") {
		t.Errorf("got %v", err)
	}
}
