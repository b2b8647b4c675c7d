package kubetest_test

import (
	"errors"
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/config"
	k8scorev1 "k8s.io/api/core/v1"

	"github.com/featherkube/kubernetes"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

// t stands for a test's *testing.T in the examples.
var t printer

type printer struct{}

func (printer) Helper()                           {}
func (printer) Errorf(format string, args ...any) { fmt.Printf(format+"\n", args...) }
func (printer) Fatalf(format string, args ...any) { panic(fmt.Sprintf(format, args...)) }

// shop is the program under test: a Namespace, and in it a Secret and a Service.
func shop(ctx *pulumi.Context) error {
	namespace, err := corev1.NewNamespace(ctx, "shop", nil)
	if err != nil {
		return err
	}
	metadata := &metav1.ObjectMetaArgs{Namespace: namespace.Metadata.Name()}
	login, err := corev1.NewSecret(ctx, "login", &corev1.SecretArgs{
		Metadata:   metadata,
		StringData: pulumi.StringMap{"password": pulumi.String("hunter2")},
	})
	if err != nil {
		return err
	}
	web, err := corev1.NewService(ctx, "web", &corev1.ServiceArgs{
		Metadata: metadata,
		Spec: &corev1.ServiceSpecArgs{
			Type:  pulumi.String("LoadBalancer"),
			Ports: corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80)}},
		},
	})
	if err != nil {
		return err
	}
	ctx.Export("address", kubernetes.Address(web))
	ctx.Export("login", login.Data)
	ctx.Export("ports", web.Spec.Ports())
	return nil
}

func ExampleUp() {
	stack := kubetest.Up(t, shop)
	for _, r := range stack.Resources {
		fmt.Println(r.Type, r.ID)
	}
	// Output:
	// kubernetes:core/v1:Namespace shop-65b154a5
	// kubernetes:core/v1:Secret shop-65b154a5/login-261ba8a1
	// kubernetes:core/v1:Service shop-65b154a5/web-9907a5c8
}

func ExamplePreview() {
	stack := kubetest.Preview(t, shop)
	fmt.Println(stack.Export(t, "address"))
	// Output: [unknown]
}

// needsPort fails unless the stack has a port.
func needsPort(ctx *pulumi.Context) error {
	port, err := config.TryInt(ctx, "port")
	ctx.Export("port", pulumi.Int(port))
	return err
}

func ExampleTryUp() {
	_, err := kubetest.TryUp(needsPort)
	fmt.Println(errors.Is(err, config.ErrMissingVar))
	// Output: true
}

func ExampleTryPreview() {
	_, err := kubetest.TryPreview(func(ctx *pulumi.Context) error {
		_, err := corev1.GetService(ctx, "dns", pulumi.ID("kube-system/kube-dns"), nil)
		return err
	})
	fmt.Println(err)
	// Output: waiting for RPCs: Service "dns": the cluster has no Service kube-system/kube-dns; put it there with kubetest.Existing
}

func ExampleGet() {
	stack := kubetest.Up(t, shop)

	web := kubetest.Get[k8scorev1.Service](t, stack, "web")
	fmt.Println(web.Name, web.Spec.ClusterIP)

	// The bindings' own structs serve too, in a module that does not use k8s.io/api.
	login := kubetest.Get[corev1.SecretType](t, stack, "login")
	fmt.Println(login.Data)
	// Output:
	// web-9907a5c8 10.100.5.224
	// map[password:aHVudGVyMg==]
}

func ExampleAll() {
	stack := kubetest.Up(t, shop)
	for _, service := range kubetest.All[k8scorev1.Service](t, stack) {
		fmt.Println(service.Name, service.Spec.Type)
	}
	// Output: web-9907a5c8 LoadBalancer
}

func ExampleAs() {
	stack := kubetest.Up(t, shop)
	ports := kubetest.As[[]k8scorev1.ServicePort](t, stack.Export(t, "ports"))
	fmt.Println(ports[0].Port, ports[0].Protocol)
	// Output: 80 TCP
}

func ExampleStack_Export() {
	login := kubetest.Up(t, shop).Export(t, "login")
	fmt.Println(login.Secret, login.Plain)
	// Output: true map[password:aHVudGVyMg==]
}

func ExampleValue_String() {
	stack := kubetest.Up(t, shop)
	fmt.Println(stack.Export(t, "address").String(), stack.Export(t, "login").String())
	// Output: 198.18.62.136 [secret]
}

func ExampleStack_Resource() {
	web := kubetest.Up(t, shop).Resource(t, "Service", "web")
	fmt.Println(web.URN)
	fmt.Println(web.Dependencies, web.Request.GetProtect())
	// Output:
	// urn:pulumi:test::project::kubernetes:core/v1:Service::web
	// [Namespace shop] false
}

func ExampleResource_String() {
	fmt.Println(kubetest.Up(t, shop).Resources[0].String())
	// Output: Namespace shop
}

func ExampleResource_Input() {
	login := kubetest.Up(t, shop).Resource(t, "Secret", "login")
	password := login.Input(t, "stringData.password")
	fmt.Println(password.Plain, password.Secret)
	// Output: hunter2 true
}

func ExampleResource_Output() {
	web := kubetest.Up(t, shop).Resource(t, "Service", "web")
	fmt.Println(web.Output(t, "spec.ports[0].targetPort").Plain == 80)
	// Output: true
}

