// This program deploys objects that are written with the Go types of k8s.io/api, as a library might return them.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	k8scorev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/native"
)

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	// New registers an object as it is. Fields that hold their zero value are not sent.
	service, err := native.New(ctx, "echo", &k8scorev1.Service{
		Spec: k8scorev1.ServiceSpec{
			Selector: map[string]string{"app": "echo"},
			Ports:    []k8scorev1.ServicePort{{Port: 80, TargetPort: intstr.FromInt32(8080)}},
		},
	}, kubernetes.SkipAwait()) // its pods come from elsewhere
	if err != nil {
		return err
	}

	// Object reads it back, with what the cluster has filled in.
	url := kubernetes.Apply[pulumi.StringOutput](native.Object[k8scorev1.Service](service), func(s k8scorev1.Service) string {
		return "http://" + s.Name + "." + s.Namespace + ".svc"
	})

	// An upstream struct cannot hold an output. Args turns it into one that can.
	container, err := native.Args[corev1.ContainerArgs](k8scorev1.Container{Name: "client", Image: "example.com/client:1"})
	if err != nil {
		return err
	}
	container.Env = corev1.EnvVarArray{corev1.EnvVarArgs{Name: pulumi.String("ECHO_URL"), Value: url}}
	_, err = corev1.NewPod(ctx, "client", &corev1.PodArgs{
		Metadata: &metav1.ObjectMetaArgs{Namespace: service.Metadata.Namespace()},
		Spec:     &corev1.PodSpecArgs{Containers: corev1.ContainerArray{container}},
	})
	return err
}
