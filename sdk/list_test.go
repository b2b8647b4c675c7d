package sdk_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

func TestListItemsAreChildren(t *testing.T) {
	var configs *corev1.ConfigMapList
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		ns, err := corev1.NewNamespace(ctx, "ns", &corev1.NamespaceArgs{Metadata: named("shop")})
		if err != nil {
			return err
		}
		configs, err = corev1.NewConfigMapList(ctx, "all", &corev1.ConfigMapListArgs{Items: corev1.ConfigMapTypeArray{
			corev1.ConfigMapTypeArgs{Metadata: named("a"), Data: pulumi.StringMap{"k": pulumi.String("v")}},
			corev1.ConfigMapTypeArgs{},
			corev1.ConfigMapTypeArgs{Metadata: metav1.ObjectMetaArgs{Name: pulumi.String("a"), Namespace: ns.Metadata.Name()}},
		}}, pulumi.IgnoreChanges([]string{"data"}))
		if err != nil {
			return err
		}
		_, err = corev1.NewNamespace(ctx, "after", nil, pulumi.DependsOn([]pulumi.Resource{configs}))
		return err
	})
	if diff := cmp.Diff([]string{"after", "all", "all:#0", "all:a", "all:shop/a", "ns"}, m.Names()); diff != "" {
		t.Fatal(diff)
	}
	if parent := m.Request(t, "all"); parent.Custom || parent.TypeToken != "kubernetes:core/v1:ConfigMapList" {
		t.Errorf("the list is a %s, custom: %t", parent.TypeToken, parent.Custom)
	}
	child := m.Request(t, "all:shop/a").RegisterRPC
	if !strings.HasSuffix(child.GetParent(), "ConfigMapList::all") || len(child.GetDependencies()) != 1 || len(child.GetIgnoreChanges()) != 1 {
		t.Errorf("the child's request is %v", child)
	}
	if got := m.Request(t, "after").RegisterRPC.GetDependencies(); len(got) != 3 {
		t.Errorf("depending on the list gave %q", got)
	}
	items := mocks.Await(t, configs.Items).Value.([]corev1.ConfigMapType)
	if len(items) != 3 || items[0].Data["k"] != "v" || *items[2].Metadata.Namespace != "shop" || *items[1].Kind != "ConfigMap" {
		t.Errorf("the items came back as %+v", items)
	}
	if got := mocks.Await(t, configs.Metadata).Value; got != (metav1.ListMeta{}) {
		t.Errorf("the metadata came back as %+v", got)
	}
}

// The core SDK learns of children in goroutines, so one run would prove little.
func TestDependsOnAListFindsEveryItem(t *testing.T) {
	for range 200 {
		m := mocks.Run(t, func(ctx *pulumi.Context) error {
			item := corev1.NamespaceTypeArgs{}
			all, err := corev1.NewNamespaceList(ctx, "all", &corev1.NamespaceListArgs{Items: corev1.NamespaceTypeArray{item, item, item}})
			if err != nil {
				return err
			}
			_, err = corev1.NewNamespace(ctx, "after", nil, pulumi.DependsOn([]pulumi.Resource{all}))
			return err
		})
		if got := m.Request(t, "after").RegisterRPC.GetDependencies(); len(got) != 3 {
			t.Fatalf("depending on the list gave %q", got)
		}
	}
}

func TestSecretListStaysSecret(t *testing.T) {
	m := mocks.Run(t, func(ctx *pulumi.Context) error {
		items := corev1.ConfigMapTypeArray{corev1.ConfigMapTypeArgs{Metadata: named("a"), Data: pulumi.StringMap{"k": pulumi.String("v")}}}
		_, err := corev1.NewConfigMapList(ctx, "all", &corev1.ConfigMapListArgs{Items: pulumi.ToSecret(items).(corev1.ConfigMapTypeArrayOutput)})
		return err
	})
	if diff := cmp.Diff(mocks.Secret{Value: object{"k": "v"}}, m.Inputs(t, "all:a")["data"]); diff != "" {
		t.Error(diff)
	}
}

func TestUnknownListHasNoChildrenYet(t *testing.T) {
	m := &mocks.Monitor{Preview: true}
	err := m.Try(func(ctx *pulumi.Context) error {
		configs, err := corev1.NewConfigMapList(ctx, "all", &corev1.ConfigMapListArgs{Items: corev1.ConfigMapTypeArrayOutput{}})
		if err == nil && mocks.Await(t, configs.Items).Known {
			t.Error("the items are known")
		}
		return err
	})
	if err != nil || len(m.Names()) != 1 {
		t.Errorf("got %q, %v", m.Names(), err)
	}
}

func TestListMistakes(t *testing.T) {
	item := corev1.ConfigMapTypeArgs{Metadata: named("a")}
	for want, args := range map[string]*corev1.ConfigMapListArgs{
		"items: missing required property Items":                    nil,
		"items[1]: an earlier item has the same namespace and name": {Items: corev1.ConfigMapTypeArray{item, item}},
		"items[0]: the list element is nil":                         {Items: corev1.ConfigMapTypeArray{nil}},
	} {
		m := new(mocks.Monitor)
		err := m.Try(func(ctx *pulumi.Context) error {
			_, err := corev1.NewConfigMapList(ctx, "all", args)
			return err
		})
		if err == nil || !strings.Contains(err.Error(), `ConfigMapList "all": `+want) || len(m.Names()) > 0 {
			t.Errorf("got %v after sending %q, want %s", err, m.Names(), want)
		}
	}
}
