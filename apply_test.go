package kubernetes_test

import (
	"errors"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	"github.com/featherkube/kubernetes/sdk"
)

func TestApply(t *testing.T) {
	port := pulumi.ToSecret(corev1.ServicePortArgs{Port: pulumi.Int(80)}).(corev1.ServicePortOutput)
	text := kubernetes.Apply[pulumi.StringOutput](port, func(p corev1.ServicePort) string { return strconv.Itoa(p.Port) })
	env := kubernetes.Apply[corev1.EnvVarArrayOutput](text, func(s string) []corev1.EnvVar { return []corev1.EnvVar{{Name: s}} })
	free := kubernetes.Apply[sdk.ValueOutput](env.Index(pulumi.Int(0)).Name(), func(s string) any { return s })
	last := kubernetes.Apply[pulumi.StringOutput](free, func(v any) string { return v.(string) + "!" })
	if got := mocks.Await(t, last); got.Value != "80!" || !got.Secret {
		t.Errorf("got %+v", got)
	}

	failure := errors.New("no such port")
	failed := kubernetes.ApplyErr[pulumi.IntOutput](port, func(corev1.ServicePort) (int, error) { return 0, failure })
	if err := mocks.AwaitError(t, failed); !errors.Is(err, failure) {
		t.Error(err)
	}
	if mocks.Await(t, kubernetes.Apply[pulumi.StringOutput](pulumi.IntOutput{}, strconv.Itoa)).Known {
		t.Error("the result for a zero output is known")
	}
}

func TestApplyIsCheckedByTheCompiler(t *testing.T) {
	out, _ := exec.CommandContext(t.Context(), "go", "build", "./testdata/badapply").CombinedOutput()
	for _, line := range []string{"bad.go:13:", "bad.go:14:", "bad.go:15:", "bad.go:16:"} {
		if !strings.Contains(string(out), line) {
			t.Errorf("no error at %s in:\n%s", line, out)
		}
	}
	if strings.Contains(string(out), "bad.go:12:") {
		t.Errorf("the right call was refused:\n%s", out)
	}
}
