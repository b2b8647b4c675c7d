package kustomize_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/kustomize"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func ExampleNewDirectory() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		directory, err := kustomize.NewDirectory(ctx, "shop", kustomize.DirectoryArgs{Directory: pulumi.String("./overlays/dev"), ResourcePrefix: "dev"})
		if err != nil {
			return err
		}
		directory.Resources.ApplyT(func(children any) bool {
			for key := range children.(map[string]pulumi.Resource) {
				fmt.Println(key)
			}
			return true
		})
		return nil
	}, kubetest.Children("./overlays/dev", "{apiVersion: v1, kind: ConfigMap, metadata: {namespace: shop, name: settings}}"))
	if err != nil {
		fmt.Println(err)
	}
	// Output: v1/ConfigMap::dev-shop/settings
}
