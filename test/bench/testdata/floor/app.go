package main

import "github.com/pulumi/pulumi/sdk/v3/go/pulumi"

func App(ctx *pulumi.Context, name string) error {
	props := pulumi.Map{"data": pulumi.StringMap{"mode": pulumi.String("live")}}
	return ctx.RegisterResource("kubernetes:core/v1:ConfigMap", name, props, new(pulumi.CustomResourceState))
}
