package crd

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	examplev1 "github.com/featherkube/kubernetes/test/crd/testdata/widgets/example.com/v1"
	examplev1alpha7 "github.com/featherkube/kubernetes/test/crd/testdata/widgets/example.com/v1alpha7"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/test/internal/user"
)

func TestWidgetsAreCurrent(t *testing.T) {
	user.Featherkube(t, "crd", "--check", "-o", "testdata/widgets", "testdata/widgets.yaml")
}

// named also has deletion not wait for a garbage collector, which the test cluster lacks.
func named(name string) metav1.ObjectMetaArgs {
	return metav1.ObjectMetaArgs{
		Name:        pulumi.String(name),
		Annotations: pulumi.StringMap{"pulumi.com/deletionPropagationPolicy": pulumi.String("background")},
	}
}

func wantEqual(t *testing.T, what string, got, want any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

var spec = examplev1alpha7.WidgetSpecArgs{
	Size:                   pulumi.Int(1 << 40), // the server does not hold a CRD to int32
	Max_Age:                pulumi.String("5s"),
	X_kubernetes_list_type: pulumi.String("set"),
	Port:                   pulumi.Int(80),
	Parts: examplev1alpha7.WidgetSpecPartsArray{examplev1alpha7.WidgetSpecPartsArgs{
		Name:        pulumi.String("bolt"),
		OtherFields: map[string]any{"thread": pulumi.ToSecret("hidden-value")},
	}},
}

func TestLifeOfACustomResource(t *testing.T) {
	c := cluster.New(t)
	definitions, err := os.ReadFile("testdata/widgets.yaml")
	if err != nil {
		t.Fatal(err)
	}
	c.Apply(t, string(definitions))
	ns := c.Namespace(t)
	id := ns + "/w"
	opts := stack.Options{Kubeconfig: c.Kubeconfig, Config: map[string]string{"kubernetes:namespace": ns}}

	owner := stack.New(t, func(ctx *pulumi.Context) error {
		_, err := examplev1alpha7.NewWidget(ctx, "w", &examplev1alpha7.WidgetArgs{Metadata: named("w"), Spec: spec})
		return err
	}, opts)
	owner.Up(t).WantChanges(t, "create kubernetes:example.com/v1alpha7:Widget w")
	created := c.Get(t, "example.com/v1", "Widget", id)
	wantEqual(t, "the spec", created.Object["spec"], map[string]any{
		"size": int64(1 << 40), "max-age": "5s", "x-kubernetes-list-type": "set", "port": int64(80), "color": "Red", "note": "none",
		"parts": []any{map[string]any{"name": "bolt", "thread": "hidden-value"}},
	})

	created.Object["status"] = map[string]any{"ready": int64(3)}
	if err := c.Client.Status().Update(t.Context(), created); err != nil {
		t.Fatal(err)
	}
	outputs := stack.New(t, patchAndRead(id), opts).Up(t).Outputs
	wantEqual(t, "the patched color", outputs["color"].Value, "Green")
	wantEqual(t, "the status", outputs["ready"].Value, 3.0)
	wantEqual(t, "the rewritten key", outputs["listType"].Value, "set")
	wantEqual(t, "the blob's other fields", outputs["blob"].Value, map[string]any{"data": []any{1.0, "two"}})
	wantEqual(t, "the copy's parts", c.Get(t, "example.com/v1", "Widget", ns+"/copy").Object["spec"].(map[string]any)["parts"],
		[]any{map[string]any{"name": "bolt", "thread": "hidden-value"}})

	moved := owner.SetProgram(func(ctx *pulumi.Context) error {
		w, err := examplev1.NewWidget(ctx, "w", &examplev1.WidgetArgs{Metadata: named("w"), Spec: spec})
		if err == nil {
			ctx.Export("others", w.Spec.Parts().Index(pulumi.Int(0)).OtherFields())
		}
		return err
	}).Up(t)
	moved.WantChanges(t, "update kubernetes:example.com/v1:Widget w")
	wantEqual(t, "the uid", c.Get(t, "example.com/v1", "Widget", id).GetUID(), created.GetUID())
	wantEqual(t, "the part's other fields", moved.Outputs["others"].Value, map[string]any{"thread": "hidden-value"})
	if strings.Contains(owner.Checkpoint(t), "hidden-value") {
		t.Error("a secret in OtherFields is in the state in clear")
	}
	owner.PreviewNoChange(t)
}

func patchAndRead(id string) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		patch, err := examplev1.NewWidgetPatch(ctx, "patch", &examplev1.WidgetPatchArgs{
			Metadata: metav1.ObjectMetaPatchArgs{Name: pulumi.String("w")},
			Spec:     examplev1.WidgetSpecPatchArgs{Color: examplev1.WidgetSpecColorGreen},
		})
		if err != nil {
			return err
		}
		read, err := examplev1.GetWidget(ctx, "read", patch.ID().ApplyT(func(pulumi.ID) pulumi.ID { return pulumi.ID(id) }).(pulumi.IDOutput), nil)
		if err != nil {
			return err
		}
		ctx.Export("color", read.Spec.Color())
		ctx.Export("ready", read.Status.Ready())
		ctx.Export("listType", read.Spec.X_kubernetes_list_type())

		blob, err := examplev1.NewBlob(ctx, "blob", &examplev1.BlobArgs{OtherFields: map[string]any{"data": []any{1, "two"}}})
		if err != nil {
			return err
		}
		ctx.Export("blob", blob.OtherFields)
		_, err = examplev1.NewWidgetList(ctx, "list", &examplev1.WidgetListArgs{
			Items: examplev1.WidgetTypeArray{examplev1.WidgetTypeArgs{Metadata: named("copy"), Spec: read.Spec}},
		})
		return err
	}
}

func TestMistakesAreCaught(t *testing.T) {
	one := pulumi.Int(1)
	part := examplev1.WidgetSpecPartsArgs{Name: pulumi.String("a")}
	twice := examplev1.WidgetSpecPartsArgs{Name: pulumi.String("a"), OtherFields: map[string]any{"name": "b"}}
	for path, spec := range map[string]examplev1.WidgetSpecInput{
		"spec":               nil,
		"spec.size":          examplev1.WidgetSpecArgs{Size: pulumi.Int(0)},
		"spec.color":         examplev1.WidgetSpecArgs{Size: one, Color: pulumi.String("green")},
		"spec.note":          examplev1.WidgetSpecArgs{Size: one, Note: pulumi.String("too long")},
		"max-age":            examplev1.WidgetSpecArgs{Size: one, Max_Age: pulumi.String("5m")},
		"spec.port":          examplev1.WidgetSpecArgs{Size: one, Port: pulumi.Bool(true)},
		"spec.parts[1].name": examplev1.WidgetSpecArgs{Size: one, Parts: examplev1.WidgetSpecPartsArray{part, part}},
		"spec.parts[0].name": examplev1.WidgetSpecArgs{Size: one, Parts: examplev1.WidgetSpecPartsArray{examplev1.WidgetSpecPartsArgs{}}},
		"is set twice":       examplev1.WidgetSpecArgs{Size: one, Parts: examplev1.WidgetSpecPartsArray{twice}},
	} {
		_, err := kubetest.TryUp(func(ctx *pulumi.Context) error {
			_, err := examplev1.NewWidget(ctx, "w", &examplev1.WidgetArgs{Spec: spec})
			return err
		})
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), "stack_test.go:") {
			t.Errorf("got %v, want a mistake at this file's line, with %q", err, path)
		}
	}
}
