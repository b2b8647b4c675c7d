package native_test

import (
	"encoding/json"
	"fmt"
	"math"
	"regexp"
	goruntime "runtime"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"google.golang.org/protobuf/testing/protocmp"
	k8sappsv1 "k8s.io/api/apps/v1"
	k8scorev1 "k8s.io/api/core/v1"
	k8snetworkingv1 "k8s.io/api/networking/v1"
	k8srbacv1 "k8s.io/api/rbac/v1"
	k8sschedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	k8smetav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/featherkube/kubernetes"
	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
	"github.com/featherkube/kubernetes/sdk/native"
)

var skipChecks = kubetest.Config("featherkube:skipChecks", "true")

func create(object runtime.Object, opts ...pulumi.ResourceOption) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		_, err := native.New(ctx, "it", object, opts...)
		return err
	}
}

func patch(object any) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		_, err := native.NewPatch(ctx, "it", object)
		return err
	}
}

func list(object runtime.Object) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		_, err := native.NewList(ctx, "it", object)
		return err
	}
}

// Widget has each form of field that an operator's type may have.
type Widget struct {
	k8smetav1.TypeMeta   `json:",inline"`
	k8smetav1.ObjectMeta `json:"metadata,omitempty"`

	Spec   WidgetSpec `json:"spec"`
	Status WidgetSpec `json:"status"`
}

type WidgetSpec struct {
	common

	Enabled  bool                  `json:"enabled"`
	Label    string                `json:"label"`
	Hosts    []string              `json:"hosts"`
	Interval k8smetav1.Duration    `json:"interval"`
	Timeout  k8smetav1.Duration    `json:"timeout,omitempty"`
	Since    k8smetav1.Time        `json:"since,omitzero"`
	Ratio    float32               `json:"ratio,omitempty"`
	Size     int64                 `json:"size,omitempty"`
	Serial   int64                 `json:"serial,omitempty,string"`
	Raw      *runtime.RawExtension `json:"raw,omitempty"`
	Parts    []*WidgetSpec         `json:"parts,omitempty"`
	Ignored  string                `json:"-"`
}

type common struct {
	Owner string `json:"owner,omitempty"`
}

func (*Widget) DeepCopyObject() runtime.Object { panic("not needed") }

var widgetType = k8smetav1.TypeMeta{APIVersion: "example.com/v1", Kind: "Widget"}

func deployment() *k8sappsv1.Deployment {
	labels := map[string]string{"app": "web"}
	return &k8sappsv1.Deployment{Spec: k8sappsv1.DeploymentSpec{
		Replicas: new(int32(0)),
		Selector: &k8smetav1.LabelSelector{MatchLabels: labels},
		Template: k8scorev1.PodTemplateSpec{
			ObjectMeta: k8smetav1.ObjectMeta{Labels: labels},
			Spec:       k8scorev1.PodSpec{Containers: []k8scorev1.Container{{Name: "web", Image: "web:1"}}},
		},
	}}
}

