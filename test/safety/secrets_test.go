// Package safety shows on the real stack that the faults of the official SDK are not inherited.
package safety

import (
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

func TestMain(m *testing.M) { cluster.Main(m) }

const planted = "planted-value-0451"

var plantedBase64 = base64.StdEncoding.EncodeToString([]byte(planted))

func named(namespace, name string) *metav1.ObjectMetaArgs {
	return &metav1.ObjectMetaArgs{Namespace: pulumi.String(namespace), Name: pulumi.String(name)}
}

func wantHidden(t *testing.T, s *stack.Stack, log string, values ...string) {
	t.Helper()
	for where, text := range map[string]string{"state": s.Checkpoint(t), "log": log} {
		for _, value := range values {
			if i := strings.Index(text, value); i >= 0 {
				t.Errorf("the %s holds a planted value:\n%s", where, text[max(0, i-600):i+len(value)])
			}
		}
	}
}

// appliedByKubectl creates a Secret with a copy of its data in an annotation.
func appliedByKubectl(t *testing.T, c *cluster.Cluster, namespace string) {
	t.Helper()
	c.Apply(t, fmt.Sprintf(`
apiVersion: v1
kind: Secret
metadata:
  name: db
  namespace: %s
  annotations:
    kubectl.kubernetes.io/last-applied-configuration: '{"apiVersion":"v1","kind":"Secret","metadata":{"name":"db"},"data":{"password":"%s"}}'
data: {password: %[2]s}
`, namespace, plantedBase64))
}

func TestSecretDataStaysOutOfTheState(t *testing.T) {
	data := pulumi.StringMap{"password": pulumi.String(planted)}
	routes := map[string]struct {
		exists  bool
		config  map[string]string
		declare func(ctx *pulumi.Context, ns string) (pulumi.StringPtrOutput, error)
	}{
		"create": {declare: func(ctx *pulumi.Context, ns string) (pulumi.StringPtrOutput, error) {
			return nameOf(corev1.NewSecret(ctx, "db", &corev1.SecretArgs{Metadata: named(ns, "db"), StringData: data}))
		}},
		"client-side apply": {
			config: map[string]string{"kubernetes:enableServerSideApply": "false"},
			declare: func(ctx *pulumi.Context, ns string) (pulumi.StringPtrOutput, error) {
				return nameOf(corev1.NewSecret(ctx, "db", &corev1.SecretArgs{Metadata: named(ns, "db"), StringData: data}))
			},
		},
		"list item": {declare: func(ctx *pulumi.Context, ns string) (pulumi.StringPtrOutput, error) {
			_, err := corev1.NewSecretList(ctx, "all", &corev1.SecretListArgs{
				Items: corev1.SecretTypeArray{corev1.SecretTypeArgs{Metadata: named(ns, "db"), StringData: data}},
			})
			return pulumi.String("db").ToStringPtrOutput(), err
		}},
		"get": {exists: true, declare: func(ctx *pulumi.Context, ns string) (pulumi.StringPtrOutput, error) {
			return nameOf(corev1.GetSecret(ctx, "db", pulumi.ID(ns+"/db"), nil))
		}},
		"import": {exists: true, declare: func(ctx *pulumi.Context, ns string) (pulumi.StringPtrOutput, error) {
			args := &corev1.SecretArgs{
				Metadata: named(ns, "db"), Type: corev1.SecretTypeOpaque, Data: pulumi.StringMap{"password": pulumi.String(plantedBase64)},
			}
			return nameOf(corev1.NewSecret(ctx, "db", args, pulumi.Import(pulumi.ID(ns+"/db"))))
		}},
		"patch": {exists: true, declare: func(ctx *pulumi.Context, ns string) (pulumi.StringPtrOutput, error) {
			args := &corev1.SecretPatchArgs{Metadata: named(ns, "db"), StringData: pulumi.StringMap{"user": pulumi.String("app")}}
			patch, err := corev1.NewSecretPatch(ctx, "db", args)
			if err != nil {
				return pulumi.StringPtrOutput{}, err
			}
			return patch.Metadata.Name(), nil
		}},
	}
	for name, route := range routes {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := cluster.Shared(t)
			ns := c.Namespace(t)
			if route.exists {
				appliedByKubectl(t, c, ns)
			}
			s := stack.New(t, func(ctx *pulumi.Context) error {
				name, err := route.declare(ctx, ns)
				ctx.Export("name", name)
				return err
			}, stack.Options{Kubeconfig: c.Kubeconfig, Config: route.config})

			up := s.Up(t)
			if got := up.Outputs["name"]; got.Value != "db" || got.Secret {
				t.Errorf("the Secret's name came out as %+v", got)
			}
			wantHidden(t, s, up.Log, planted, plantedBase64)
			wantHidden(t, s, s.Refresh(t).Log, planted, plantedBase64)
		})
	}
}

