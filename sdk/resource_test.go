package sdk_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk"
)

type (
	object = map[string]any
	list   = []any
)

func named(name string) *metav1.ObjectMetaArgs {
	return &metav1.ObjectMetaArgs{Name: pulumi.String(name)}
}

func nextLine() int {
	_, _, line, _ := runtime.Caller(1)
	return line + 1
}

func TestConstructorSetsTypeAndLeavesArgsAlone(t *testing.T) {
	args := &corev1.ConfigMapArgs{ApiVersion: pulumi.String("v9"), Data: pulumi.StringMap{"a": pulumi.String("1")}}
	var line int
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		line = nextLine()
		_, err := corev1.NewConfigMap(ctx, "settings", args)
		return err
	})
	want := object{"apiVersion": "v1", "kind": "ConfigMap", "data": object{"a": "1"}}
	if diff := cmp.Diff(want, m.Inputs(t, "settings")); diff != "" {
		t.Error(diff)
	}
	if args.ApiVersion != pulumi.String("v9") || args.Kind != nil {
		t.Errorf("the caller's Args became %+v", args)
	}
	rpc := m.Request(t, "settings").RegisterRPC
	if at := rpc.GetSourcePosition(); filepath.Base(at.GetUri()) != "resource_test.go" || int(at.GetLine()) != line {
		t.Errorf("the engine was told %v, want line %d of this file", at, line)
	}
	if rpc.GetVersion() != sdk.PluginVersion {
		t.Errorf("asked for the plugin version %q", rpc.GetVersion())
	}
}

func TestUsersVersionWins(t *testing.T) {
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		_, err := corev1.NewNamespace(ctx, "ns", nil, pulumi.Version("4.1.0"))
		return err
	})
	if got := m.Request(t, "ns").RegisterRPC.GetVersion(); got != "4.1.0" {
		t.Errorf("asked for the plugin version %q", got)
	}
}

func TestArgsAreCopiedAtTheCall(t *testing.T) {
	const n = 1000
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		labels := pulumi.StringMap{}
		args := &corev1.SecretArgs{Metadata: &metav1.ObjectMetaArgs{Labels: labels}, StringData: labels}
		for i := range n {
			labels["i"] = pulumi.String(strconv.Itoa(i))
			if _, err := corev1.NewSecret(ctx, strconv.Itoa(i), args); err != nil {
				return err
			}
		}
		return nil
	})
	for i := range n {
		own := object{"i": strconv.Itoa(i)}
		want := object{"apiVersion": "v1", "kind": "Secret", "metadata": object{"labels": own}, "stringData": mocks.Secret{Value: own}}
		if diff := cmp.Diff(want, m.Inputs(t, strconv.Itoa(i))); diff != "" {
			t.Fatal(diff)
		}
	}
}

func TestMissingRequiredProperty(t *testing.T) {
	for name, args := range map[string]*corev1.BindingArgs{
		"nil args":  nil,
		"not set":   {Metadata: named("a")},
		"typed nil": {Metadata: named("a"), Target: (*corev1.ObjectReferenceArgs)(nil)},
	} {
		t.Run(name, func(t *testing.T) {
			var line int
			m := new(mocks.Monitor)
			err := m.Try(func(ctx *pulumi.Context) error {
				line = nextLine()
				_, err := corev1.NewBinding(ctx, "pin", args)
				return err
			})
			want := fmt.Sprintf(`resource_test.go:%d: Binding "pin": target: missing required property Target`, line)
			if invalid, ok := errors.AsType[*mistake.Error](err); !ok || invalid.Error() != want {
				t.Errorf("got %v, want %s", err, want)
			}
			if len(m.Names()) > 0 {
				t.Errorf("%q was sent all the same", m.Names())
			}
		})
	}
}

func TestAliasesSpanGroupsThatAreNotLinked(t *testing.T) {
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		_, err := appsv1.NewDeploymentPatch(ctx, "web", &appsv1.DeploymentPatchArgs{Metadata: named("web")})
		return err
	})
	var got []string
	for _, alias := range m.Request(t, "web").RegisterRPC.GetAliases() {
		got = append(got, alias.GetSpec().GetType())
	}
	want := []string{
		"kubernetes:apps/v1beta1:DeploymentPatch",
		"kubernetes:apps/v1beta2:DeploymentPatch",
		"kubernetes:extensions/v1beta1:DeploymentPatch",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestResolvedPatchGainsNoZeroValues(t *testing.T) {
	spec := corev1.PodSpecPatchArgs{Containers: corev1.ContainerPatchArray{corev1.ContainerPatchArgs{
		Name:  pulumi.StringPtr("app"),
		Ports: corev1.ContainerPortPatchArray{&corev1.ContainerPortPatchArgs{Name: pulumi.String("http"), HostPort: pulumi.Int(0)}},
	}}}
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		hidden := pulumi.ToSecret(spec).(corev1.PodSpecPatchOutput)
		_, err := corev1.NewPodPatch(ctx, "pod", &corev1.PodPatchArgs{Metadata: named("pod"), Spec: hidden})
		return err
	})
	want := mocks.Secret{Value: object{"containers": list{object{"name": "app", "ports": list{object{"name": "http", "hostPort": 0.0}}}}}}
	if diff := cmp.Diff(want, m.Inputs(t, "pod")["spec"]); diff != "" {
		t.Error(diff)
	}
}

