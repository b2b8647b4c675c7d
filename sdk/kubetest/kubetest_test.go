package kubetest_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	k8scorev1 "k8s.io/api/core/v1"
	k8smetav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

// A recorder keeps the failures of the code under test.
type recorder struct{ strings.Builder }

func (*recorder) Helper()                             {}
func (r *recorder) Errorf(format string, args ...any) { fmt.Fprintf(r, format, args...) }
func (r *recorder) Fatalf(format string, args ...any) {
	r.Errorf(format, args...)
	runtime.Goexit()
}

func failure(test func(kubetest.T)) string {
	r, done := new(recorder), make(chan struct{})
	go func() {
		defer close(done)
		test(r)
	}()
	<-done
	return r.String()
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// declare makes a program of statements that cannot fail.
func declare(statements func(*pulumi.Context)) pulumi.RunFunc {
	return func(ctx *pulumi.Context) error {
		statements(ctx)
		return nil
	}
}

func named(namespace, name string) *metav1.ObjectMetaArgs {
	return &metav1.ObjectMetaArgs{Namespace: pulumi.String(namespace), Name: pulumi.String(name)}
}

func equal[V any](t *testing.T, what string, got, want V) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func loadBalancer(ctx *pulumi.Context, name string, opts ...pulumi.ResourceOption) *corev1.Service {
	return must(corev1.NewService(ctx, name, &corev1.ServiceArgs{Spec: &corev1.ServiceSpecArgs{
		Type:  pulumi.String("LoadBalancer"),
		Ports: corev1.ServicePortArray{corev1.ServicePortArgs{Name: pulumi.String("http"), Port: pulumi.Int(80)}},
	}}, opts...))
}

func TestRunsAreAlikeAndIgnoreTheEnvironment(t *testing.T) {
	want := kubetest.Get[k8scorev1.Service](t, kubetest.Up(t, shop), "web")
	t.Setenv("PULUMI_DRY_RUN", "true")
	t.Setenv("PULUMI_CONFIG", `{"kubernetes:namespace":"ambient"}`)
	equal(t, "the second run", kubetest.Get[k8scorev1.Service](t, kubetest.Up(t, shop), "web"), want)
}

func TestProjectFile(t *testing.T) {
	root := t.TempDir()
	must(0, os.Mkdir(filepath.Join(root, "infra"), 0o700))
	t.Chdir(filepath.Join(root, "infra"))
	project := "\ufeffname: shop\r\nruntime: go\r\nconfig:\r\n  a: {type: integer, default: 2}\r\n  b: text\r\n  c: text\r\n  d: {type: string}\r\n" +
		"  other:e: {value: {list: [true]}}\r\n"
	must(0, os.WriteFile(filepath.Join(root, "Pulumi.yaml"), []byte(project), 0o600))
	kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		got := []string{ctx.RootDirectory()}
		for _, key := range []string{"shop:a", "shop:b", "shop:c", "shop:d", "other:e"} {
			got = append(got, config.Get(ctx, key))
		}
		equal(t, "the folder and the configuration", got, []string{root, "2", "text", "mine", "", `{"list":[true]}`})
	}), kubetest.Config("c", "mine"))

	must(0, os.WriteFile(filepath.Join(root, "Pulumi.yaml"), []byte("name: ["), 0o600))
	if _, err := kubetest.TryUp(shop); err == nil || !strings.Contains(err.Error(), "Pulumi.yaml") {
		t.Errorf("a broken file gave %v", err)
	}
}

