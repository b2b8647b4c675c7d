package apiextensions_test

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func ExampleNewCustomResource() {
	type issuerRef struct {
		Name string `json:"name"`
	}
	_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
		certificate, err := apiextensions.NewCustomResource(ctx, "tls", &apiextensions.CustomResourceArgs{
			ApiVersion: pulumi.String("cert-manager.io/v1"),
			Kind:       pulumi.String("Certificate"),
			OtherFields: kubernetes.UntypedArgs{"spec": map[string]any{
				"secretName": pulumi.String("tls"),
				"issuerRef":  issuerRef{Name: "acme"},
			}},
		})
		if err != nil {
			return err
		}
		certificate.OtherFields.ApplyT(func(fields map[string]any) (int, error) { return fmt.Println(fields["spec"]) })
		return nil
	})
	if err != nil {
		fmt.Println(err)
	}
	// Output: map[issuerRef:map[name:acme] secretName:tls]
}
