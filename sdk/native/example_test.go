package native_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	k8scorev1 "k8s.io/api/core/v1"
	k8smetav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	"github.com/featherkube/kubernetes/sdk/native"
)

// show runs a program with no cluster, and prints what it sends.
func show(program pulumi.RunFunc) {
	stack, err := kubetest.TryUp(program)
	if err != nil {
		fmt.Println(err)
	}
	fmt.Print(stack.YAML())
}

func ExampleNew() {
	show(func(ctx *pulumi.Context) error {
		_, err := native.New(ctx, "web", &k8scorev1.Service{
			ObjectMeta: k8smetav1.ObjectMeta{Name: "web"},
			Spec:       k8scorev1.ServiceSpec{Ports: []k8scorev1.ServicePort{{Port: 80}}},
		})
		return err
	})
	// Output:
	// apiVersion: v1
	// kind: Service
	// metadata:
	//   name: web
	//   namespace: default
	// spec:
	//   ports:
	//   - port: 80
}

func ExampleNewPatch() {
	show(func(ctx *pulumi.Context) error {
		_, err := native.NewPatch(ctx, "no-token", &k8scorev1.ServiceAccount{
			ObjectMeta:                   k8smetav1.ObjectMeta{Name: "default"},
			AutomountServiceAccountToken: new(false),
		})
		return err
	})
	// Output:
	// apiVersion: v1
	// automountServiceAccountToken: false
	// kind: ServiceAccountPatch
	// metadata:
	//   name: default
	//   namespace: default
}

func ExampleNewList() {
	show(func(ctx *pulumi.Context) error {
		_, err := native.NewList(ctx, "teams", &k8scorev1.NamespaceList{Items: []k8scorev1.Namespace{
			{ObjectMeta: k8smetav1.ObjectMeta{Name: "red"}},
			{ObjectMeta: k8smetav1.ObjectMeta{Name: "blue"}},
		}})
		return err
	})
	// Output:
	// apiVersion: v1
	// kind: Namespace
	// metadata:
	//   name: blue
	// ---
	// apiVersion: v1
	// kind: Namespace
	// metadata:
	//   name: red
}

// Backup stands for an operator's own type.
type Backup struct {
	k8smetav1.TypeMeta   `json:",inline"`
	k8smetav1.ObjectMeta `json:"metadata,omitempty"`

	Spec BackupSpec `json:"spec"`
}

type BackupSpec struct {
	Schedule string `json:"schedule"`
}

func (b *Backup) DeepCopyObject() runtime.Object {
	return &Backup{b.TypeMeta, *b.ObjectMeta.DeepCopy(), b.Spec}
}

func ExampleWithScheme() {
	scheme := runtime.NewScheme() // an operator's AddToScheme does the next step
	scheme.AddKnownTypes(schema.GroupVersion{Group: "example.com", Version: "v1"}, &Backup{})

	show(func(ctx *pulumi.Context) error {
		_, err := native.New(ctx, "nightly", &Backup{Spec: BackupSpec{Schedule: "0 3 * * *"}}, native.WithScheme(scheme))
		return err
	})
	// Output:
	// apiVersion: example.com/v1
	// kind: Backup
	// metadata:
	//   name: nightly-d401f254
	//   namespace: default
	// spec:
	//   schedule: 0 3 * * *
}

func ExampleArgs() {
	proxy := k8scorev1.Container{ // as some library might return it
		Name:  "proxy",
		Image: "example.com/proxy:2",
		Env:   []k8scorev1.EnvVar{{Name: "LOG", Value: "info"}},
	}

	show(func(ctx *pulumi.Context) error {
		sidecar, err := native.Args[corev1.ContainerArgs](proxy)
		if err != nil {
			return err
		}
		token := pulumi.ToSecret("s3cr3t").(pulumi.StringOutput)
		env, _ := sidecar.Env.(corev1.EnvVarArray) // Env is nil if the library sets none
		sidecar.Env = append(env, corev1.EnvVarArgs{Name: pulumi.String("TOKEN"), Value: token})

		_, err = corev1.NewPod(ctx, "web", &corev1.PodArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("web")},
			Spec:     &corev1.PodSpecArgs{Containers: corev1.ContainerArray{sidecar}},
		})
		return err
	})
	// Output:
	// apiVersion: v1
	// kind: Pod
	// metadata:
	//   name: web
	//   namespace: default
	// spec:
	//   containers:
	//   - env:
	//     - name: LOG
	//       value: info
	//     - name: TOKEN
	//       value: '[secret]'
	//     image: example.com/proxy:2
	//     name: proxy
}

func newWeb(ctx *pulumi.Context) (*corev1.Service, error) {
	return corev1.NewService(ctx, "web", &corev1.ServiceArgs{
		Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("web")},
		Spec: &corev1.ServiceSpecArgs{
			Ports: corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80), TargetPort: pulumi.String("http")}},
		},
	})
}

func ExampleObject() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		web, err := newWeb(ctx)
		if err != nil {
			return err
		}
		service := native.Object[k8scorev1.Service](web)
		ctx.Export("host", kubernetes.Apply[pulumi.StringOutput](service, func(s k8scorev1.Service) string {
			host := s.Name + "." + s.Namespace + ".svc"
			fmt.Println(host)
			return host
		}))
		return nil
	})
	fmt.Println(err)
	// Output:
	// web.default.svc
	// <nil>
}

func ExampleValue() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		web, err := newWeb(ctx)
		if err != nil {
			return err
		}
		ports := native.Value[[]k8scorev1.ServicePort](web.Spec.Ports())
		ctx.Export("target", kubernetes.Apply[pulumi.StringOutput](ports, func(ports []k8scorev1.ServicePort) string {
			fmt.Println(ports[0].Protocol, ports[0].TargetPort.String())
			return ports[0].TargetPort.String()
		}))
		return nil
	})
	fmt.Println(err)
	// Output:
	// TCP http
	// <nil>
}
