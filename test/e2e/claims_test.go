package e2e

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	metav1 "github.com/featherkube/kubernetes/meta/v1"
	resourcev1beta1 "github.com/featherkube/kubernetes/resource/v1beta1"
	resourcev1beta2 "github.com/featherkube/kubernetes/resource/v1beta2"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/sample"
)

const (
	claimV1beta1 = "kubernetes:resource.k8s.io/v1beta1:ResourceClaimTemplate"
	claimV1beta2 = "kubernetes:resource.k8s.io/v1beta2:ResourceClaimTemplate"
)

func findClaim(t *testing.T, namespace, name string) *unstructured.Unstructured {
	t.Helper()
	return cluster.Shared(t).Find(t, "resource.k8s.io/v1beta1", "ResourceClaimTemplate", namespace+"/"+name)
}

func getClaim(t *testing.T, namespace, name string) *unstructured.Unstructured {
	t.Helper()
	return cluster.Shared(t).Get(t, "resource.k8s.io/v1beta1", "ResourceClaimTemplate", namespace+"/"+name)
}

func named(name string) metav1.ObjectMetaArgs {
	return metav1.ObjectMetaArgs{Name: pulumi.String(name)}
}

// claimList returns a program with a List of the named templates, each with a label.
func claimList(label string, names ...string) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		var items resourcev1beta1.ResourceClaimTemplateTypeArray
		for _, name := range names {
			metadata := named(name)
			metadata.Labels = pulumi.StringMap{"label": pulumi.String(label)}
			items = append(items, resourcev1beta1.ResourceClaimTemplateTypeArgs{Metadata: metadata, Spec: sample.ClaimTemplateSpec()})
		}
		list, err := resourcev1beta1.NewResourceClaimTemplateList(ctx, "claims", &resourcev1beta1.ResourceClaimTemplateListArgs{Items: items})
		if err == nil {
			ctx.Export("uid", list.Items.Index(first).Metadata().Uid())
		}
		return err
	}
}

func TestListLifecycle(t *testing.T) {
	t.Parallel()
	namespace := cluster.Shared(t).Namespace(t)
	list := claimV1beta1 + "List claims"
	item := func(name string) string { return claimV1beta1 + " claims:" + name }

	s := stackIn(t, namespace, claimList("old", "a", "b"))
	created := s.Up(t)
	created.WantChanges(t, "create "+list, "create "+item("a"), "create "+item("b"))
	uid := getClaim(t, namespace, "a").GetUID()
	if got := created.Outputs["uid"].Value; got != string(uid) {
		t.Errorf("the first of Items has uid %v, want %s", got, uid)
	}
	s.PreviewNoChange(t)
	s.SetProgram(claimList("old", "b", "a")).Preview(t).WantChanges(t)

	s.SetProgram(claimList("new", "a", "c")).Up(t).WantChanges(t, "update "+item("a"), "delete "+item("b"), "create "+item("c"))
	if a := getClaim(t, namespace, "a"); a.GetUID() != uid || a.GetLabels()["label"] != "new" {
		t.Errorf("item a was not updated in place: %v", a)
	}

	if err := cluster.Shared(t).Client.Delete(t.Context(), getClaim(t, namespace, "c")); err != nil {
		t.Fatal(err)
	}
	s.Refresh(t).WantChanges(t, "delete "+item("c"))

	s.Destroy(t).WantChanges(t, "delete "+list, "delete "+item("a"))
	for _, name := range []string{"a", "b", "c"} {
		if findClaim(t, namespace, name) != nil {
			t.Errorf("item %s is still there", name)
		}
	}
}

func TestMovingToAnotherVersionKeepsTheObject(t *testing.T) {
	t.Parallel()
	namespace := cluster.Shared(t).Namespace(t)
	s := stackIn(t, namespace, func(ctx *pulumi.Context) error {
		args := &resourcev1beta1.ResourceClaimTemplateArgs{Metadata: named("alone"), Spec: sample.ClaimTemplateSpec()}
		if _, err := resourcev1beta1.NewResourceClaimTemplate(ctx, "alone", args); err != nil {
			return err
		}
		item := resourcev1beta1.ResourceClaimTemplateTypeArgs{Metadata: named("item"), Spec: args.Spec}
		_, err := resourcev1beta1.NewResourceClaimTemplateList(ctx, "claims", &resourcev1beta1.ResourceClaimTemplateListArgs{
			Items: resourcev1beta1.ResourceClaimTemplateTypeArray{item},
		})
		return err
	})
	s.Up(t)
	alone, item := getClaim(t, namespace, "alone"), getClaim(t, namespace, "item")

	s.SetProgram(claimsInV1beta2).Up(t).WantChanges(t, "update "+claimV1beta2+" alone", "update "+claimV1beta2+" claims:item")
	for _, before := range []*unstructured.Unstructured{alone, item} {
		if getClaim(t, namespace, before.GetName()).GetUID() != before.GetUID() {
			t.Errorf("%s was replaced", before.GetName())
		}
	}
	s.PreviewNoChange(t)
}

func claimsInV1beta2(ctx *pulumi.Context) error {
	request := resourcev1beta2.DeviceRequestArgs{
		Name:    pulumi.String("gpu"),
		Exactly: resourcev1beta2.ExactDeviceRequestArgs{DeviceClassName: pulumi.String("gpu.example.com")},
	}
	spec := resourcev1beta2.ResourceClaimTemplateSpecArgs{
		Spec: resourcev1beta2.ResourceClaimSpecArgs{
			Devices: resourcev1beta2.DeviceClaimArgs{Requests: resourcev1beta2.DeviceRequestArray{request}},
		},
	}
	args := &resourcev1beta2.ResourceClaimTemplateArgs{Metadata: named("alone"), Spec: spec}
	if _, err := resourcev1beta2.NewResourceClaimTemplate(ctx, "alone", args); err != nil {
		return err
	}
	_, err := resourcev1beta2.NewResourceClaimTemplateList(ctx, "claims", &resourcev1beta2.ResourceClaimTemplateListArgs{
		Items: resourcev1beta2.ResourceClaimTemplateTypeArray{resourcev1beta2.ResourceClaimTemplateTypeArgs{Metadata: named("item"), Spec: spec}},
	})
	return err
}
