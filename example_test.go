package kubernetes_test

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

// run runs a program with no cluster, and prints its error if it fails.
func run(program pulumi.RunFunc, opts ...kubetest.Option) *kubetest.Stack {
	stack, err := kubetest.TryUp(program, opts...)
	if err != nil {
		fmt.Println(err)
	}
	return stack
}

// show prints an output's value.
func show(o pulumi.Output) pulumi.Output {
	return o.ApplyT(func(value any) (int, error) { return fmt.Println(value) })
}

func named(name string) *metav1.ObjectMetaArgs {
	return &metav1.ObjectMetaArgs{Name: pulumi.String(name)}
}

func ExampleApply() {
	run(func(ctx *pulumi.Context) error {
		web, err := corev1.NewService(ctx, "web", &corev1.ServiceArgs{
			Spec: &corev1.ServiceSpecArgs{Ports: corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80)}}},
		})
		if err != nil {
			return err
		}
		port := kubernetes.Apply[pulumi.StringOutput](web.Spec, func(spec corev1.ServiceSpec) string {
			return fmt.Sprintf("%d/%s", spec.Ports[0].Port, *spec.Ports[0].Protocol)
		})
		ctx.Export("port", show(port))
		return nil
	})
	// Output: 80/TCP
}

func ExampleApplyErr() {
	run(func(ctx *pulumi.Context) error {
		limits, err := corev1.NewConfigMap(ctx, "limits", &corev1.ConfigMapArgs{
			Data: pulumi.StringMap{"workers": pulumi.String("8")},
		})
		if err != nil {
			return err
		}
		workers := kubernetes.ApplyErr[pulumi.IntOutput](limits.Data, func(data map[string]string) (int, error) {
			return strconv.Atoi(data["workers"])
		})
		ctx.Export("workers", show(workers))
		return nil
	})
	// Output: 8
}

func ExampleID() {
	const existing = `{apiVersion: v1, kind: Service, metadata: {name: kube-dns, namespace: kube-system}, spec: {clusterIP: 10.96.0.10}}`
	run(func(ctx *pulumi.Context) error {
		id := kubernetes.ID(pulumi.String("kube-system"), pulumi.String("kube-dns"))
		dns, err := corev1.GetService(ctx, "dns", id, nil)
		if err != nil {
			return err
		}
		ctx.Export("dns", show(pulumi.Sprintf("%s is at %s", id, dns.Spec.ClusterIP().Elem())))
		return nil
	}, kubetest.Existing(existing))
	// Output: kube-system/kube-dns is at 10.96.0.10
}

func ExampleAddress() {
	run(func(ctx *pulumi.Context) error {
		db, err := corev1.NewService(ctx, "db", &corev1.ServiceArgs{
			Metadata: named("db"),
			Spec:     &corev1.ServiceSpecArgs{ClusterIP: pulumi.String("None")},
		})
		if err != nil {
			return err
		}
		ctx.Export("host", show(kubernetes.Address(db)))
		return nil
	})
	// Output: db.default.svc
}

func ExampleChildOutput() {
	const rendered = `{apiVersion: v1, kind: Service, metadata: {name: web, namespace: shop}, spec: {clusterIP: 10.96.0.7}}`
	run(func(ctx *pulumi.Context) error {
		chart, err := helmv4.NewChart(ctx, "shop", &helmv4.ChartArgs{Chart: pulumi.String("./charts/shop")})
		if err != nil {
			return err
		}
		web := kubernetes.ChildOutput[corev1.ServiceOutput](chart, "shop/web")
		ctx.Export("ip", show(web.Spec().ClusterIP().Elem()))
		return nil
	}, kubetest.Children("shop", rendered))
	// Output: 10.96.0.7
}

func ExampleCheckError() {
	run(func(ctx *pulumi.Context) error {
		_, err := corev1.NewService(ctx, "web", &corev1.ServiceArgs{
			Spec: &corev1.ServiceSpecArgs{Ports: corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80800)}}},
		})
		if refusal, ok := errors.AsType[*kubernetes.CheckError](err); ok {
			fmt.Println(refusal.Kind, refusal.Name, refusal.Mistakes[0].Path)
		}
		return nil
	})
	// Output: Service web spec.ports[0].port
}

func ExampleSkipChecks() {
	run(func(ctx *pulumi.Context) error {
		args := &corev1.ServiceArgs{Spec: &corev1.ServiceSpecArgs{}} // a webhook is to add the ports
		_, err := corev1.NewService(ctx, "checked", args)
		fmt.Println("refused:", err != nil)
		_, err = corev1.NewService(ctx, "unchecked", args, kubernetes.SkipChecks())
		fmt.Println("refused:", err != nil)
		return nil
	})
	// Output:
	// refused: true
	// refused: false
}

