package native

import (
	"errors"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	k8sappsv1 "k8s.io/api/apps/v1"
	k8scorev1 "k8s.io/api/core/v1"
	k8snetworkingv1 "k8s.io/api/networking/v1"
	k8sextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	k8smetav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	applyappsv1 "k8s.io/client-go/applyconfigurations/apps/v1"
	applycorev1 "k8s.io/client-go/applyconfigurations/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	apiextensionsv1 "github.com/featherkube/kubernetes/apiextensions/v1"
	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	"github.com/featherkube/kubernetes/sdk/native"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

func TestMain(m *testing.M) { cluster.Main(m) }

func open(t *testing.T, program pulumi.RunFunc) (s *stack.Stack, c *cluster.Cluster, namespace string) {
	c = cluster.Shared(t)
	namespace = c.Namespace(t)
	return stack.New(t, program, stack.Options{Kubeconfig: c.Kubeconfig, Config: map[string]string{"kubernetes:namespace": namespace}}), c, namespace
}

func failed[T any](_ T, err error) error { return err }

const password = "correct-horse-battery"

func widgets() *k8sextensionsv1.CustomResourceDefinition {
	return &k8sextensionsv1.CustomResourceDefinition{
		ObjectMeta: k8smetav1.ObjectMeta{Name: "widgets.native.example.com"},
		Spec: k8sextensionsv1.CustomResourceDefinitionSpec{
			Group: "native.example.com", Scope: k8sextensionsv1.NamespaceScoped,
			Names: k8sextensionsv1.CustomResourceDefinitionNames{Plural: "widgets", Kind: "Widget"},
			Versions: []k8sextensionsv1.CustomResourceDefinitionVersion{{
				Name: "v1", Served: true, Storage: true,
				Schema: &k8sextensionsv1.CustomResourceValidation{
					OpenAPIV3Schema: &k8sextensionsv1.JSONSchemaProps{Type: "object", XPreserveUnknownFields: new(true)},
				},
			}},
		},
	}
}

func nativeProgram(ctx *pulumi.Context) error {
	labels := map[string]string{"app": "web"}
	crd, err := native.New(ctx, "widgets", widgets())
	if err != nil {
		return err
	}
	ctx.Export("preserves", kubernetes.Apply[pulumi.BoolOutput](native.Object[k8sextensionsv1.CustomResourceDefinition](crd),
		func(crd k8sextensionsv1.CustomResourceDefinition) bool {
			return crd.Spec.Versions[0].Schema.OpenAPIV3Schema.XPreserveUnknownFields != nil
		}))
	ctx.Export("names", native.Value[k8sextensionsv1.CustomResourceDefinitionNames](crd.Spec.AsMapOutput().MapIndex(pulumi.String("names"))))
	secret, err := native.New(ctx, "login", &k8scorev1.Secret{StringData: map[string]string{"password": password}})
	if err != nil {
		return err
	}
	ctx.Export("password", kubernetes.Apply[pulumi.StringOutput](native.Object[k8scorev1.Secret](secret),
		func(secret k8scorev1.Secret) string { return string(secret.Data["password"]) }))
	return errors.Join(
		failed(native.New(ctx, "web", &k8sappsv1.Deployment{Spec: k8sappsv1.DeploymentSpec{
			Selector: &k8smetav1.LabelSelector{MatchLabels: labels},
			Template: k8scorev1.PodTemplateSpec{
				ObjectMeta: k8smetav1.ObjectMeta{Labels: labels},
				Spec: k8scorev1.PodSpec{
					Containers: []k8scorev1.Container{{
						Name: "web", Image: "web:1",
						Resources: k8scorev1.ResourceRequirements{Limits: k8scorev1.ResourceList{"cpu": resource.MustParse("0.5")}},
					}},
					Volumes: []k8scorev1.Volume{{Name: "tmp", VolumeSource: k8scorev1.VolumeSource{EmptyDir: &k8scorev1.EmptyDirVolumeSource{}}}},
				},
			},
		}}, kubernetes.SkipAwait())),
		failed(native.New(ctx, "web", &k8scorev1.Service{Spec: k8scorev1.ServiceSpec{Ports: []k8scorev1.ServicePort{{Port: 80}}}})),
		failed(native.New(ctx, "open", &k8snetworkingv1.NetworkPolicy{
			Spec: k8snetworkingv1.NetworkPolicySpec{Ingress: []k8snetworkingv1.NetworkPolicyIngressRule{{}}},
		})),
		failed(native.New(ctx, "small", &unstructured.Unstructured{Object: map[string]any{
			"apiVersion": "native.example.com/v1", "kind": "Widget", "spec": map[string]any{"size": int64(0)},
		}}, pulumi.DependsOn([]pulumi.Resource{crd}))),
	)
}

func typedProgram(ctx *pulumi.Context) error {
	labels := pulumi.StringMap{"app": pulumi.String("web")}
	crdArgs, err := native.Args[*apiextensionsv1.CustomResourceDefinitionArgs](widgets())
	if err != nil {
		return err
	}
	crd, err := apiextensionsv1.NewCustomResourceDefinition(ctx, "widgets", crdArgs)
	if err != nil {
		return err
	}
	ctx.Export("preserves", pulumi.Bool(true))
	ctx.Export("names", crd.Spec.Names())
	ctx.Export("password", pulumi.ToSecret(password))
	return errors.Join(
		failed(corev1.NewSecret(ctx, "login", &corev1.SecretArgs{StringData: pulumi.StringMap{"password": pulumi.String(password)}})),
		failed(appsv1.NewDeployment(ctx, "web", &appsv1.DeploymentArgs{Spec: &appsv1.DeploymentSpecArgs{
			Selector: &metav1.LabelSelectorArgs{MatchLabels: labels},
			Template: &corev1.PodTemplateSpecArgs{
				Metadata: &metav1.ObjectMetaArgs{Labels: labels},
				Spec: &corev1.PodSpecArgs{
					Containers: corev1.ContainerArray{corev1.ContainerArgs{
						Name: pulumi.String("web"), Image: pulumi.String("web:1"),
						Resources: &corev1.ResourceRequirementsArgs{Limits: pulumi.StringMap{"cpu": pulumi.String("0.5")}},
					}},
					Volumes: corev1.VolumeArray{corev1.VolumeArgs{Name: pulumi.String("tmp"), EmptyDir: &corev1.EmptyDirVolumeSourceArgs{}}},
				},
			},
		}}, kubernetes.SkipAwait())),
		failed(corev1.NewService(ctx, "web", &corev1.ServiceArgs{
			Spec: &corev1.ServiceSpecArgs{Ports: corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80)}}},
		})),
		failed(networkingv1.NewNetworkPolicy(ctx, "open", &networkingv1.NetworkPolicyArgs{Spec: &networkingv1.NetworkPolicySpecArgs{
			PodSelector: &metav1.LabelSelectorArgs{},
			Ingress:     networkingv1.NetworkPolicyIngressRuleArray{networkingv1.NetworkPolicyIngressRuleArgs{}},
		}})),
		failed(apiextensions.NewCustomResource(ctx, "small", &apiextensions.CustomResourceArgs{
			ApiVersion: pulumi.String("native.example.com/v1"), Kind: pulumi.String("Widget"),
			OtherFields: map[string]any{"spec": map[string]any{"size": 0}},
		}, pulumi.DependsOn([]pulumi.Resource{crd}))),
	)
}

