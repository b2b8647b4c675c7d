// This program installs a Helm chart, and writes the address of the chart's Service into a ConfigMap.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
)

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	chart, err := helmv4.NewChart(ctx, "cache", &helmv4.ChartArgs{
		Chart: pulumi.String("./charts/cache"),
		Values: pulumi.Map{
			"replicas": pulumi.Int(2),
			// Null deletes one of the chart's defaults.
			"resources": pulumi.Map{"limits": pulumi.Map{"cpu": kubernetes.Null}},
		},
	})
	if err != nil {
		return err
	}
	service, err := kubernetes.Child[*corev1.Service](chart, "cache")
	if err != nil {
		return err
	}
	port := service.Spec.Ports().Index(pulumi.Int(0)).Port()
	_, err = corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{
		Data: pulumi.StringMap{"CACHE": pulumi.Sprintf("%s:%d", kubernetes.Address(service), port)},
	})
	return err
}
