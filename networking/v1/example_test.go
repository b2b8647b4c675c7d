package v1_test

import (
	"fmt"
	"log"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func ExampleNewIngress() {
	program := func(ctx *pulumi.Context) error {
		everything := networkingv1.HTTPIngressPathArgs{
			Path:     pulumi.String("/"),
			PathType: networkingv1.PathTypePrefix,
			Backend: &networkingv1.IngressBackendArgs{
				Service: &networkingv1.IngressServiceBackendArgs{
					Name: pulumi.String("web"),
					Port: &networkingv1.ServiceBackendPortArgs{Number: pulumi.Int(80)},
				},
			},
		}
		_, err := networkingv1.NewIngress(ctx, "web", &networkingv1.IngressArgs{
			Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("web")},
			Spec: &networkingv1.IngressSpecArgs{
				Rules: networkingv1.IngressRuleArray{networkingv1.IngressRuleArgs{
					Host: pulumi.String("shop.example.com"),
					Http: &networkingv1.HTTPIngressRuleValueArgs{Paths: networkingv1.HTTPIngressPathArray{everything}},
				}},
			},
		})
		return err
	}

	stack, err := kubetest.TryUp(program) // in main: pulumi.Run(program)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Print(stack.YAML())
	// Output:
	// apiVersion: networking.k8s.io/v1
	// kind: Ingress
	// metadata:
	//   name: web
	//   namespace: default
	// spec:
	//   rules:
	//   - host: shop.example.com
	//     http:
	//       paths:
	//       - backend:
	//           service:
	//             name: web
	//             port:
	//               number: 80
	//         path: /
	//         pathType: Prefix
}