func TestNamespaces(t *testing.T) {
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		other := must(kubernetes.NewProvider(ctx, "other", &kubernetes.ProviderArgs{Namespace: pulumi.String("theirs")}))
		bare := must(kubernetes.NewProvider(ctx, "bare", nil))
		must(corev1.NewConfigMap(ctx, "a", &corev1.ConfigMapArgs{Metadata: named("", "a")}))
		must(corev1.NewConfigMap(ctx, "b", &corev1.ConfigMapArgs{Metadata: named("", "b")}, pulumi.Provider(other)))
		must(corev1.NewConfigMap(ctx, "c", &corev1.ConfigMapArgs{Metadata: named("", "c")}, pulumi.Provider(bare)))
		must(corev1.NewConfigMap(ctx, "d", &corev1.ConfigMapArgs{Metadata: named("own", "d")}, pulumi.Provider(other)))
		must(corev1.NewNamespace(ctx, "e", &corev1.NamespaceArgs{Metadata: named("", "e")}))
		for _, kind := range []string{"Planet", "Moon"} {
			must(apiextensions.NewCustomResource(ctx, kind, &apiextensions.CustomResourceArgs{
				ApiVersion: pulumi.String("example.com/v1"), Kind: pulumi.String(kind), Metadata: named("", "x"),
			}))
		}
	}), kubetest.Config("kubernetes:namespace", "ours"), kubetest.Existing(`
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: planets.example.com}
spec: {group: example.com, scope: Cluster, names: {kind: Planet}}
`))
	var ids []string
	for _, r := range stack.Resources {
		ids = append(ids, r.ID)
	}
	equal(t, "IDs", ids, []string{"ours/a", "theirs/b", "default/c", "own/d", "ours/x", "e", "x", "bare-id", "other-id"})
}

func TestPreviewKeepsUnknownsApart(t *testing.T) {
	stack := kubetest.Preview(t, declare(func(ctx *pulumi.Context) {
		web := loadBalancer(ctx, "web")
		settings := must(corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{
			Data: pulumi.StringMap{"id": web.ID(), "name": web.Metadata.Name().Elem()},
		}))
		ctx.Export("data", settings.Data)
		ctx.Export("read", must(corev1.GetService(ctx, "read", web.ID(), nil)).Spec)
	}))
	settings := stack.Resource(t, "ConfigMap", "settings")
	equal(t, "an unknown input", settings.Input(t, "data.id"), kubetest.Value{Unknown: true})
	equal(t, "an output that is not there yet", settings.Output(t, "immutable"), kubetest.Value{Unknown: true})
	equal(t, "the known part", settings.Input(t, "data").Plain, any(map[string]any{"name": "web-9907a5c8"}))
	equal(t, "exports", []bool{stack.Export(t, "data").Unknown, stack.Export(t, "read").Unknown}, []bool{true, true})
	if yaml := stack.YAML(); !strings.Contains(yaml, "id: '[unknown]'") {
		t.Errorf("got\n%s", yaml)
	}
}

func TestNoAddressWithoutWaiting(t *testing.T) {
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		loadBalancer(ctx, "awaited")
		loadBalancer(ctx, "skipped", kubernetes.SkipAwait())
	}))
	var counts []int
	for _, service := range kubetest.All[k8scorev1.Service](t, stack) {
		counts = append(counts, len(service.Status.LoadBalancer.Ingress))
	}
	equal(t, "addresses", counts, []int{1, 0})
}

func TestPatchMergesIntoTheExistingObject(t *testing.T) {
	existing := &k8scorev1.Service{
		ObjectMeta: k8smetav1.ObjectMeta{Name: "web", Labels: map[string]string{"a": "1"}},
		Spec:       k8scorev1.ServiceSpec{ExternalIPs: []string{"192.0.2.1"}, Ports: []k8scorev1.ServicePort{{Port: 80}, {Name: "b", Port: 81}}},
	}
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		patch := must(corev1.NewServicePatch(ctx, "change", &corev1.ServicePatchArgs{
			Metadata: &metav1.ObjectMetaPatchArgs{Name: pulumi.String("web"), Labels: pulumi.StringMap{"b": pulumi.String("2")}},
			Spec: &corev1.ServiceSpecPatchArgs{
				ExternalIPs: pulumi.ToStringArray([]string{"192.0.2.2"}),
				Ports: corev1.ServicePortPatchArray{
					corev1.ServicePortPatchArgs{Name: pulumi.String("a"), Port: pulumi.Int(80)},
					corev1.ServicePortPatchArgs{Name: pulumi.String("c"), Port: pulumi.Int(82)},
				},
			},
		}))
		must(corev1.GetService(ctx, "after", patch.ID(), nil))
		ctx.Export("exists", corev1.ServiceExists(ctx, pulumi.String("kube-system/dns"), nil))
		ctx.Export("absent", corev1.ServiceExists(ctx, pulumi.String("default/dns"), nil))
	}), kubetest.Existing(existing, []byte(`{"apiVersion":"v1","kind":"Service","metadata":{"name":"dns","namespace":"kube-system"}}`)))

	for _, name := range []string{"change", "after"} {
		got := kubetest.Get[k8scorev1.Service](t, stack, name)
		var ports []string
		for _, port := range got.Spec.Ports {
			ports = append(ports, fmt.Sprint(port.Name, port.Port))
		}
		equal(t, name, fmt.Sprint(got.Labels, got.Spec.ExternalIPs, ports), "map[a:1 b:2] [192.0.2.2] [a80 b81 c82]")
	}
	equal(t, "the program's own Services", len(kubetest.All[k8scorev1.Service](t, stack)), 0)
	equal(t, "Exists", []any{stack.Export(t, "exists").Plain, stack.Export(t, "absent").Plain}, []any{true, false})
}

