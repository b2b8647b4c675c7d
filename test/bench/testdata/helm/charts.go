package main

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	helmv3 "github.com/featherkube/kubernetes/helm/v3"
	"github.com/featherkube/kubernetes/yaml"
)

func Charts(ctx *pulumi.Context, name string) error {
	_, releaseErr := helmv3.NewRelease(ctx, name, &helmv3.ReleaseArgs{
		Chart:  pulumi.String("./chart"),
		Values: pulumi.Map{"replicas": pulumi.Int(2)},
	})
	_, fileErr := yaml.NewConfigFile(ctx, name, &yaml.ConfigFileArgs{File: "manifest.yaml"})
	return errors.Join(releaseErr, fileErr)
}