func TestSecretAnnotationOnASecret(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t)
	metadata := named(c.Namespace(t), "db")
	metadata.Annotations = pulumi.StringMap{"token": pulumi.ToSecret(planted).(pulumi.StringOutput)}
	program := func(opts ...pulumi.ResourceOption) pulumi.RunFunc {
		return func(ctx *pulumi.Context) error {
			_, err := corev1.NewSecret(ctx, "db", &corev1.SecretArgs{Metadata: metadata}, opts...)
			return err
		}
	}
	s := stack.New(t, program(), stack.Options{Kubeconfig: c.Kubeconfig})
	_, err := s.TryUp(t)
	if err == nil || !strings.Contains(err.Error(), "metadata.annotations: holds a secret") {
		t.Fatalf("got %v", err)
	}
	wantHidden(t, s, err.Error(), planted)

	// Once a provider keeps the mark, this fails, and the refusal can go.
	s.SetProgram(program(kubernetes.SkipChecks())).Up(t)
	if !strings.Contains(s.Checkpoint(t), planted) {
		t.Error("the provider kept the annotation secret")
	}
}

func nameOf(secret *corev1.Secret, err error) (pulumi.StringPtrOutput, error) {
	if err != nil {
		return pulumi.StringPtrOutput{}, err
	}
	return secret.Metadata.Name(), nil
}

// A stack that holds a kubeconfig and a Secret's metadata in clear, as the official SDK leaves it, loses both from
// its state without a change to any resource.
func TestHidingCausesNoUpdate(t *testing.T) {
	t.Parallel()
	c := cluster.Shared(t)
	ns := c.Namespace(t)
	file, err := os.ReadFile(c.Kubeconfig)
	if err != nil {
		t.Fatal(err)
	}
	kubeconfig := pulumi.String("# " + planted + "\n" + string(file))
	version := pulumi.Version(sdk.PluginVersion)

	s := stack.New(t, func(ctx *pulumi.Context) error {
		provider, secret := new(kubernetes.Provider), new(corev1.Secret)
		return errors.Join(
			ctx.RegisterResource("pulumi:providers:kubernetes", "cluster", pulumi.Map{"kubeconfig": kubeconfig}, provider, version),
			ctx.RegisterResource("kubernetes:core/v1:Secret", "db", pulumi.Map{
				"apiVersion": pulumi.String("v1"), "kind": pulumi.String("Secret"), "metadata": named(ns, "db"),
			}, secret, version, pulumi.Provider(provider), pulumi.AdditionalSecretOutputs([]string{"data", "stringData"})),
		)
	}, stack.Options{Kubeconfig: c.Kubeconfig})
	s.Up(t)
	if !strings.Contains(s.Checkpoint(t), planted) {
		t.Fatal("the kubeconfig should start out in clear")
	}

	s.SetProgram(func(ctx *pulumi.Context) error {
		provider, err := kubernetes.NewProvider(ctx, "cluster", &kubernetes.ProviderArgs{Kubeconfig: kubeconfig})
		if err != nil {
			return err
		}
		_, err = corev1.NewSecret(ctx, "db", &corev1.SecretArgs{Metadata: named(ns, "db")}, pulumi.Provider(provider))
		return err
	})
	up := s.Up(t)
	up.WantChanges(t)
	wantHidden(t, s, up.Log, planted)
}