func TestImportAndReadOfASecret(t *testing.T) {
	existing := kubetest.Existing(k8scorev1.Secret{ObjectMeta: k8smetav1.ObjectMeta{Name: "login"}, StringData: map[string]string{"k": "v"}})
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		ctx.Export("data", must(corev1.GetSecret(ctx, "read", pulumi.ID("login"), nil)).Data)
		must(corev1.NewSecret(ctx, "adopted", nil, pulumi.Import(pulumi.ID("default/login"))))
	}), existing)
	equal(t, "the read", stack.Export(t, "data"), kubetest.Value{Plain: map[string]any{"k": "dg=="}, Secret: true})
	equal(t, "the import", kubetest.Get[k8scorev1.Secret](t, stack, "login").Data, map[string][]byte{"k": []byte("v")})
}

type component struct{ pulumi.ResourceState }

func newComponent(ctx *pulumi.Context, name string, opts ...pulumi.ResourceOption) *component {
	c := new(component)
	return must(c, ctx.RegisterComponentResource("example:index:Group", name, c, opts...))
}

func TestDependsOn(t *testing.T) {
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		configMap := func(name string, opts ...pulumi.ResourceOption) pulumi.Resource {
			return must(corev1.NewConfigMap(ctx, name, nil, opts...))
		}
		after := func(r pulumi.Resource) pulumi.ResourceOption { return pulumi.DependsOn([]pulumi.Resource{r}) }
		group := newComponent(ctx, "group", after(configMap("first")))
		one := configMap("one", pulumi.Parent(group))
		two := configMap("two", pulumi.Parent(group))
		must(internals.UnsafeAwaitOutput(t.Context(), pulumi.All(one.URN(), two.URN()))) // a group learns of its children late
		configMap("after-group", after(group))
		configMap("after-one", after(one))
		configMap("child", pulumi.Parent(configMap("alone")))
	}))
	got := map[string]string{}
	for _, r := range stack.Resources {
		for _, other := range stack.Resources {
			if r.DependsOn(other) && other.Name != "group" {
				got[r.Name] += other.Name + " "
			}
		}
	}
	equal(t, "dependencies", got, map[string]string{
		"group": "first ", "one": "first ", "two": "first ", "after-one": "first one ", "after-group": "first one two ", "child": "alone ",
	})
	group := stack.Resource(t, "Group", "group")
	equal(t, "on the group", []bool{stack.Resource(t, "ConfigMap", "after-group").DependsOn(group), stack.Resource(t, "ConfigMap", "one").DependsOn(group)},
		[]bool{true, false})
}