func TestOnlyWhatIsSetIsSent(t *testing.T) {
	named := k8smetav1.ObjectMeta{Name: "x"}
	for name, test := range map[string]struct {
		program pulumi.RunFunc
		token   string
		want    string // without apiVersion and kind
	}{
		"no zero struct, timestamp or status": {
			create(&k8scorev1.Service{
				Spec:   k8scorev1.ServiceSpec{Ports: []k8scorev1.ServicePort{{Port: 80}}},
				Status: k8scorev1.ServiceStatus{Conditions: []k8smetav1.Condition{{Type: "Ready"}}},
			}),
			"core/v1:Service", `{"spec":{"ports":[{"port":80}]}}`,
		},
		"pointers to zero values": {
			create(&k8scorev1.Pod{Spec: k8scorev1.PodSpec{
				EnableServiceLinks: new(false), Priority: new(int32(0)), RuntimeClassName: new(""),
				Volumes: []k8scorev1.Volume{{Name: "tmp", VolumeSource: k8scorev1.VolumeSource{EmptyDir: &k8scorev1.EmptyDirVolumeSource{}}}},
			}}),
			"core/v1:Pod", `{"spec":{"enableServiceLinks":false,"priority":0,"runtimeClassName":"","volumes":[{"emptyDir":{},"name":"tmp"}]}}`,
		},
		"a struct of empty maps, and a quantity of zero": {
			create(&k8scorev1.Pod{Spec: k8scorev1.PodSpec{Containers: []k8scorev1.Container{
				{Name: "a", Resources: k8scorev1.ResourceRequirements{Limits: k8scorev1.ResourceList{}}},
				{Name: "b", Resources: k8scorev1.ResourceRequirements{Limits: k8scorev1.ResourceList{"cpu": {}, "memory": resource.MustParse("1Gi")}}},
			}}}),
			"core/v1:Pod", `{"spec":{"containers":[{"name":"a"},{"name":"b","resources":{"limits":{"cpu":"0","memory":"1Gi"}}}]}}`,
		},
		"empty rules and selectors": {
			create(&k8snetworkingv1.NetworkPolicy{Spec: k8snetworkingv1.NetworkPolicySpec{
				Ingress: []k8snetworkingv1.NetworkPolicyIngressRule{{}},
				Egress:  []k8snetworkingv1.NetworkPolicyEgressRule{{To: []k8snetworkingv1.NetworkPolicyPeer{{NamespaceSelector: &k8smetav1.LabelSelector{}}}}},
			}}),
			"networking.k8s.io/v1:NetworkPolicy", `{"spec":{"egress":[{"to":[{"namespaceSelector":{}}]}],"ingress":[{}],"podSelector":{}}}`,
		},
		"a surge of zero": {
			create(&k8sappsv1.DaemonSet{Spec: k8sappsv1.DaemonSetSpec{UpdateStrategy: k8sappsv1.DaemonSetUpdateStrategy{
				RollingUpdate: &k8sappsv1.RollingUpdateDaemonSet{MaxSurge: new(intstr.FromInt32(0)), MaxUnavailable: new(intstr.FromString("10%"))},
			}}}),
			"apps/v1:DaemonSet", `{"spec":{"updateStrategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":"10%"}}}}`,
		},
		"no status in a claim template": {
			create(&k8sappsv1.StatefulSet{Spec: k8sappsv1.StatefulSetSpec{VolumeClaimTemplates: []k8scorev1.PersistentVolumeClaim{{ObjectMeta: named}}}}),
			"apps/v1:StatefulSet", `{"spec":{"volumeClaimTemplates":[{"metadata":{"name":"x"}}]}}`,
		},
		"a priority of zero": {create(&k8sschedulingv1.PriorityClass{}), "scheduling.k8s.io/v1:PriorityClass", `{"value":0}`},
		"the core group in a rule": {
			create(&k8srbacv1.Role{Rules: []k8srbacv1.PolicyRule{{APIGroups: []string{""}}}}),
			"rbac.authorization.k8s.io/v1:Role", `{"rules":[{"apiGroups":[""]}]}`,
		},
		"bytes": {
			create(&k8scorev1.Secret{Data: map[string][]byte{"empty": nil, "key": {0xff, 0}}}),
			"core/v1:Secret", `{"data":{"empty":"","key":"/wA="}}`,
		},
		"an operator's required fields": {
			create(&Widget{TypeMeta: widgetType}),
			"example.com/v1:Widget", `{"spec":{"enabled":false,"interval":"0s","label":""}}`,
		},
		"an operator's other fields": {
			patch(&Widget{TypeMeta: widgetType, ObjectMeta: named, Spec: WidgetSpec{
				common: common{"me"}, Hosts: []string{}, Timeout: k8smetav1.Duration{Duration: time.Minute}, Ratio: 0.1, Serial: math.MaxInt64,
				Since: k8smetav1.Unix(0, 0), Raw: &runtime.RawExtension{Raw: []byte(`{"a":[null,{}],"b":0}`)}, Ignored: "x",
			}}),
			"example.com/v1:WidgetPatch", `{"metadata":{"name":"x"},"spec":{"hosts":[],"owner":"me","ratio":0.1,"raw":{"a":[null,{}],"b":0},` +
				`"serial":"9223372036854775807","since":"1970-01-01T00:00:00Z","timeout":"1m0s"}}`,
		},
		"no zero in a patch": {
			patch(&k8sschedulingv1.PriorityClass{ObjectMeta: named, Description: "d"}),
			"scheduling.k8s.io/v1:PriorityClassPatch", `{"description":"d","metadata":{"name":"x"}}`,
		},
		"unstructured, with an output": {
			create(&unstructured.Unstructured{Object: map[string]any{
				"apiVersion": "example.com/v1", "kind": "Widget", "status": map[string]any{"ready": true},
				"metadata": map[string]any{"creationTimestamp": nil, "name": pulumi.String("x").ToStringOutput()},
				"spec":     map[string]any{"size": int64(0), "empty": map[string]any{}},
			}}),
			"example.com/v1:Widget", `{"metadata":{"name":"x"},"spec":{"empty":{},"size":0}}`,
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := kubetest.Up(t, test.program, skipChecks).Resource(t, "kubernetes:"+test.token, "it")
			sent := r.Input(t, "").Plain.(map[string]any)
			delete(sent, "apiVersion")
			delete(sent, "kind")
			if got, _ := json.Marshal(sent); string(got) != test.want {
				t.Errorf("got  %s\nwant %s", got, test.want)
			}
		})
	}
}

