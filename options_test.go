package kubernetes_test

import (
	"maps"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

func TestOptionsMergeWithAnnotations(t *testing.T) {
	own := pulumi.StringMap{"team": pulumi.String("shop"), "pulumi.com/patchForce": pulumi.String("false")}
	opts := pulumi.Composite(
		kubernetes.SkipAwait(), kubernetes.PatchForce(), kubernetes.FieldManager("ci"),
		kubernetes.DeletionPropagation(kubernetes.Orphan),
		kubernetes.WaitFor("condition=Ready"), kubernetes.WaitFor("jsonpath={.a}", "jsonpath={.b}=1"),
	)
	added := map[string]any{
		"pulumi.com/skipAwait":                 "true",
		"pulumi.com/patchForce":                "true",
		"pulumi.com/patchFieldManager":         "ci",
		"pulumi.com/deletionPropagationPolicy": "orphan",
		"pulumi.com/waitFor":                   `["condition=Ready","jsonpath={.a}","jsonpath={.b}=1"]`,
	}
	merged := maps.Clone(added)
	merged["team"] = "shop"

	for name, c := range map[string]struct {
		metadata metav1.ObjectMetaPtrInput
		want     any
	}{
		"none":              {nil, added},
		"plain":             {metav1.ObjectMetaArgs{Annotations: own}, merged},
		"late annotations":  {metav1.ObjectMetaArgs{Annotations: own.ToStringMapOutput()}, merged},
		"secret annotation": {metav1.ObjectMetaArgs{Annotations: pulumi.ToSecret(own).(pulumi.StringMapOutput)}, mocks.Secret{Value: merged}},
		"late metadata":     {metav1.ObjectMetaArgs{Annotations: own}.ToObjectMetaPtrOutput(), merged},
	} {
		t.Run(name, func(t *testing.T) {
			m := mocks.Run(t, func(ctx *pulumi.Context) error {
				_, err := corev1.NewConfigMap(ctx, "a", &corev1.ConfigMapArgs{Metadata: c.metadata}, opts)
				return err
			})
			if diff := cmp.Diff(c.want, m.Inputs(t, "a")["metadata"].(map[string]any)["annotations"]); diff != "" {
				t.Error(diff)
			}
			if deps := m.Request(t, "a").RegisterRPC.GetDependencies(); len(deps) > 0 {
				t.Errorf("the options added the dependencies %q", deps)
			}
		})
	}
	if len(own) != 2 {
		t.Errorf("the caller's map became %v", own)
	}
}

func tryOption(opt pulumi.ResourceOption) error {
	return new(mocks.Monitor).Try(func(ctx *pulumi.Context) error {
		_, err := corev1.NewConfigMap(ctx, "a", nil, opt)
		return err
	})
}

func TestMalformedOptions(t *testing.T) {
	for _, c := range []struct {
		opt  pulumi.ResourceOption
		want string
	}{
		{kubernetes.WaitFor("Ready"), `must start with "condition="`},
		{kubernetes.WaitFor("condition="), "write condition=Type"},
		{kubernetes.WaitFor("condition=Ready=true"), "True, False or Unknown"},
		{kubernetes.WaitFor("jsonpath=.status.phase"), "write jsonpath={.path}"},
		{kubernetes.WaitFor("jsonpath='{.status.phase}'=Running"), "leave out the quotes"},
		{kubernetes.WaitFor("jsonpath={.a}="), "a value must follow"},
		{kubernetes.WaitFor("jsonpath={.a}=b=c"), "allows one ="},
		{kubernetes.WaitFor("jsonpath={status}"), "start with a dot"},
		{kubernetes.WaitFor("jsonpath={}"), "start with a dot"},
		{kubernetes.WaitFor("condition=Ready", "jsonpath={.a[0}"), "incomplete"},
		{kubernetes.WaitFor(`jsonpath={.a[?(@.b=="c)]}`), "incomplete"},
		{kubernetes.FieldManager(""), "1 to 128 printable"},
		{kubernetes.DeletionPropagation("orphaned"), "use Foreground"},
	} {
		if err := tryOption(c.opt); err == nil || !strings.Contains(err.Error(), c.want) || !strings.Contains(err.Error(), "options_test.go:") {
			t.Errorf("got %v, want this file's line and %q", err, c.want)
		}
	}
}

func TestWellFormedExpressions(t *testing.T) {
	for _, expression := range []string{
		"condition=example.com/Synced=Unknown",
		"jsonpath={$.status.loadBalancer.ingress[0].ip}",
		`jsonpath={.status.conditions[?(@.type=="Re[ady")].status}=True`,
		"jsonpath={.metadata.labels['a.b/c']}=x==y",
	} {
		if err := tryOption(kubernetes.WaitFor(expression)); err != nil {
			t.Error(err)
		}
	}
}
