package kubernetes_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func shopProvider() *mocks.Provider {
	return &mocks.Provider{Objects: []map[string]any{
		mocks.Object("v1", "Service", "shop/web", map[string]any{"clusterIP": "10.0.0.7"}),
		mocks.Object("v1", "Service", "shop/shop-db", nil),
		mocks.Object("v1", "Service", "test/shop-db", nil),
		mocks.Object("v1", "ConfigMap", "shop/settings", nil),
		mocks.Object("example.com/v1", "Widget", "shop/web", map[string]any{"size": 3}),
		mocks.Object("rbac.authorization.k8s.io/v1", "ClusterRole", "system::web", nil),
	}}
}

func ExampleChild() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		chart, err := helmv4.NewChart(ctx, "shop", &helmv4.ChartArgs{Chart: pulumi.String("./charts/shop")})
		if err != nil {
			return err
		}
		web, err := kubernetes.Child[*corev1.Service](chart, "shop/web")
		if err != nil {
			return err
		}
		web.Spec.ClusterIP().Elem().ApplyT(func(ip string) (int, error) { return fmt.Println(ip) })
		return nil
	}, kubetest.Children("shop", "{apiVersion: v1, kind: Service, metadata: {namespace: shop, name: web}, spec: {clusterIP: 10.0.0.7, ports: [{port: 80}]}}"))
	if err != nil {
		fmt.Println(err)
	}
	// Output: 10.0.0.7
}

func withShop(t *testing.T, check func(chart *helmv4.Chart)) {
	t.Helper()
	if err := shopProvider().Try(func(ctx *pulumi.Context) error {
		chart, err := helmv4.NewChart(ctx, "shop", &helmv4.ChartArgs{Chart: pulumi.String("shop")})
		if err == nil {
			check(chart)
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
}

func TestChildMisses(t *testing.T) {
	withShop(t, func(chart *helmv4.Chart) {
		for name, want := range map[string]string{
			"shop/wbe": `Chart "shop": has no v1 Service named "shop/wbe"; did you mean v1 Service "shop/web"?`,
			"test/web": `did you mean v1 Service "shop/web"?`,
			"db":       `did you mean v1 Service "shop/shop-db", v1 Service "test/shop-db"?`,
			"settings": `did you mean v1 ConfigMap "shop/settings"?`,
			"shop-db":  `has more than one v1 Service named "shop-db": v1 Service "shop/shop-db", v1 Service "test/shop-db"`,
			"queue":    `; it has v1 Service "shop/shop-db", v1 Service "shop/web", v1 Service "test/shop-db"`,
		} {
			_, now := kubernetes.Child[*corev1.Service](chart, name)
			later := mocks.AwaitError(t, kubernetes.ChildOutput[corev1.ServiceOutput](chart, name).Metadata())
			for _, err := range []error{now, later} {
				if err == nil || !strings.HasPrefix(err.Error(), "child_test.go:") || !strings.HasSuffix(err.Error(), want) {
					t.Errorf("%s: got %v, want %s", name, err, want)
				}
			}
		}
	})
	for _, parent := range []kubernetes.Parent{nil, (*helmv4.Chart)(nil), new(helmv4.Chart)} {
		if _, err := kubernetes.Child[*corev1.Service](parent, "web"); err == nil {
			t.Errorf("found a child of %#v", parent)
		}
	}
}

func TestChildWithoutAType(t *testing.T) {
	withShop(t, func(chart *helmv4.Chart) {
		if _, err := kubernetes.Child[*sdk.Object](chart, "web"); err == nil || !strings.Contains(err.Error(), "more than one object") {
			t.Errorf("an ambiguous name gave %v", err)
		}
		for name, want := range map[string]string{"Widget::web": "Widget", "Service::shop/web": "Service", "system::web": "ClusterRole"} {
			child, err := kubernetes.Child[*sdk.Object](chart, name)
			if err != nil || mocks.Await(t, child.Kind).Value != want {
				t.Errorf("%s is not a %s: %v", name, want, err)
			}
		}
		widget := mocks.Await(t, chart.Resources).Value.([]any)[4].(*sdk.Object)
		if got := mocks.Await(t, widget.Spec.AsMapOutput().MapIndex(pulumi.String("size"))).Value; got != 3.0 {
			t.Errorf("the custom resource has the size %v", got)
		}
	})
}
