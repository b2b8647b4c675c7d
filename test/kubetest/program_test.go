package kubetest

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/apiextensions"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	helmv3 "github.com/featherkube/kubernetes/helm/v3"
	helmv4 "github.com/featherkube/kubernetes/helm/v4"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	"github.com/featherkube/kubernetes/yaml"
	yamlv2 "github.com/featherkube/kubernetes/yaml/v2"
)

// existing is in both clusters before the program runs.
const existing = `
apiVersion: v1
kind: Service
metadata: {name: theirs, namespace: default, labels: {owner: them}}
spec:
  ports: [{name: http, port: 80}]
---
apiVersion: v1
kind: Secret
metadata: {name: theirs, namespace: default}
stringData: {key: value}
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: planets.example.com}
spec:
  group: example.com
  scope: Cluster
  names: {plural: planets, kind: Planet}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
`

// rendered returns what the chart gives for a release.
func rendered(release string) string {
	return strings.ReplaceAll(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: RELEASE-notes}, data: {text: hello}}
---
{apiVersion: rbac.authorization.k8s.io/v1, kind: Role, metadata: {name: RELEASE-reader}}
`, "RELEASE", release)
}

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// A reading has what a program reads back, by a name for messages.
type reading map[string]pulumi.Output

func (r reading) addMetadata(name string, metadata metav1.ObjectMetaOutput) {
	r[name+" name"], r[name+" namespace"], r[name+" uid"] = metadata.Name(), metadata.Namespace(), metadata.Uid()
	r[name+" labels"], r[name+" annotations"] = metadata.Labels(), metadata.Annotations()
}

func (r reading) addService(name string, s *corev1.Service) {
	r.addMetadata(name, s.Metadata)
	r[name+" ID"], r[name+" type"], r[name+" ports"], r[name+" status"] = s.ID(), s.Spec.Type(), s.Spec.Ports(), s.Status
	r[name+" cluster IP"], r[name+" cluster IPs"] = s.Spec.ClusterIP(), s.Spec.ClusterIPs()
}

func (r reading) addSecret(name string, s *corev1.Secret) {
	r.addMetadata(name, s.Metadata)
	r[name+" data"], r[name+" stringData"], r[name+" type"] = s.Data, s.StringData, s.Type
}

func (r reading) declareObjects(ctx *pulumi.Context) {
	namespace := must(corev1.NewNamespace(ctx, "fresh", nil))
	r.addMetadata("namespace", namespace.Metadata)
	r["namespace status"] = namespace.Status

	ports := corev1.ServicePortArray{corev1.ServicePortArgs{Port: pulumi.Int(80)}}
	for name, spec := range map[string]corev1.ServiceSpecArgs{
		"plain":    {Ports: ports},
		"headless": {Ports: ports, ClusterIP: pulumi.String("None")},
		"nodes":    {Ports: ports, Type: pulumi.String("NodePort")},
		"balanced": {Ports: ports, Type: pulumi.String("LoadBalancer")},
		"external": {Type: pulumi.String("ExternalName"), ExternalName: pulumi.String("example.com")},
	} {
		r.addService(name, must(corev1.NewService(ctx, name, &corev1.ServiceArgs{Spec: spec})))
	}
	inFresh := &metav1.ObjectMetaArgs{Namespace: namespace.Metadata.Name()}
	r.addService("not awaited", must(corev1.NewService(ctx, "hasty", &corev1.ServiceArgs{
		Metadata: inFresh, Spec: corev1.ServiceSpecArgs{Ports: ports, Type: pulumi.String("LoadBalancer")},
	}, kubernetes.SkipAwait())))

	ingress := must(networkingv1.NewIngress(ctx, "web", &networkingv1.IngressArgs{Spec: networkingv1.IngressSpecArgs{
		Rules: networkingv1.IngressRuleArray{networkingv1.IngressRuleArgs{Host: pulumi.String("example.com")}},
	}}))
	r["ingress status"] = ingress.Status

	secret := must(corev1.NewSecret(ctx, "login", &corev1.SecretArgs{
		Data: pulumi.StringMap{"a": pulumi.String("YQ==")}, StringData: pulumi.StringMap{"b": pulumi.String("b")},
	}))
	r.addSecret("secret", secret)
	settings := must(corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{
		Data: pulumi.StringMap{"id": namespace.ID()}, BinaryData: secret.Data,
	}))
	r.addMetadata("late", settings.Metadata)
	r["late data"], r["late secret"] = settings.Data, settings.BinaryData

	planet := must(apiextensions.NewCustomResource(ctx, "mars", &apiextensions.CustomResourceArgs{
		ApiVersion: pulumi.String("example.com/v1"), Kind: pulumi.String("Planet"),
	}))
	r.addMetadata("custom", planet.Metadata.Elem())
}

func (r reading) declareReads(ctx *pulumi.Context) {
	r.addSecret("read secret", must(corev1.GetSecret(ctx, "theirs", pulumi.ID("theirs"), nil)))
	patch := must(corev1.NewServicePatch(ctx, "more", &corev1.ServicePatchArgs{
		Metadata: metav1.ObjectMetaPatchArgs{Namespace: pulumi.String("default"), Name: pulumi.String("theirs"), Labels: pulumi.StringMap{"and": pulumi.String("us")}},
		Spec:     corev1.ServiceSpecPatchArgs{Ports: corev1.ServicePortPatchArray{corev1.ServicePortPatchArgs{Name: pulumi.String("https"), Port: pulumi.Int(443)}}},
	}))
	r["patch labels"], r["patch ports"] = patch.Metadata.Labels(), patch.Spec.Ports()
	r.addService("read service", must(corev1.GetService(ctx, "patched", patch.ID(), nil)))
}

func (r reading) declareComponents(ctx *pulumi.Context, dir string) {
	chart := pulumi.String(dir + "/chart")
	release := must(helmv3.NewRelease(ctx, "release", &helmv3.ReleaseArgs{Chart: chart, Name: pulumi.String("one")}))
	r["release ID"], r["release namespace"], r["release version"] = release.ID(), release.Namespace, release.Version
	r["release status"], r["release objects"] = release.Status, release.ResourceNames
	r["release child"] = kubernetes.ChildOutput[corev1.ConfigMapOutput](release, "one-notes").Data()
	r["release automatic name"] = must(helmv3.NewRelease(ctx, "unnamed", &helmv3.ReleaseArgs{Chart: chart})).Name

	file := must(yamlv2.NewConfigFile(ctx, "file", &yamlv2.ConfigFileArgs{File: pulumi.String(dir + "/objects.yaml")}))
	r.addService("file's service", must(kubernetes.Child[*corev1.Service](file, "from-file")))
	r.addSecret("file's secret", must(kubernetes.Child[*corev1.Secret](file, "from-list")))

	configMap := func(name string) string {
		return "{apiVersion: v1, kind: ConfigMap, metadata: {name: " + name + "}, data: {a: b}}"
	}
	for name, parent := range map[string]kubernetes.Parent{
		"two-notes":   must(helmv4.NewChart(ctx, "two", &helmv4.ChartArgs{Chart: chart})),
		"three-notes": must(helmv3.NewChart(ctx, "three", helmv3.ChartArgs{Path: chart})),
		"older":       must(yaml.NewConfigGroup(ctx, "older", &yaml.ConfigGroupArgs{YAML: []string{"---\n" + configMap("older")}})),
		"text": must(yamlv2.NewConfigGroup(ctx, "group", &yamlv2.ConfigGroupArgs{
			Yaml: pulumi.String("---\n" + configMap("text")), ResourcePrefix: pulumi.String(""), SkipAwait: pulumi.Bool(true),
			Objs: pulumi.Array{pulumi.Map{"apiVersion": pulumi.String("v1"), "kind": pulumi.String("ServiceAccount"), "metadata": pulumi.Map{"name": pulumi.String("obj")}}},
		})),
	} {
		child := must(kubernetes.Child[*corev1.ConfigMap](parent, name))
		r.addMetadata(name, child.Metadata)
		r[name+" data"] = child.Data
	}
}
