package v2_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/mocks"
	kustomizev2 "github.com/featherkube/kubernetes/kustomize/v2"
)

func ExampleNewDirectory() {
	provider := mocks.Provider{Objects: []map[string]any{mocks.Object("v1", "ConfigMap", "shop/settings", nil)}}
	provider.Print(func(ctx *pulumi.Context) error {
		directory, err := kustomizev2.NewDirectory(ctx, "shop", &kustomizev2.DirectoryArgs{
			Directory: pulumi.String("./overlays/dev"),
			Namespace: pulumi.String("shop"),
		})
		if err != nil {
			return err
		}
		directory.Resources.ApplyT(func(children []any) (int, error) { return fmt.Println("children:", len(children)) })
		return nil
	})
	// Output: children: 1
}
