// This program adds a range of Service addresses to a cluster that has run out, gives a database a Service, and lets
// only its clients connect. The cluster needs Kubernetes 1.33 and a network plugin that enforces policies.
package main

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
)

const port = pulumi.Int(5432)

var (
	database = pulumi.StringMap{"app": pulumi.String("db")}
	clients  = pulumi.StringMap{"db-client": pulumi.String("true")}
)

func main() { pulumi.Run(deploy) }

func deploy(ctx *pulumi.Context) error {
	addresses, err := networkingv1.NewServiceCIDR(ctx, "extra", &networkingv1.ServiceCIDRArgs{
		Spec: &networkingv1.ServiceCIDRSpecArgs{Cidrs: pulumi.StringArray{pulumi.String("10.200.0.0/24")}},
	}, kubernetes.WaitFor("condition=Ready"))
	if err != nil {
		return err
	}
	// The Service can get an address once the range is ready. Its pods come from elsewhere, so do not wait for them.
	service, err := corev1.NewService(ctx, "db", &corev1.ServiceArgs{
		Spec: &corev1.ServiceSpecArgs{
			Selector: database,
			Ports:    corev1.ServicePortArray{corev1.ServicePortArgs{Port: port}},
		},
	}, pulumi.DependsOn([]pulumi.Resource{addresses}), kubernetes.SkipAwait())
	if err != nil {
		return err
	}
	ctx.Export("address", kubernetes.Address(service))
	return admitClients(ctx)
}

// admitClients closes the database's pods to all traffic but that of clients in the same namespace.
func admitClients(ctx *pulumi.Context) error {
	_, err := networkingv1.NewNetworkPolicy(ctx, "db", &networkingv1.NetworkPolicyArgs{
		Spec: &networkingv1.NetworkPolicySpecArgs{
			PodSelector: &metav1.LabelSelectorArgs{MatchLabels: database},
			PolicyTypes: pulumi.StringArray{networkingv1.PolicyTypeIngress},
			Ingress: networkingv1.NetworkPolicyIngressRuleArray{networkingv1.NetworkPolicyIngressRuleArgs{
				From: networkingv1.NetworkPolicyPeerArray{
					networkingv1.NetworkPolicyPeerArgs{PodSelector: &metav1.LabelSelectorArgs{MatchLabels: clients}},
				},
				Ports: networkingv1.NetworkPolicyPortArray{
					networkingv1.NetworkPolicyPortArgs{Protocol: corev1.ProtocolTCP, Port: port},
				},
			}},
		},
	})
	return err
}
