package v1_test

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func ExampleNewConfigMap() {
	program := func(ctx *pulumi.Context) error {
		_, err := corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("settings")},
			Data:     pulumi.StringMap{"LOG_LEVEL": pulumi.String("info")},
		})
		return err
	}

	stack, err := kubetest.TryUp(program) // in main: pulumi.Run(program)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// data:
	//   LOG_LEVEL: info
	// kind: ConfigMap
	// metadata:
	//   name: settings
	//   namespace: default
}

// A patch adds one key to a ConfigMap that something else has made.
func ExampleNewConfigMapPatch() {
	program := func(ctx *pulumi.Context) error {
		_, err := corev1.NewConfigMapPatch(ctx, "tracing", &corev1.ConfigMapPatchArgs{
			Metadata: &metav1.ObjectMetaPatchArgs{Name: pulumi.String("settings")},
			Data:     pulumi.StringMap{"TRACING": pulumi.String("enabled")},
		})
		return err
	}

	stack, err := kubetest.TryUp(program) // in main: pulumi.Run(program)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// data:
	//   TRACING: enabled
	// kind: ConfigMapPatch
	// metadata:
	//   name: settings
	//   namespace: default
}

// A Secret's values are Pulumi secrets, whether or not the program marks them.
func ExampleNewSecret() {
	program := func(ctx *pulumi.Context) error {
		_, err := corev1.NewSecret(ctx, "login", &corev1.SecretArgs{
			Metadata:   &metav1.ObjectMetaArgs{Name: pulumi.String("login")},
			StringData: pulumi.StringMap{"password": pulumi.String("hunter2")},
		})
		return err
	}

	stack, err := kubetest.TryUp(program) // in main: pulumi.Run(program)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// kind: Secret
	// metadata:
	//   name: login
	//   namespace: default
	// stringData:
	//   password: '[secret]'
}

func ExampleNewService() {
	program := func(ctx *pulumi.Context) error {
		_, err := corev1.NewService(ctx, "web", &corev1.ServiceArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("web")},
			Spec: &corev1.ServiceSpecArgs{
				Type:     corev1.ServiceTypeLoadBalancer,
				Selector: pulumi.StringMap{"app": pulumi.String("web")},
				Ports:    corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80), TargetPort: pulumi.String("http")}},
			},
		})
		return err
	}

	stack, err := kubetest.TryUp(program) // in main: pulumi.Run(program)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: v1
	// kind: Service
	// metadata:
	//   name: web
	//   namespace: default
	// spec:
	//   ports:
	//   - port: 80
	//     targetPort: http
	//   selector:
	//     app: web
	//   type: LoadBalancer
}