func TestRequestIsThatOfTheTypedConstructor(t *testing.T) {
	labels, opts := pulumi.StringMap{"app": pulumi.String("web")}, []pulumi.ResourceOption{kubernetes.SkipAwait(), pulumi.Protect(true)}
	for kind, programs := range map[string][2]pulumi.RunFunc{
		"Deployment": {create(deployment(), opts...), func(ctx *pulumi.Context) error {
			_, err := appsv1.NewDeployment(ctx, "it", &appsv1.DeploymentArgs{Spec: &appsv1.DeploymentSpecArgs{
				Replicas: pulumi.Int(0),
				Selector: &metav1.LabelSelectorArgs{MatchLabels: labels},
				Template: &corev1.PodTemplateSpecArgs{
					Metadata: &metav1.ObjectMetaArgs{Labels: labels},
					Spec: &corev1.PodSpecArgs{
						Containers: corev1.ContainerArray{corev1.ContainerArgs{Name: pulumi.String("web"), Image: pulumi.String("web:1")}},
					},
				},
			}}, opts...)
			return err
		}},
		"Secret": {create(&k8scorev1.Secret{StringData: map[string]string{"app": "web"}}), func(ctx *pulumi.Context) error {
			_, err := corev1.NewSecret(ctx, "it", &corev1.SecretArgs{StringData: labels})
			return err
		}},
		"DeploymentPatch": {
			patch(&k8sappsv1.Deployment{ObjectMeta: k8smetav1.ObjectMeta{Name: "web"}, Spec: k8sappsv1.DeploymentSpec{Replicas: new(int32(2))}}),
			func(ctx *pulumi.Context) error {
				_, err := appsv1.NewDeploymentPatch(ctx, "it", &appsv1.DeploymentPatchArgs{
					Metadata: &metav1.ObjectMetaPatchArgs{Name: pulumi.String("web")},
					Spec:     &appsv1.DeploymentSpecPatchArgs{Replicas: pulumi.Int(2)},
				})
				return err
			},
		},
	} {
		got, want := kubetest.Up(t, programs[0]).Resource(t, kind, "it").Request, kubetest.Up(t, programs[1]).Resource(t, kind, "it").Request
		if diff := cmp.Diff(want, got, protocmp.Transform(), protocmp.IgnoreFields(got, "sourcePosition", "stackTrace")); diff != "" {
			t.Errorf("%s (-typed +native):\n%s", kind, diff)
		}
		if uri := got.GetSourcePosition().GetUri(); !strings.HasSuffix(uri, "resource_test.go") {
			t.Errorf("%s: the engine is told of %s, want this file", kind, uri)
		}
	}
}

