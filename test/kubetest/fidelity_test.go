package kubetest

import (
	"context"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	k8scorev1 "k8s.io/api/core/v1"
	k8snetworkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

// madeUp has the forms of the values that differ from one cluster to the next.
var madeUp = []struct {
	form *regexp.Regexp
	name string
}{
	{regexp.MustCompile(`[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}`), "UID"},
	{regexp.MustCompile(`-[0-9a-f]{8}\b`), "-SUFFIX"},
	{regexp.MustCompile(`\b10(\.\d+){3}`), "CLUSTER-IP"},
	{regexp.MustCompile(`\b198\.1[89](\.\d+){2}`), "ADDRESS"},
	{regexp.MustCompile(`"nodePort":3[0-2]\d{3}`), "NODE-PORT"},
}

// program stores in seen how each output that it reads resolves.
func program(seen map[string]string) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		r := reading{}
		r.declareObjects(ctx)
		r.declareReads(ctx)
		r.declareComponents(ctx, must(filepath.Abs("testdata")))
		for name, output := range r {
			result, err := internals.UnsafeAwaitOutput(ctx.Context(), output)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			seen[name] = describe(result)
		}
		return nil
	}
}

func describe(result internals.UnsafeAwaitOutputResult) string {
	if !result.Known {
		return "unknown"
	}
	tree, _ := encode.Value(result.Value, nil, encode.Options{})
	text := string(must(json.Marshal(tree)))
	for _, value := range madeUp {
		text = value.form.ReplaceAllString(text, value.name)
	}
	if result.Secret {
		return "secret " + text
	}
	return text
}

// assignAddresses does the work of a load balancer's controller, for those objects that the provider waits for.
func assignAddresses(ctx context.Context, c *cluster.Cluster, namespace string) {
	status := client.RawPatch(types.MergePatchType, []byte(`{"status":{"loadBalancer":{"ingress":[{"ip":"198.18.0.1"}]}}}`))
	for ; ctx.Err() == nil; time.Sleep(100 * time.Millisecond) {
		// What fails is tried again, and the provider's wait fails if it never succeeds.
		var services k8scorev1.ServiceList
		var ingresses k8snetworkingv1.IngressList
		_ = c.Client.List(ctx, &services, client.InNamespace(namespace))
		_ = c.Client.List(ctx, &ingresses, client.InNamespace(namespace))
		for _, s := range services.Items {
			if s.Spec.Type == k8scorev1.ServiceTypeLoadBalancer {
				_ = c.Client.Status().Patch(ctx, &s, status)
			}
		}
		for _, i := range ingresses.Items {
			_ = c.Client.Status().Patch(ctx, &i, status)
		}
	}
}

func TestAgainstTheRealStack(t *testing.T) {
	c := cluster.New(t)
	namespace := c.Namespace(t)
	c.Apply(t, existing)
	go assignAddresses(t.Context(), c, namespace)
	want, got := map[string]string{}, map[string]string{}
	s := stack.New(t, program(want), stack.Options{Kubeconfig: c.Kubeconfig, Config: map[string]string{"kubernetes:namespace": namespace}})
	opts := []kubetest.Option{
		kubetest.ProjectName(stack.Project), kubetest.StackName(stack.Name),
		kubetest.Config("kubernetes:namespace", namespace), kubetest.Existing(existing),
		kubetest.Children("release", rendered("one")), kubetest.Children("two", rendered("two")), kubetest.Children("three", rendered("three")),
	}

	s.Preview(t)
	kubetest.Preview(t, program(got), opts...)
	compare(t, "preview", want, got)

	s.Up(t)
	mocked := kubetest.Up(t, program(got), opts...)
	compare(t, "up", want, got)

	want, got = map[string]string{}, map[string]string{}
	for _, r := range s.Export(t) {
		if strings.HasPrefix(string(r.Type), "kubernetes:") {
			want[string(r.URN)] = fmt.Sprint(slices.Sorted(slices.Values(r.Dependencies)))
		}
	}
	for _, r := range mocked.Resources {
		var urns []resource.URN
		for _, dependency := range r.Dependencies {
			urns = append(urns, resource.URN(dependency.URN))
		}
		got[r.URN] = fmt.Sprint(urns)
	}
	compare(t, "resources and their dependencies", want, got)
}

func compare(t *testing.T, what string, want, got map[string]string) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" || len(want) == 0 {
		t.Errorf("%s (-real +kubetest):\n%s", what, diff)
	}
	t.Logf("%s: compared %d", what, len(want))
}
