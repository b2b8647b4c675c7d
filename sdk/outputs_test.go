package sdk_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
)

func TestAccessors(t *testing.T) {
	ports := corev1.ServicePortArray{
		corev1.ServicePortArgs{Port: pulumi.Int(80), TargetPort: pulumi.Int(8080)},
		corev1.ServicePortArgs{Port: pulumi.Int(443), TargetPort: pulumi.String("https")},
	}.ToServicePortArrayOutput()
	first := ports.Index(pulumi.Int(0))
	none := corev1.ServiceStatusArgs{}.ToServiceStatusOutput().LoadBalancer()
	selector := corev1.SecretKeySelectorArgs{Key: pulumi.String("k")}.ToSecretKeySelectorPtrOutput()
	patch := corev1.SecretKeySelectorPatchArgs{Key: pulumi.StringPtr("k")}
	fromArgs := first.ApplyT(func(p corev1.ServicePort) corev1.ContainerPortArgs {
		return corev1.ContainerPortArgs{ContainerPort: pulumi.Int(p.Port)}
	}).(corev1.ContainerPortOutput)
	fromInterface := first.ApplyT(func(corev1.ServicePort) corev1.EnvVarArrayInput {
		return corev1.EnvVarArray{corev1.EnvVarArgs{Name: pulumi.String("A")}}
	}).(corev1.EnvVarArrayOutput)

	cases := map[string]struct {
		got  pulumi.Output
		want any
	}{
		"required field":           {first.Port(), 80},
		"optional field":           {first.Name(), (*string)(nil)},
		"index that is an output":  {ports.Index(pulumi.Int(1).ToIntOutput()).Port(), 443},
		"index past the end":       {ports.Index(pulumi.Int(2)).Port(), 0},
		"negative index":           {ports.Index(pulumi.Int(-1)).Port(), 0},
		"empty load balancer":      {none.Ingress().Index(pulumi.Int(0)).Ip(), (*string)(nil)},
		"elem of nil":              {none.Elem(), corev1.LoadBalancerStatus{}},
		"required through pointer": {selector.Key(), new("k")},
		"pointer to value":         {selector.ToSecretKeySelectorOutput().Key(), "k"},
		"patch":                    {patch.ToSecretKeySelectorPtrOutput().Key(), new("k")},
		"callback returned Args":   {fromArgs.ContainerPort(), 80},
		"callback returned Input":  {fromInterface.Index(pulumi.Int(0)).Name(), "A"},
		"free-form integer":        {first.TargetPort().AsIntOutput(), 8080},
		"integer as string":        {first.TargetPort().AsStringOutput(), "8080"},
		"free-form string":         {ports.Index(pulumi.Int(1)).TargetPort().AsStringOutput(), "https"},
		"free-form absent":         {ports.Index(pulumi.Int(2)).TargetPort().AsBoolOutput(), false},
		"typed callback after":     {first.Port().ApplyT(func(port int) int { return port + 1 }), 81},
		"enum":                     {corev1.ServiceSpecTypeNodePort.ToServiceSpecTypePtrOutput().Elem().ToStringOutput(), "NodePort"},
	}
	for name, c := range cases {
		if diff := cmp.Diff(c.want, mocks.Await(t, c.got).Value); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
	if err := mocks.AwaitError(t, ports.Index(pulumi.Int(1)).TargetPort().AsIntOutput()); strings.Contains(err.Error(), "https") {
		t.Errorf("the error shows the value: %v", err)
	}
}

func TestAccessorsKeepMarks(t *testing.T) {
	hidden := pulumi.ToSecret(corev1.EnvVarArray{corev1.EnvVarArgs{Name: pulumi.String("A")}}).(corev1.EnvVarArrayOutput)
	if !mocks.Await(t, hidden.Index(pulumi.Int(0)).Name()).Secret {
		t.Error("a field of a secret is not secret")
	}
	if mocks.Await(t, corev1.ServiceSpecOutput{}.Ports().Index(pulumi.Int(0)).TargetPort().AsIntOutput()).Known {
		t.Error("a field of a zero output is known")
	}
	holdsSecret := pulumi.String("").ToStringOutput().ApplyT(func(string) corev1.EnvVarArgs {
		return corev1.EnvVarArgs{Name: pulumi.ToSecret("A").(pulumi.StringOutput)}
	}).(corev1.EnvVarOutput)
	if err := mocks.AwaitError(t, holdsSecret.Name()); !strings.Contains(err.Error(), "secret") {
		t.Error(err)
	}
}

func TestResourceCollections(t *testing.T) {
	var byName corev1.NamespaceMapOutput
	mocks.Run(t, func(ctx *pulumi.Context) error {
		ns, err := corev1.NewNamespace(ctx, "ns", &corev1.NamespaceArgs{Metadata: named("shop")})
		byName = corev1.NamespaceMap{"a": ns}.ToNamespaceMapOutput()
		return err
	})
	if got := mocks.Await(t, byName.MapIndex(pulumi.String("a")).Metadata().Name().Elem()).Value; got != "shop" {
		t.Errorf("got %v", got)
	}
	if err := mocks.AwaitError(t, byName.MapIndex(pulumi.String("b")).Metadata()); !strings.Contains(err.Error(), "nil *v1.Namespace") {
		t.Error(err)
	}
}
