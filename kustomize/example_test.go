package kustomize_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/mocks"
	"github.com/featherkube/kubernetes/kustomize"
)

func ExampleNewDirectory() {
	provider := mocks.Provider{Objects: []map[string]any{mocks.Object("v1", "ConfigMap", "shop/settings", nil)}}
	provider.Print(func(ctx *pulumi.Context) error {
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
	})
	// Output: v1/ConfigMap::dev-shop/settings
}
