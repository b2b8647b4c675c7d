// This program installs the CRD in backups.yaml, and declares a Backup with the types generated from it.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"

	storagev1 "github.com/featherkube/kubernetes/examples/crd/crds/storage.example.com/v1"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

// In a module that has run go get -tool for the command, this is "go tool featherkube crd ...".
//go:generate go run github.com/featherkube/kubernetes/cmd/featherkube crd -o crds backups.yaml

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	definition, err := yamlv2.NewConfigFile(ctx, "backups", &yamlv2.ConfigFileArgs{File: pulumi.String("backups.yaml")})
	if err != nil {
		return err
	}
	_, err = storagev1.NewBackup(ctx, "orders", &storagev1.BackupArgs{
		Spec: &storagev1.BackupSpecArgs{
			ClaimName: pulumi.String("orders"),
			Schedule:  storagev1.BackupSpecScheduleDaily,
			Keep:      pulumi.Int(config.RequireInt(ctx, "keep")),
		},
	}, pulumi.DependsOn([]pulumi.Resource{definition}))
	return err
}
