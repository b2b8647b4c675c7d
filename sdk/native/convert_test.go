package native_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	k8scorev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	k8smetav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/register/encode"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/native"
)

func wantArgs[A pulumi.Input](t *testing.T, value any, want A) {
	t.Helper()
	got, err := native.Args[A](value)
	if diff := cmp.Diff(want, got); err != nil || diff != "" {
		t.Errorf("%T: got the error %v, and (-want +got):\n%s", value, err, diff)
	}
}

func container(variables int) k8scorev1.Container {
	c := k8scorev1.Container{
		Name: "web", Args: []string{"-v"}, TTY: true,
		Resources:     k8scorev1.ResourceRequirements{Limits: k8scorev1.ResourceList{"cpu": resource.MustParse("0.5")}},
		LivenessProbe: &k8scorev1.Probe{ProbeHandler: k8scorev1.ProbeHandler{HTTPGet: &k8scorev1.HTTPGetAction{Port: intstr.FromInt32(80)}}},
	}
	for i := range variables {
		c.Env = append(c.Env, k8scorev1.EnvVar{Name: fmt.Sprint("V", i)})
	}
	return c
}

func TestArgsAreThoseWrittenByHand(t *testing.T) {
	wantArgs(t, container(1), corev1.ContainerArgs{
		Name: pulumi.String("web"), Args: pulumi.StringArray{pulumi.String("-v")}, Tty: pulumi.Bool(true),
		Env:           corev1.EnvVarArray{corev1.EnvVarArgs{Name: pulumi.String("V0")}},
		Resources:     corev1.ResourceRequirementsArgs{Limits: pulumi.StringMap{"cpu": pulumi.String("500m")}},
		LivenessProbe: corev1.ProbeArgs{HttpGet: corev1.HTTPGetActionArgs{Port: pulumi.Int(80)}},
	})
	wantArgs(t, []k8scorev1.Toleration{{}, {TolerationSeconds: new(int64(0))}},
		corev1.TolerationArray{corev1.TolerationArgs{}, corev1.TolerationArgs{TolerationSeconds: pulumi.Int(0)}})
	wantArgs(t, k8scorev1.ResourceList{"memory": resource.MustParse("1Gi")}, pulumi.StringMap{"memory": pulumi.String("1Gi")})
	wantArgs(t, &k8scorev1.Pod{ObjectMeta: k8smetav1.ObjectMeta{Name: "x"}, Status: k8scorev1.PodStatus{Phase: "Running"}},
		&corev1.PodArgs{Metadata: metav1.ObjectMetaArgs{Name: pulumi.String("x")}})
	wantArgs(t, k8scorev1.Container{Image: "web:2"}, corev1.ContainerPatchArgs{Image: pulumi.String("web:2")})
	wantArgs(t, (*k8scorev1.Probe)(nil), (*corev1.ProbeArgs)(nil))
	wantArgs(t, k8scorev1.Toleration{Key: "gpu"}, pulumi.Map{"key": pulumi.String("gpu")}) // as for Helm values
	wantArgs(t, []any{1.5, nil}, pulumi.Array{pulumi.Float64(1.5), encode.Null{}})
}

// OpenArgs has the form that featherkube crd gives an object whose schema allows further keys.
type OpenArgs struct {
	Size        pulumi.Float64PtrInput `pulumi:"size"`
	OtherFields map[string]any         `pulumi:",inline"`
}

func (OpenArgs) ElementType() reflect.Type { return reflect.TypeFor[OpenArgs]() }

func TestArgsOfACRDKeepFurtherKeys(t *testing.T) {
	wantArgs(t, WidgetSpec{Size: 2, Label: "x"},
		OpenArgs{Size: pulumi.Float64(2), OtherFields: map[string]any{"enabled": false, "interval": "0s", "label": "x"}})
}

func argsError[A pulumi.Input](value any) error {
	_, err := native.Args[A](value)
	return err
}

func TestArgsLoseNothing(t *testing.T) {
	for want, err := range map[string]error{
		`converting v1.Container to v1.VolumeArgs: v1.VolumeArgs has no field "args"`: argsError[corev1.VolumeArgs](container(0)),
		`the value does not fit v1.ContainerArray`:                                    argsError[corev1.ContainerArray](container(0)),
		`the value does not fit pulumi.StringOutput`:                                  argsError[pulumi.StringOutput]("x"),
		`env[0]: v1.EnvVarArgs has no field "future"`: argsError[corev1.ContainerArgs](
			map[string]any{"env": []any{map[string]any{"future": 1}}}),
		`containerPort: the value does not fit pulumi.IntInput`: argsError[corev1.ContainerPortArgs](map[string]any{"containerPort": 1.5}),
		`tolerationSeconds: the integer is beyond`:              argsError[corev1.TolerationArgs](k8scorev1.Toleration{TolerationSeconds: new(int64(1 << 60))}),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v\nwant %s", err, want)
		}
	}
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func BenchmarkArgs(b *testing.B) {
	for _, variables := range []int{30, 300} {
		b.Run(fmt.Sprint("variables=", variables), func(b *testing.B) {
			c := container(variables)
			b.ReportAllocs()
			for b.Loop() {
				must(native.Args[corev1.ContainerArgs](c))
			}
		})
	}
}
