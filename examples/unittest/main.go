// This program deploys a web service with a cache. Its tests, in main_test.go, need no cluster:
//
//	go test ./examples/unittest
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
	k8scorev1 "k8s.io/api/core/v1"

	"github.com/featherkube/kubernetes"
	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/examples/unittest/platform"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/native"
)

const (
	app  = "orders"
	port = 8080
)

var labels = map[string]string{"app": app}

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	name := app + "-" + ctx.Stack()
	namespace, err := corev1.NewNamespace(ctx, app, &corev1.NamespaceArgs{Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String(name)}})
	if err != nil {
		return err
	}
	metadata := &metav1.ObjectMetaArgs{Namespace: namespace.Metadata.Name()}

	// A library's object is registered as it is. It holds no output, so its dependency has to be stated.
	_, err = native.New(ctx, app, platform.OnlyPort(name, labels, port), pulumi.DependsOn([]pulumi.Resource{namespace}))
	if err != nil {
		return err
	}
	cache, err := newCache(ctx, metadata.Namespace)
	if err != nil {
		return err
	}
	if err := newWorkload(ctx, metadata, cache); err != nil {
		return err
	}

	service, err := corev1.NewService(ctx, app, &corev1.ServiceArgs{
		Metadata: metadata,
		Spec: &corev1.ServiceSpecArgs{
			Type:     corev1.ServiceSpecTypeLoadBalancer,
			Selector: pulumi.ToStringMap(labels),
			Ports:    corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80), TargetPort: pulumi.Int(port)}},
		},
	})
	if err != nil {
		return err
	}
	ctx.Export("url", pulumi.Sprintf("http://%s", kubernetes.Address(service)))
	return nil
}

// newCache installs a chart, and returns where its Service listens.
func newCache(ctx *pulumi.Context, namespace pulumi.StringPtrInput) (pulumi.StringOutput, error) {
	chart, err := helmv4.NewChart(ctx, "cache", &helmv4.ChartArgs{
		Chart:     pulumi.String("./charts/cache"),
		Namespace: namespace,
		Values:    pulumi.Map{"megabytes": pulumi.Int(128)},
	})
	if err != nil {
		return pulumi.StringOutput{}, err
	}
	service, err := kubernetes.Child[*corev1.Service](chart, "cache")
	if err != nil {
		return pulumi.StringOutput{}, err
	}
	return kubernetes.ApplyErr[pulumi.StringOutput](native.Object[k8scorev1.Service](service), platform.Endpoint), nil
}

func newWorkload(ctx *pulumi.Context, metadata *metav1.ObjectMetaArgs, cache pulumi.StringInput) error {
	secret, err := corev1.NewSecret(ctx, app, &corev1.SecretArgs{
		Metadata:   metadata,
		StringData: pulumi.StringMap{"API_KEY": config.RequireSecret(ctx, "apiKey")},
	})
	if err != nil {
		return err
	}
	sidecar, err := newSidecar(ctx)
	if err != nil {
		return err
	}
	server := corev1.ContainerArgs{
		Name:      pulumi.String(app),
		Image:     pulumi.String(config.Require(ctx, "image")),
		Ports:     corev1.ContainerPortArray{corev1.ContainerPortArgs{ContainerPort: pulumi.Int(port)}},
		Env:       corev1.EnvVarArray{corev1.EnvVarArgs{Name: pulumi.String("CACHE"), Value: cache}},
		EnvFrom:   corev1.EnvFromSourceArray{corev1.EnvFromSourceArgs{SecretRef: &corev1.SecretEnvSourceArgs{Name: secret.Metadata.Name()}}},
		Resources: &corev1.ResourceRequirementsArgs{Limits: pulumi.StringMap{"memory": pulumi.String("256Mi")}},
	}
	_, err = appsv1.NewDeployment(ctx, app, &appsv1.DeploymentArgs{
		Metadata: metadata,
		Spec: &appsv1.DeploymentSpecArgs{
			Replicas: pulumi.Int(config.RequireInt(ctx, "replicas")),
			Selector: &metav1.LabelSelectorArgs{MatchLabels: pulumi.ToStringMap(labels)},
			Template: &corev1.PodTemplateSpecArgs{
				Metadata: &metav1.ObjectMetaArgs{Labels: pulumi.ToStringMap(labels)},
				Spec:     &corev1.PodSpecArgs{Containers: corev1.ContainerArray{server, sidecar}},
			},
		},
	})
	return err
}

// newSidecar adds to the library's container an address that only the cluster knows.
func newSidecar(ctx *pulumi.Context) (corev1.ContainerArgs, error) {
	collector, err := corev1.GetService(ctx, "collector", pulumi.ID("logging/collector"), nil)
	if err != nil {
		return corev1.ContainerArgs{}, err
	}
	sidecar, err := native.Args[corev1.ContainerArgs](platform.LogShipper(app))
	if err != nil {
		return corev1.ContainerArgs{}, err
	}
	env, _ := sidecar.Env.(corev1.EnvVarArray)
	sidecar.Env = append(env, corev1.EnvVarArgs{Name: pulumi.String("COLLECTOR"), Value: collector.Spec.ClusterIP()})
	return sidecar, nil
}