func TestListHasTheResourcesOfTheTypedOne(t *testing.T) {
	requests := func(program pulumi.RunFunc) (all []any) {
		for _, r := range kubetest.Up(t, program).Resources {
			r.Request.SourcePosition, r.Request.StackTrace = nil, nil
			all = append(all, r.Request)
		}
		return all
	}
	want := requests(func(ctx *pulumi.Context) error {
		_, err := corev1.NewSecretList(ctx, "it", &corev1.SecretListArgs{Items: corev1.SecretTypeArray{
			corev1.SecretTypeArgs{Metadata: &metav1.ObjectMetaArgs{Name: pulumi.String("a")}, StringData: pulumi.StringMap{"k": pulumi.String("v")}},
		}})
		return err
	})
	for _, object := range []runtime.Object{
		&k8scorev1.SecretList{Items: []k8scorev1.Secret{{ObjectMeta: k8smetav1.ObjectMeta{Name: "a"}, StringData: map[string]string{"k": "v"}}}},
		&unstructured.UnstructuredList{
			Object: map[string]any{"apiVersion": "v1", "kind": "SecretList"},
			Items:  []unstructured.Unstructured{{Object: map[string]any{"metadata": map[string]any{"name": "a"}, "stringData": map[string]any{"k": "v"}}}},
		},
	} {
		if diff := cmp.Diff(want, requests(list(object)), protocmp.Transform()); diff != "" || len(want) != 2 {
			t.Errorf("%T (-typed +native):\n%s", object, diff)
		}
	}
	if got := requests(list(&k8scorev1.SecretList{})); len(got) != 1 {
		t.Errorf("an empty list gave %v", got)
	}
}

func TestKindThatEndsInListIsAnObject(t *testing.T) {
	allowList := k8smetav1.TypeMeta{APIVersion: "example.com/v1", Kind: "AllowList"}
	kubetest.Up(t, create(&Widget{TypeMeta: allowList})).Resource(t, "AllowList", "it")
}

func TestObjectIsCopiedAndLeftAlone(t *testing.T) {
	object := &k8scorev1.ConfigMap{Data: map[string]string{}}
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		for i := range 100 {
			object.Data["n"] = fmt.Sprint(i)
			if _, err := native.New(ctx, fmt.Sprint("c", i), object, kubernetes.SkipAwait()); err != nil {
				return err
			}
		}
		return nil
	})
	for i := range 100 {
		if got := kubetest.Get[k8scorev1.ConfigMap](t, stack, fmt.Sprint("c", i)).Data["n"]; got != fmt.Sprint(i) {
			t.Fatalf("object %d has %s", i, got)
		}
	}
	if object.Kind != "" || object.Annotations != nil {
		t.Errorf("the object was changed: %v", object)
	}
}