func TestTransformsRunInTheEnginesOrder(t *testing.T) {
	mark := func(step string) pulumi.ResourceTransform {
		return func(_ context.Context, args *pulumi.ResourceTransformArgs) *pulumi.ResourceTransformResult {
			data, ok := args.Props["data"].(pulumi.Map)
			if !ok {
				return nil
			}
			data["steps"] = data["steps"].(pulumi.String) + pulumi.String(step)
			return &pulumi.ResourceTransformResult{Props: args.Props, Opts: args.Opts}
		}
	}
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		err := ctx.RegisterResourceTransform(mark(" stack"))
		group := newComponent(ctx, "group", pulumi.Transforms([]pulumi.ResourceTransform{mark(" parent")}))
		must(corev1.NewConfigMap(ctx, "it", &corev1.ConfigMapArgs{
			Data: pulumi.StringMap{"steps": pulumi.String("args"), "key": pulumi.ToSecret("k").(pulumi.StringOutput)},
		}, pulumi.Parent(group), pulumi.Transforms([]pulumi.ResourceTransform{mark(" own")})))
		return err
	})
	it := stack.Resource(t, "ConfigMap", "it")
	equal(t, "steps", it.Output(t, "data.steps"), kubetest.Value{Plain: "args own parent stack"})
	equal(t, "a secret", it.Output(t, "data.key"), kubetest.Value{Plain: "k", Secret: true})
}

func TestExportsAndWarnings(t *testing.T) {
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		web := loadBalancer(ctx, "web")
		ctx.Export("mixed", pulumi.Map{"list": pulumi.Array{pulumi.Float64(1.5), pulumi.ToSecret(2)}, "service": web})
		ctx.Export("asset", pulumi.NewFileAsset("values.yaml"))
		return ctx.Log.Warn("careful", nil)
	})
	equal(t, "mixed", stack.Export(t, "mixed"), kubetest.Value{Secret: true, Plain: map[string]any{
		"list": []any{1.5, 2}, "service": stack.Resource(t, "Service", "web").URN,
	}})
	equal(t, "asset", stack.Export(t, "asset").Plain, any(map[string]any{"asset": "values.yaml"}))
	equal(t, "warnings", stack.Warnings, []string{"careful"})
}

func TestRunFailures(t *testing.T) {
	nothing := declare(func(*pulumi.Context) {})
	for want, test := range map[string]struct {
		program pulumi.RunFunc
		option  kubetest.Option
	}{
		`ConfigMap "twin": the program has given this name to two resources`: {program: declare(func(ctx *pulumi.Context) {
			must(corev1.NewConfigMap(ctx, "twin", nil))
			must(corev1.NewConfigMap(ctx, "twin", nil))
		})},
		"metadata.generateName": {program: declare(func(ctx *pulumi.Context) {
			must(corev1.NewConfigMap(ctx, "it", &corev1.ConfigMapArgs{Metadata: &metav1.ObjectMetaArgs{GenerateName: pulumi.String("it-")}}))
		})},
		"a patch needs the metadata.name": {program: declare(func(ctx *pulumi.Context) { must(corev1.NewConfigMapPatch(ctx, "it", nil)) })},
		"the program panicked: Missing required configuration variable 'image'": {program: declare(func(ctx *pulumi.Context) {
			config.Require(ctx, "image")
		})},
		"kubetest_test.go:": {program: declare(func(*pulumi.Context) { _ = (*corev1.Service)(nil).Spec.Type() })},
		"in a callback": {program: declare(func(ctx *pulumi.Context) {
			ctx.Export("x", loadBalancer(ctx, "web").ID().ApplyT(func(pulumi.ID) (string, error) { return "", errors.New("in a callback") }))
		})},
		"the function cloud:index:getZones; mock it with kubetest.OtherProviders": {program: func(ctx *pulumi.Context) error {
			return ctx.Invoke("cloud:index:getZones", nil, new(map[string]any))
		}},
		`a Status was given for Service "wbe"`:               {shop, kubetest.Status("Service", "wbe", map[string]any{})},
		`the Status of Service "web": got string`:            {shop, kubetest.Status("Service", "web", "ready")},
		`Children were given for "nginx"`:                    {nothing, kubetest.Children("nginx")},
		"object 2 of Existing:2: an object needs":            {nothing, kubetest.Existing("", "\nkind: Pod")},
		"object 1 of Existing: an object needs":              {nothing, kubetest.Existing(k8scorev1.Pod{})},
		"object 1 of Existing: got int, want an object or Y": {nothing, kubetest.Existing(7)},
	} {
		opts := []kubetest.Option{kubetest.Config("featherkube:skipChecks", "true"), test.option}
		if got := failure(func(t kubetest.T) { kubetest.Up(t, test.program, opts...) }); !strings.Contains(got, want) {
			t.Errorf("got %q\nwant %s", got, want)
		}
	}
}