func ExampleSkipAwait() {
	stack := run(func(ctx *pulumi.Context) error {
		_, err := corev1.NewNamespace(ctx, "shop", &corev1.NamespaceArgs{Metadata: named("shop")}, kubernetes.SkipAwait())
		return err
	})
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// kind: Namespace
	// metadata:
	//   annotations:
	//     pulumi.com/skipAwait: "true"
	//   name: shop
}

func ExampleWaitFor() {
	stack := run(func(ctx *pulumi.Context) error {
		_, err := corev1.NewNamespace(ctx, "shop", &corev1.NamespaceArgs{Metadata: named("shop")},
			kubernetes.WaitFor("jsonpath={.status.phase}=Active"))
		return err
	})
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// kind: Namespace
	// metadata:
	//   annotations:
	//     pulumi.com/waitFor: jsonpath={.status.phase}=Active
	//   name: shop
}

func ExamplePatchForce() {
	stack := run(func(ctx *pulumi.Context) error {
		_, err := corev1.NewConfigMapPatch(ctx, "verbose", &corev1.ConfigMapPatchArgs{
			Metadata: named("settings"),
			Data:     pulumi.StringMap{"LOG_LEVEL": pulumi.String("debug")},
		}, kubernetes.PatchForce())
		return err
	})
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// data:
	//   LOG_LEVEL: debug
	// kind: ConfigMapPatch
	// metadata:
	//   annotations:
	//     pulumi.com/patchForce: "true"
	//   name: settings
	//   namespace: default
}

func ExampleFieldManager() {
	stack := run(func(ctx *pulumi.Context) error {
		_, err := corev1.NewServiceAccountPatch(ctx, "no-token", &corev1.ServiceAccountPatchArgs{
			Metadata:                     named("default"),
			AutomountServiceAccountToken: pulumi.Bool(false),
		}, kubernetes.FieldManager("security-team"))
		return err
	})
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// automountServiceAccountToken: false
	// kind: ServiceAccountPatch
	// metadata:
	//   annotations:
	//     pulumi.com/patchFieldManager: security-team
	//   name: default
	//   namespace: default
}

func ExampleDeletionPropagation() {
	stack := run(func(ctx *pulumi.Context) error {
		// Objects that name this one as their owner will outlive it.
		_, err := corev1.NewConfigMap(ctx, "owner", &corev1.ConfigMapArgs{Metadata: named("owner")},
			kubernetes.DeletionPropagation(kubernetes.Orphan))
		return err
	})
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// kind: ConfigMap
	// metadata:
	//   annotations:
	//     pulumi.com/deletionPropagationPolicy: orphan
	//   name: owner
	//   namespace: default
}

func ExampleNewProvider() {
	run(func(ctx *pulumi.Context) error {
		staging, err := kubernetes.NewProvider(ctx, "staging", &kubernetes.ProviderArgs{
			Context:   pulumi.String("staging"),
			Namespace: pulumi.String("shop"),
		})
		if err != nil {
			return err
		}
		settings, err := corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{Metadata: named("settings")},
			pulumi.Provider(staging))
		if err != nil {
			return err
		}
		ctx.Export("id", show(settings.ID()))
		return nil
	})
	// Output: shop/settings
}

func ExampleHelmReleaseSettingsPtr() {
	run(func(ctx *pulumi.Context) error {
		settings := kubernetes.HelmReleaseSettingsPtr(&kubernetes.HelmReleaseSettingsArgs{Driver: pulumi.String("configmap")})
		ctx.Export("driver", show(settings.ToHelmReleaseSettingsPtrOutput().Driver().Elem()))
		_, err := kubernetes.NewProvider(ctx, "cluster", &kubernetes.ProviderArgs{HelmReleaseSettings: settings})
		return err
	})
	// Output: configmap
}

func ExampleKubeClientSettingsPtr() {
	run(func(ctx *pulumi.Context) error {
		settings := kubernetes.KubeClientSettingsPtr(&kubernetes.KubeClientSettingsArgs{Burst: pulumi.Int(200)})
		ctx.Export("burst", show(settings.ToKubeClientSettingsPtrOutput().Burst().Elem()))
		_, err := kubernetes.NewProvider(ctx, "cluster", &kubernetes.ProviderArgs{KubeClientSettings: settings})
		return err
	})
	// Output: 200
}
