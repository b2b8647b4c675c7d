package v2_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	kustomizev2 "github.com/featherkube/kubernetes/kustomize/v2"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func ExampleNewDirectory() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		directory, err := kustomizev2.NewDirectory(ctx, "shop", &kustomizev2.DirectoryArgs{
			Directory: pulumi.String("./overlays/dev"),
			Namespace: pulumi.String("shop"),
		})
		if err != nil {
			return err
		}
		directory.Resources.ApplyT(func(children []any) (int, error) { return fmt.Println("children:", len(children)) })
		return nil
	}, kubetest.Children("shop", "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: settings}}"))
	if err != nil {
		fmt.Println(err)
	}
	// Output: children: 1
}
