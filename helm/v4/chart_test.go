package v4_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

type object = map[string]any

func ExampleNewChart() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		chart, err := helmv4.NewChart(ctx, "shop", &helmv4.ChartArgs{
			Chart:     pulumi.String("./charts/shop"),
			Namespace: pulumi.String("shop"),
			Values:    pulumi.Map{"replicas": pulumi.Int(3), "resources": pulumi.Map{"limits": kubernetes.Null}},
		})
		if err != nil {
			return err
		}
		chart.Resources.ApplyT(func(children []any) (int, error) { return fmt.Println("children:", len(children)) })
		return nil
	}, kubetest.Children("shop", "{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {clusterIP: 10.0.0.7, ports: [{port: 80}]}}"))
	if err != nil {
		fmt.Println(err)
	}
	// Output: children: 1
}

func declare(args *helmv4.ChartArgs) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		_, err := helmv4.NewChart(ctx, "c", args)
		return err
	}
}

func late(v any) pulumi.Output {
	return pulumi.String("").ToStringOutput().ApplyT(func(string) any { return v })
}

func TestNullGoesInALastFile(t *testing.T) {
	for name, c := range map[string]struct {
		limits pulumi.Input
		want   []string
	}{
		"nil":       {nil, []string{"mine"}},
		"late":      {late(1), []string{"mine"}},
		"Null":      {kubernetes.Null, []string{"mine", `{"resources":{"limits":null}}`}},
		"late Null": {late(pulumi.Map{"cpu": late(kubernetes.Null)}), []string{"mine", `{"resources":{"limits":{"cpu":null}}}`}},
		"in a list": {pulumi.Array{pulumi.Map{"a": kubernetes.Null}}, []string{"mine"}},
	} {
		inputs := mocks.Run(t, declare(&helmv4.ChartArgs{
			Chart:          pulumi.String("shop"),
			Values:         pulumi.Map{"resources": pulumi.Map{"limits": c.limits}},
			ValueYamlFiles: pulumi.AssetOrArchiveArray{pulumi.NewStringAsset("mine")},
		})).Request(t, "c").Inputs
		var files []string
		for _, file := range inputs["valueYamlFiles"].ArrayValue() {
			files = append(files, file.AssetValue().Text)
		}
		if diff := cmp.Diff(c.want, files); diff != "" {
			t.Errorf("%s (-want +got):\n%s", name, diff)
		}
	}
}

func TestValuesWithoutNullAddNothing(t *testing.T) {
	got := mocks.Run(t, declare(&helmv4.ChartArgs{
		Chart:          pulumi.String("shop"),
		Values:         pulumi.Map{"key": late([]byte("hi")), "unset": nil},
		RepositoryOpts: helmv4.RepositoryOptsArgs{Repo: pulumi.String("https://user:pw@example.com"), Password: pulumi.String("pw")},
	})).Inputs(t, "c")
	want := object{
		"chart":          "shop",
		"values":         object{"key": "aGk="},
		"repositoryOpts": object{"repo": mocks.Secret{Value: "https://user:pw@example.com"}, "password": mocks.Secret{Value: "pw"}},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestMistakes(t *testing.T) {
	for want, args := range map[string]*helmv4.ChartArgs{
		`Chart "c": chart: missing required property Chart`: nil,
		`Chart "c": values.n: the integer is beyond`:        {Chart: pulumi.String("shop"), Values: pulumi.Map{"n": late(1<<53 + 1)}},
	} {
		if err := new(mocks.Monitor).Try(declare(args)); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "chart_test.go:") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