func ExampleResource_DependsOn() {
	stack := kubetest.Up(t, shop)
	web := stack.Resource(t, "Service", "web")
	fmt.Println(web.DependsOn(stack.Resource(t, "Namespace", "shop")))
	fmt.Println(web.DependsOn(stack.Resource(t, "Secret", "login")))
	// Output:
	// true
	// false
}

func ExampleStack_YAML() {
	fmt.Print(kubetest.Up(t, shop).YAML())
	// Output:
	// apiVersion: v1
	// kind: Namespace
	// metadata:
	//   name: shop-65b154a5
	// ---
	// apiVersion: v1
	// kind: Secret
	// metadata:
	//   name: login-261ba8a1
	//   namespace: shop-65b154a5
	// stringData:
	//   password: '[secret]'
	// ---
	// apiVersion: v1
	// kind: Service
	// metadata:
	//   name: web-9907a5c8
	//   namespace: shop-65b154a5
	// spec:
	//   ports:
	//   - port: 80
	//   type: LoadBalancer
}

func ExampleStack_Golden() {
	stack := kubetest.Up(t, shop)
	stack.Golden(t, "testdata/shop.yaml")
	fmt.Println("no differences were reported")
	// Output: no differences were reported
}

func ExampleConfig() {
	stack := kubetest.Up(t, needsPort, kubetest.Config("port", "8080"))
	fmt.Println(stack.Export(t, "port"))
	// Output: 8080
}

func ExampleSecretConfig() {
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		ctx.Export("token", config.RequireSecret(ctx, "token"))
		ctx.Export("marked", pulumi.Bool(ctx.IsConfigSecret("project:token")))
		return nil
	}, kubetest.SecretConfig("token", "s3cr3t"))
	fmt.Println(stack.Export(t, "token"), stack.Export(t, "marked"))
	// Output: [secret] true
}

func host(ctx *pulumi.Context) error {
	ctx.Export("host", pulumi.Sprintf("%s.%s.example.com", ctx.Project(), ctx.Stack()))
	return nil
}

func ExampleProjectName() {
	fmt.Println(kubetest.Up(t, host, kubetest.ProjectName("shop")).Export(t, "host"))
	// Output: shop.test.example.com
}

func ExampleStackName() {
	fmt.Println(kubetest.Up(t, host, kubetest.StackName("staging")).Export(t, "host"))
	// Output: project.staging.example.com
}

func ExampleOptions() {
	staging := kubetest.Options(kubetest.StackName("staging"), kubetest.Config("port", "80"))
	fmt.Println(kubetest.Up(t, needsPort, staging).Export(t, "port"))
	fmt.Println(kubetest.Up(t, needsPort, staging, kubetest.Config("port", "8080")).Export(t, "port"))
	// Output:
	// 80
	// 8080
}

func ExampleChildren() {
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		chart, err := helmv4.NewChart(ctx, "cache", &helmv4.ChartArgs{Chart: pulumi.String("oci://example.com/cache")})
		if err != nil {
			return err
		}
		ctx.Export("ip", kubernetes.ChildOutput[corev1.ServiceOutput](chart, "cache-primary").Spec().ClusterIP())
		return nil
	}, kubetest.Children("cache", `
apiVersion: v1
kind: Service
metadata: {name: cache-primary}
`))
	fmt.Println(stack.Resources, stack.Export(t, "ip"))
	// Output: [Chart cache Service cache:default/cache-primary] 10.98.26.183
}

func ExampleExisting() {
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		dns, err := corev1.GetService(ctx, "dns", pulumi.ID("kube-system/kube-dns"), nil)
		if err != nil {
			return err
		}
		ctx.Export("dns", dns.Spec.ClusterIP())
		return nil
	}, kubetest.Existing(`
apiVersion: v1
kind: Service
metadata: {name: kube-dns, namespace: kube-system}
spec: {clusterIP: 10.96.0.10}
`))
	fmt.Println(stack.Export(t, "dns"))
	// Output: 10.96.0.10
}

func ExampleStatus() {
	stack := kubetest.Up(t, shop, kubetest.Status("Service", "web", k8scorev1.ServiceStatus{
		LoadBalancer: k8scorev1.LoadBalancerStatus{Ingress: []k8scorev1.LoadBalancerIngress{{Hostname: "lb.example.com"}}},
	}))
	fmt.Println(stack.Export(t, "address"))
	// Output: lb.example.com
}

// cloud mocks another provider, which gives each resource an endpoint.
type cloud struct{}

func (cloud) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return "id-1", resource.NewPropertyMapFromMap(map[string]any{"endpoint": args.Name + ".example.com"}), nil
}

func (cloud) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }

func ExampleOtherProviders() {
	stack := kubetest.Up(t, func(ctx *pulumi.Context) error {
		var database struct {
			pulumi.CustomResourceState
			Endpoint pulumi.StringOutput `pulumi:"endpoint"`
		}
		if err := ctx.RegisterResource("cloud:sql:Database", "orders", nil, &database); err != nil {
			return err
		}
		_, err := corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{Data: pulumi.StringMap{"host": database.Endpoint}})
		return err
	}, kubetest.OtherProviders(cloud{}))
	fmt.Println(kubetest.Get[k8scorev1.ConfigMap](t, stack, "settings").Data)
	// Output: map[host:orders.example.com]
}
