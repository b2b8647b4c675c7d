// This program is a user's. It deploys itself to the stack in the current folder, through the Automation API.
package main

import (
	"context"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	storagev1 "example.com/infra/crds/storage.example.com/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

func main() {
	ctx := context.Background()
	stack, err := auto.SelectStackInlineSource(ctx, "test", "app", deploy, auto.WorkDir("."))
	if err != nil {
		log.Fatal(err)
	}
	if _, err := stack.Up(ctx); err != nil {
		log.Fatal(err)
	}
}

func deploy(ctx *pulumi.Context) error {
	namespace, err := corev1.NewNamespace(ctx, "shop", &corev1.NamespaceArgs{
		Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("shop")},
	})
	if err != nil {
		return err
	}
	_, err = storagev1.NewBackup(ctx, "orders", &storagev1.BackupArgs{
		Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("orders"), Namespace: namespace.Metadata.Name()},
		Spec:     &storagev1.BackupSpecArgs{ClaimName: pulumi.String("orders"), Schedule: storagev1.BackupSpecScheduleDaily},
	})
	return err
}