func TestLookUpFailures(t *testing.T) {
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		must(corev1.NewConfigMap(ctx, "first", &corev1.ConfigMapArgs{Metadata: named("a", "settings")}))
		must(corev1.NewConfigMap(ctx, "second", &corev1.ConfigMapArgs{Metadata: named("b", "settings")}))
		ctx.Export("url", pulumi.String("x"))
	}))
	first := stack.Resource(t, "ConfigMap", "a/settings")
	equal(t, "by URN", stack.Resource(t, first.Type, first.URN).Name, "first")
	for want, test := range map[string]func(kubetest.T){
		`the stack has no v1.ConfigMap "frist"; did you mean "first"?`: func(t kubetest.T) { kubetest.Get[k8scorev1.ConfigMap](t, stack, "frist") },
		`has no ConfigMap "x"; it has first, second`:                   func(t kubetest.T) { stack.Resource(t, "ConfigMap", "x") },
		"has no v1.Pod at all; it has kubernetes:core/v1:ConfigMap":    func(t kubetest.T) { kubetest.Get[k8scorev1.Pod](t, stack, "first") },
		"give its URN as the name:\n\t" + first.URN:                    func(t kubetest.T) { stack.Resource(t, "ConfigMap", "settings") },
		`no export "uri"; did you mean "url"?`:                         func(t kubetest.T) { stack.Export(t, "uri") },
		`there is nothing at metadata.nmae; did you mean "name"?`:      func(t kubetest.T) { first.Input(t, "metadata.nmae") },
		`the outputs of ConfigMap first: the path "data["`:             func(t kubetest.T) { first.Output(t, "data[") },
		"the value is not a int":                                       func(t kubetest.T) { kubetest.As[int](t, stack.Export(t, "url")) },
		"v1.ConfigMapArgs is not the type of a Kubernetes object":      func(t kubetest.T) { kubetest.All[corev1.ConfigMapArgs](t, stack) },
	} {
		if got := failure(test); !strings.Contains(got, want) {
			t.Errorf("got %q\nwant %s", got, want)
		}
	}
}

// Certificate stands for an operator's type.
type Certificate struct {
	Status struct {
		NotAfter string `json:"notAfter"`
	} `json:"status"`
}

func TestOperatorsTypeAndItsStatus(t *testing.T) {
	stack := kubetest.Up(t, declare(func(ctx *pulumi.Context) {
		must(apiextensions.NewCustomResource(ctx, "tls", &apiextensions.CustomResourceArgs{
			ApiVersion: pulumi.String("example.com/v1"), Kind: pulumi.String("Certificate"),
		}))
	}), kubetest.Status("Certificate", "tls", map[string]any{"notAfter": "2030"}))
	equal(t, "status", kubetest.Get[Certificate](t, stack, "tls").Status.NotAfter, "2030")
}

func services(count int) pulumi.RunFunc {
	return declare(func(ctx *pulumi.Context) {
		for i := range count {
			loadBalancer(ctx, fmt.Sprint("web", i))
		}
	})
}

func TestMadeUpValuesDiffer(t *testing.T) {
	var values []string
	for _, s := range kubetest.All[k8scorev1.Service](t, kubetest.Up(t, services(20))) {
		values = append(values, string(s.UID), s.Spec.ClusterIP, s.Status.LoadBalancer.Ingress[0].IP, fmt.Sprint(s.Spec.Ports[0].NodePort))
	}
	slices.Sort(values)
	equal(t, "distinct values", len(slices.Compact(values)), 80)
}

// BenchmarkTest runs a program, gets each of its objects, and prints them all.
func BenchmarkTest(b *testing.B) {
	for _, count := range []int{100, 1000} {
		b.Run(fmt.Sprint("services=", count), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				stack := kubetest.Up(b, services(count))
				for i := range count {
					kubetest.Get[k8scorev1.Service](b, stack, fmt.Sprint("web", i))
				}
				stack.YAML()
			}
		})
	}
}