func TestGet(t *testing.T) {
	m := &mocks.Monitor{Preview: true}
	err := m.Try(func(ctx *pulumi.Context) error {
		_, known := corev1.GetService(ctx, "known", pulumi.ID("shop/web"), nil)
		_, unknown := corev1.GetService(ctx, "unknown", pulumi.IDOutput{}, nil)
		if _, err := corev1.GetService(ctx, "nil", nil, nil); err == nil || !strings.Contains(err.Error(), `Service "nil": the ID is nil`) {
			t.Errorf("a nil ID gave %v", err)
		}
		return errors.Join(known, unknown)
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := m.Request(t, "known"); got.ID != "shop/web" || got.TypeToken != "kubernetes:core/v1:Service" {
		t.Errorf("read %s %s", got.TypeToken, got.ID)
	}
	if got := m.Request(t, "unknown").ID; got != plugin.UnknownStringValue {
		t.Errorf("the unknown ID was sent as %q", got)
	}
}

func TestSecretInASecretsMetadataIsRefused(t *testing.T) {
	hidden := pulumi.ToSecret("hunter2").(pulumi.StringOutput)
	plain := pulumi.StringMap{"a": pulumi.String("hunter2")}
	for name, c := range map[string]struct {
		metadata metav1.ObjectMetaInput
		want     string
	}{
		"annotation": {metav1.ObjectMetaArgs{Annotations: pulumi.StringMap{"a": hidden}}, "metadata.annotations: holds a secret"},
		"all labels": {metav1.ObjectMetaArgs{Labels: pulumi.ToSecret(plain).(pulumi.StringMapOutput)}, "metadata.labels: holds a secret"},
		"everything": {pulumi.ToSecret(metav1.ObjectMetaArgs{Annotations: plain}).(metav1.ObjectMetaOutput), "metadata.annotations: holds a secret"},
		"only names": {pulumi.ToSecret(metav1.ObjectMetaArgs{Name: hidden}).(metav1.ObjectMetaOutput), ""},
	} {
		m := new(mocks.Monitor)
		err := m.Try(func(ctx *pulumi.Context) error {
			_, err := corev1.NewSecret(ctx, "db", &corev1.SecretArgs{Metadata: c.metadata}, kubernetes.SkipAwait())
			return err
		})
		got, refused := fmt.Sprint(err), c.want != ""
		if (err != nil) != refused || !strings.Contains(got, c.want) || strings.Contains(got, "hunter2") || (len(m.Names()) == 0) != refused {
			t.Errorf("%s: got %v after sending %q, want %q", name, err, m.Names(), c.want)
		}
	}
}

func TestSecretMetadata(t *testing.T) {
	hidden := pulumi.ToSecret("a").(pulumi.StringOutput)
	applied := object{"name": "db", "annotations": object{"kubectl.kubernetes.io/last-applied-configuration": "{}"}}
	cases := map[string]struct {
		annotation pulumi.StringInput
		live       object
		opts       []pulumi.ResourceOption
		// Whether the whole of the metadata, and the name, are secret.
		whole, name bool
	}{
		"plain":                 {annotation: pulumi.String("a")},
		"secret annotation":     {annotation: hidden, opts: []pulumi.ResourceOption{kubernetes.SkipChecks()}, whole: true},
		"made by kubectl":       {annotation: pulumi.String("a"), live: object{"metadata": applied}, whole: true},
		"hidden by the program": {opts: []pulumi.ResourceOption{pulumi.AdditionalSecretOutputs([]string{"metadata"})}, whole: true, name: true},
	}
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			var secret *corev1.Secret
			m := &mocks.Monitor{Outputs: map[string]object{"db": c.live}}
			if err := m.Try(func(ctx *pulumi.Context) (err error) {
				metadata := &metav1.ObjectMetaArgs{Name: pulumi.String("db"), Annotations: pulumi.StringMap{"a": c.annotation}}
				secret, err = corev1.NewSecret(ctx, "db", &corev1.SecretArgs{Metadata: metadata}, c.opts...)
				return err
			}); err != nil {
				t.Fatal(err)
			}
			if got := mocks.Await(t, secret.Metadata.Annotations()).Secret; got != c.whole {
				t.Errorf("the annotations are secret: %t", got)
			}
			got := mocks.Await(t, secret.Metadata.Name())
			if *got.Value.(*string) != "db" || got.Secret != c.name || len(got.Dependencies) != 1 {
				t.Errorf("the name is %+v", got)
			}
		})
	}
}
