package config_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/config"
	"github.com/featherkube/kubernetes/internal/mocks"
)

func Example() {
	err := pulumi.RunErr(func(ctx *pulumi.Context) error {
		fmt.Println(config.GetNamespace(ctx), config.GetStrictMode(ctx), config.GetEnablePatchForce(ctx))
		return nil
	}, pulumi.WithMocks("shop", "dev", new(mocks.Monitor)), func(info *pulumi.RunInfo) {
		info.Config = map[string]string{"kubernetes:namespace": "shop", "kubernetes:strictMode": "true"}
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output: shop true false
}