func TestMovingBetweenNativeAndTypedChangesNothing(t *testing.T) {
	s, _, _ := open(t, nativeProgram)
	outputs := s.Up(t).Outputs
	if got := outputs["password"]; got.Value != password || !got.Secret || outputs["preserves"].Value != true {
		t.Errorf("got the exports %v", outputs)
	}
	if names, _ := outputs["names"].Value.(map[string]any); names["kind"] != "Widget" || names["singular"] != "widget" {
		t.Errorf("an output of an upstream type was exported as %v", outputs["names"].Value)
	}
	if state := s.Checkpoint(t); strings.Contains(state, password) || strings.Contains(state, "Y29ycmVjdC1ob3JzZS1iYXR0ZXJ5") {
		t.Error("the state has the password in the clear")
	}
	s.SetProgram(typedProgram).PreviewNoChange(t)
	s.Up(t).WantChanges(t)
	s.SetProgram(nativeProgram).PreviewNoChange(t)
}

func TestPatchesLeaveOtherFieldsAlone(t *testing.T) {
	s, c, namespace := open(t, func(ctx *pulumi.Context) error {
		configuration := applyappsv1.StatefulSet("db", "").WithSpec(applyappsv1.StatefulSetSpec().
			WithTemplate(applycorev1.PodTemplateSpec().WithSpec(applycorev1.PodSpec().
				WithContainers(applycorev1.Container().WithName("db").WithImage("db:2")))))
		object := &k8sappsv1.StatefulSet{ObjectMeta: k8smetav1.ObjectMeta{Name: "db"}, Spec: k8sappsv1.StatefulSetSpec{Replicas: new(int32(0))}}
		return errors.Join(
			failed(native.NewPatch(ctx, "image", configuration, kubernetes.SkipAwait(), kubernetes.PatchForce())),
			failed(native.NewPatch(ctx, "scale", object, kubernetes.SkipAwait(), kubernetes.PatchForce())),
		)
	})
	c.Apply(t, `
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: db, namespace: `+namespace+`}
spec:
  replicas: 3
  serviceName: db
  selector: {matchLabels: {app: db}}
  template:
    metadata: {labels: {app: db}}
    spec: {containers: [{name: db, image: "db:1", args: [-v]}]}
`)
	s.Up(t).WantChanges(t, "create kubernetes:apps/v1:StatefulSetPatch image", "create kubernetes:apps/v1:StatefulSetPatch scale")

	var live k8sappsv1.StatefulSet
	if err := c.Client.Get(t.Context(), client.ObjectKey{Namespace: namespace, Name: "db"}, &live); err != nil {
		t.Fatal(err)
	}
	spec, container := live.Spec, live.Spec.Template.Spec.Containers[0]
	if *spec.Replicas != 0 || spec.ServiceName != "db" || container.Image != "db:2" || len(container.Args) != 1 {
		t.Errorf("the cluster has %+v", spec)
	}
}