func TestMistakes(t *testing.T) {
	cycle := &WidgetSpec{}
	cycle.Parts = []*WidgetSpec{cycle, cycle}
	twice := runtime.NewScheme()
	twice.AddKnownTypes(schema.GroupVersion{Group: "example.com", Version: "v1"}, &Widget{})
	twice.AddKnownTypes(schema.GroupVersion{Group: "example.com", Version: "v2"}, &Widget{})
	untyped := func(apiVersion, kind string) pulumi.RunFunc {
		return create(&unstructured.Unstructured{Object: map[string]any{"apiVersion": apiVersion, "kind": kind}})
	}
	for want, program := range map[string]pulumi.RunFunc{
		`<nil> "it": the object is nil`:   create(nil),
		`*v1.Pod "it": the object is nil`: create((*k8scorev1.Pod)(nil)),
		`*native_test.Widget "it": the kind is not known; set APIVersion and Kind in the object's TypeMeta, or pass native.WithScheme`: create(&Widget{}),
		`a scheme that has its type`:                          create(&Widget{}, native.WithScheme(runtime.NewScheme()), native.WithScheme(nil)),
		`set the object's TypeMeta to one of them`:            create(&Widget{}, native.WithScheme(twice)),
		`the kind is not known; set the object's apiVersion`:  untyped("", "Widget"),
		`do not have the form group/version and Kind`:         untyped("a/b/c", "Widget"),
		`the Go type is a Pod of v1, but its TypeMeta has`:    create(&k8scorev1.Pod{TypeMeta: k8smetav1.TypeMeta{Kind: "Service"}}),
		`this is not a Kubernetes object`:                     patch("kind: Pod"),
		`a List can hold any kind`:                            list(&k8scorev1.List{}),
		`this is not a list`:                                  list(&k8scorev1.Pod{}),
		`items[0] is a Service`:                               list(&k8scorev1.PodList{Items: []k8scorev1.Pod{{TypeMeta: k8smetav1.TypeMeta{Kind: "Service"}}}}),
		`call native.NewList`:                                 create(&k8scorev1.PodList{Items: []k8scorev1.Pod{{}}}),
		`RoleBinding "it": roleRef: is required`:              create(&k8srbacv1.RoleBinding{}),
		`Widget "it": spec.size: the integer is beyond`:       create(&Widget{TypeMeta: widgetType, Spec: WidgetSpec{Size: 1<<53 + 1}}),
		`Widget "it": spec.parts[0]: the list element is nil`: create(&Widget{TypeMeta: widgetType, Spec: WidgetSpec{Parts: []*WidgetSpec{nil}}}),
		`spec.parts[0].parts[0].parts: holds itself`:          create(&Widget{TypeMeta: widgetType, Spec: *cycle}),
		`spec.raw: the value of type *runtime.RawExtension does not encode`: create(&Widget{
			TypeMeta: widgetType, Spec: WidgetSpec{Raw: &runtime.RawExtension{Raw: []byte("a: b")}},
		}),
	} {
		stack, err := kubetest.TryUp(program)
		if err == nil || !strings.Contains(err.Error(), want) || !regexp.MustCompile(`^resource_test.go:\d+: `).MatchString(err.Error()) {
			t.Errorf("got %v\nwant this file's line, and %s", err, want)
		}
		if len(stack.Resources) > 0 {
			t.Errorf("%s: %v was registered", want, stack.Resources)
		}
	}
}

func TestMistakeHasTheCallersLine(t *testing.T) {
	_, _, line, _ := goruntime.Caller(0)
	_, err := native.New(nil, "it", nil)
	if want := fmt.Sprintf("resource_test.go:%d: ", line+1); err == nil || !strings.HasPrefix(err.Error(), want) {
		t.Errorf("got %v, want it to start with %s", err, want)
	}
}

func TestSecretKeepsItsNameInTheClear(t *testing.T) {
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		secret, err := native.New(ctx, "it", &k8scorev1.Secret{StringData: map[string]string{"k": "v"}})
		if err == nil {
			ctx.Export("name", secret.Metadata.Name())
		}
		return err
	})
	if name := stack.Export(t, "name"); name.Secret || name.Plain == nil {
		t.Errorf("got the name %v", name)
	}
}

func BenchmarkNew(b *testing.B) {
	for _, count := range []int{100, 1000} {
		b.Run(fmt.Sprint("deployments=", count), func(b *testing.B) {
			object := deployment()
			b.ReportAllocs()
			for b.Loop() {
				kubetest.Up(b, func(ctx *pulumi.Context) error {
					for i := range count {
						if _, err := native.New(ctx, fmt.Sprint("web", i), object); err != nil {
							return err
						}
					}
					return nil
				})
			}
		})
	}
}
