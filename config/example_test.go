package config_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/config"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func Example() {
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		fmt.Println(config.GetNamespace(ctx), config.GetStrictMode(ctx), config.GetEnablePatchForce(ctx))
		return nil
	}, kubetest.Config("kubernetes:namespace", "shop"), kubetest.Config("kubernetes:strictMode", "true"))
	if err != nil {
		fmt.Println(err)
	}
	// Output: shop true false
}
