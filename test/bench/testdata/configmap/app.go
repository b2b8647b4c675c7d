package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	corev1 "github.com/featherkube/kubernetes/core/v1"
)

func App(ctx *pulumi.Context, name string) error {
	_, err := corev1.NewConfigMap(ctx, name, &corev1.ConfigMapArgs{Data: pulumi.StringMap{"mode": pulumi.String("live")}})
	return err
}
