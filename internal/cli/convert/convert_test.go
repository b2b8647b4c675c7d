package convert

import (
	"bytes"
	"flag"
	"fmt"
	"go/format"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/featherkube/kubernetes/internal/gen/crd"
	"github.com/featherkube/kubernetes/internal/manifest"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func try(text string, opts Options) (*Result, error) {
	objects, err := manifest.Parse("in.yaml", []byte(text))
	if err != nil {
		return nil, err
	}
	return Convert(objects, opts)
}

// convert also checks that the source parses, and that gofmt would leave it alone.
func convert(t *testing.T, text string, opts Options) *Result {
	t.Helper()
	result, err := try(text, opts)
	if err != nil {
		t.Fatal(err)
	}
	wantFormatted(t, result.Source)
	return result
}

func wantFormatted(t *testing.T, source []byte) {
	t.Helper()
	formatted, err := format.Source(source)
	if err != nil {
		t.Fatalf("%v:\n%s", err, source)
	}
	if !bytes.Equal(source, formatted) {
		t.Fatalf("gofmt would change the source:\n%s", cmp.Diff(string(source), string(formatted)))
	}
}

func shop(t testing.TB) string {
	t.Helper()
	text, err := os.ReadFile("testdata/shop.yaml")
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// withCRDs returns the options that type the custom resources of the CRDs in text.
func withCRDs(t *testing.T, text string) Options {
	t.Helper()
	objects, err := manifest.Parse("crds.yaml", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	packages, err := crd.Read(objects, crd.Options{Root: "example.com/infra/crds"})
	if err != nil {
		t.Fatal(err)
	}
	return Options{Custom: packages}
}

// The same input is compiled and deployed in test/convert.
func TestGolden(t *testing.T) {
	function := withCRDs(t, shop(t))
	function.Package, function.Func, function.Import = "shop", "Adopt", true
	gadget, _, _ := strings.Cut(shop(t), "---")
	for file, got := range map[string][]byte{
		"testdata/program.golden":  convert(t, shop(t), Options{}).Source,
		"testdata/function.golden": convert(t, gadget, function).Source,
	} {
		if *update {
			if err := os.WriteFile(file, got, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		want, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Errorf("%s (-want +got; -update rewrites it):\n%s", file, diff)
		}
	}
}

func TestHowAFileIsSavedMakesNoDifference(t *testing.T) {
	saved := "\ufeff---\n# nothing\n---\n" + strings.ReplaceAll(shop(t), "\n", "\r\n") + "---\n"
	if diff := cmp.Diff(convert(t, shop(t), Options{}).Source, convert(t, saved, Options{}).Source); diff != "" {
		t.Error(diff)
	}
}

// yamlDoc returns a document. The rest of its flow map starts inside the metadata.
func yamlDoc(apiVersion, kind, rest string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {%s}\n---\n", apiVersion, kind, rest)
}

func definition(group, kind, scope string) string {
	return yamlDoc("apiextensions.k8s.io/v1", "CustomResourceDefinition", fmt.Sprintf(
		"name: %s}, spec: {group: %[1]s, scope: %[3]s, names: {kind: %[2]s}, versions: [{name: v1}]}", group, kind, scope))
}

func TestSource(t *testing.T) {
	twoNetworkings := definition("networking.istio.io", "Gateway", "Namespaced") + definition("networking.gke.io", "Gateway", "Namespaced")
	for name, c := range map[string]struct {
		in   string
		opts Options
		want []string // in this order
	}{
		"names that Go has taken": {
			in: yamlDoc("v1", "Namespace", "name: func}") + yamlDoc("v1", "Namespace", "name: 1st}") + yamlDoc("v1", "Namespace", "name: a-b}") +
				yamlDoc("v1", "Namespace", "name: a--b}") + yamlDoc("v1", "Namespace", "name: unused}") + yamlDoc("v1", "Pod", "name: a, namespace: func}") +
				yamlDoc("v1", "Pod", "name: b, namespace: 1st}") + yamlDoc("v1", "Pod", "name: c, namespace: a-b}") + yamlDoc("v1", "Pod", "name: d, namespace: a--b}"),
			want: []string{"funcNamespace, err :=", "namespace1st, err :=", "abNamespace, err :=", "abNamespace2, err :=", `_, err = corev1.NewNamespace(ctx, "unused"`},
		},
		"one name, several objects": {
			in: yamlDoc("v1", "Pod", "name: web, namespace: a}") + yamlDoc("v1", "Pod", "name: web, namespace: b}") + yamlDoc("v1", "Pod", "name: a-web}") +
				yamlDoc("v1", "Service", "name: web, namespace: a}") + yamlDoc("v1", "Pod", "generateName: job-}") + yamlDoc("v1", "Pod", "generateName: job-}"),
			want: []string{`Pod(ctx, "a-web-2"`, `Pod(ctx, "b-web"`, `Pod(ctx, "a-web"`, `Service(ctx, "web"`, `Pod(ctx, "job"`, `Pod(ctx, "job-2"`},
		},
		"kinds that alias each other": {
			in:   yamlDoc("apps/v1", "Deployment", "name: web}") + yamlDoc("extensions/v1beta1", "Deployment", "name: web}"),
			want: []string{`appsv1.NewDeployment(ctx, "web"`, `extensionsv1beta1.NewDeployment(ctx, "web-2"`},
		},
		"import IDs": {
			in: yamlDoc("v1", "Pod", "name: a, namespace: ns}") + yamlDoc("v1", "Node", "name: b, namespace: ns}") +
				definition("example.com", "Zone", "Cluster") + yamlDoc("example.com/v1", "Zone", "name: c, namespace: ns}"),
			opts: Options{Import: true},
			want: []string{`pulumi.ID("ns/a")`, `pulumi.ID("b")`, `DependsOn([]pulumi.Resource{zoneCRD}), pulumi.Import(pulumi.ID("c"))`},
		},
		"packages of one name": {
			in:   yamlDoc("networking.istio.io/v1", "Gateway", "name: a}") + yamlDoc("networking.gke.io/v1", "Gateway", "name: b}") + yamlDoc("networking.k8s.io/v1", "Ingress", "name: c}"),
			opts: withCRDs(t, twoNetworkings),
			want: []string{"istionetworkingv1.NewGateway", "gkenetworkingv1.NewGateway", " networkingv1.NewIngress"},
		},
		"a kind near one that has a type": {
			in:   yamlDoc("a.b/v1", "TCPRoute", "name: a}"),
			opts: withCRDs(t, definition("a.b", "TLSRoute", "Namespaced")),
			want: []string{"apiextensions.NewCustomResource"},
		},
		"a field that the types lack": {
			in:   yamlDoc("networking.k8s.io/v1beta1", "IngressClass", "name: a}, spec: {parameters: {scope: Cluster}}"),
			want: []string{"meta/v1\"\n\t\"github.com/pulumi", "apiextensions.NewCustomResource", `"scope": "Cluster"`},
		},
		"a CRD vouches for an odd kind": {
			in:   definition("networking.k8s.io", "Ingres", "Cluster") + yamlDoc("networking.k8s.io/v1", "Ingres", "name: a}"),
			want: []string{"apiextensions.NewCustomResource"},
		},
		"an enum's unknown value, and an untyped constant": {
			in:   yamlDoc("v1", "Service", "name: a}, spec: {type: Novel}") + yamlDoc("autoscaling/v2", "HorizontalPodAutoscaler", "name: a}, spec: {metrics: [{resource: {name: cpu}}]}"),
			want: []string{`Type: pulumi.String("Novel")`, "Name: pulumi.String(corev1.ResourceCPU)"},
		},
	} {
		t.Run(name, func(t *testing.T) {
			source := string(convert(t, c.in, c.opts).Source)
			rest := source
			for _, want := range c.want {
				var found bool
				if _, rest, found = strings.Cut(rest, want); !found {
					t.Fatalf("%s is missing or out of order:\n%s", want, source)
				}
			}
		})
	}
}

func TestSecrets(t *testing.T) {
	const copied = `annotations: {kubectl.kubernetes.io/last-applied-configuration: hunter2}`
	in := yamlDoc("v1", "Secret", "name: db, "+copied+"}, data: {a.b: hunter2, a_b: hunter2}, stringData: {a.b: hunter2}") +
		"{apiVersion: v1, kind: SecretList, items: [{metadata: {name: listed}, stringData: {key: hunter2}}]}\n---\n" +
		yamlDoc("example.com/v1", "Template", "name: outer}, objects: [{apiVersion: v1, kind: Secret, metadata: {"+copied+"}, stringData: {key: hunter2}}]")
	result := convert(t, in, Options{})
	if bytes.Contains(result.Source, []byte("hunter2")) {
		t.Errorf("the source has a secret:\n%s", result.Source)
	}
	var got []string
	for _, s := range result.Secrets {
		got = append(got, fmt.Sprint(s.Key, " ", s.Pos, " ", s.Path))
	}
	if diff := cmp.Diff([]string{
		`db-a-b-base64 in.yaml:1 data["a.b"]`,
		`db-a-b-base64-2 in.yaml:1 data.a_b`,
		`db-a-b in.yaml:1 stringData["a.b"]`,
		`listed-key in.yaml:3 stringData.key`,
		`outer-kubectl-kubernetes-io-last-applied-configuration in.yaml:5 objects[0].metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"]`,
		`outer-key in.yaml:5 objects[0].stringData.key`,
	}, got); diff != "" {
		t.Error(diff)
	}

	inline := convert(t, in, Options{InlineSecrets: true})
	if n := bytes.Count(inline.Source, []byte("hunter2")); n != len(got) || len(inline.Secrets) > 0 || bytes.Contains(inline.Source, []byte("cfg")) {
		t.Errorf("want %d values in the source and no configuration:\n%s", len(got), inline.Source)
	}
}

func TestSecretThatIsATemplateIsNoted(t *testing.T) {
	result := convert(t, yamlDoc("v1", "Secret", `name: db}, stringData: {key: "hunter2{{ .Values.key }}"}`), Options{})
	want := []string{"in.yaml:1: stringData.key looks like part of an unrendered Helm template; it is kept as text"}
	if diff := cmp.Diff(want, result.Notes); diff != "" || bytes.Contains(result.Source, []byte("hunter2")) {
		t.Errorf("%s\n%s", diff, result.Source)
	}
}

func TestNestedSecretHoldsOnlyStrings(t *testing.T) {
	for value, kind := range map[string]string{"yes": "a boolean", "1234": "an integer", "1.5": "a number"} {
		_, err := try(yamlDoc("a.b/v1", "A", "name: a}, spec: {apiVersion: v1, kind: Secret, stringData: {key: "+value+"}}"), Options{})
		if want := "in.yaml:1: spec.stringData.key must be a string, not " + kind; fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestWhatIsLeftOutIsNoted(t *testing.T) {
	result := convert(t, `apiVersion: v1
kind: Service
metadata:
  name: web
  uid: abc
  creationTimestamp: null
  managedFields: [{manager: kubectl}]
  ownerReferences: [{kind: Shop, name: main}]
  annotations: {kubectl.kubernetes.io/last-applied-configuration: "{}"}
  labels: {blank: }
spec: {clusterIP: 10.0.0.1, ports: null, externalName: "{{ .Values.host }}"}
status: {loadBalancer: {}}
---
{apiVersion: v1, kind: Service, metadata: {name: web}}
`, Options{})
	if diff := cmp.Diff([]string{
		`Left out, since the cluster sets them: metadata.uid, metadata.managedFields, metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"], status`,
		"in.yaml:14: this Service has the name of the one at in.yaml:1, so the two resources would fight over one object",
		`in.yaml:1: this Service belongs to the "Shop" named "main", which probably made it; consider leaving it out`,
		"in.yaml:11: spec.clusterIP is kept, but the cluster may have chosen it; remove it to make a new Service, or pass --import",
		"in.yaml:10: metadata.labels.blank is null, which Pulumi cannot send; it is left out",
		"in.yaml:11: spec.externalName looks like part of an unrendered Helm template; it is kept as text",
	}, result.Notes); diff != "" {
		t.Error(diff)
	}
	for _, field := range []string{"Uid", "ManagedFields", "Annotations", "Status", "CreationTimestamp", "Ports"} {
		if bytes.Contains(result.Source, []byte(field)) {
			t.Errorf("the source has %s:\n%s", field, result.Source)
		}
	}
}

func TestErrors(t *testing.T) {
	pod := func(spec string) string { return yamlDoc("v1", "Pod", "name: a}, spec: {"+spec+"}") }
	schema := func(s string) string {
		return yamlDoc("apiextensions.k8s.io/v1", "CustomResourceDefinition", "name: a}, spec: {versions: [{schema: {openAPIV3Schema: "+s+"}}]}")
	}
	const inSchema = "spec.versions[0].schema.openAPIV3Schema"
	typed := withCRDs(t, shop(t))
	for in, want := range map[string]string{
		pod("containers: [{imagee: x}]"):       `spec.containers[0].imagee is an unknown field; did you mean "image"?`,
		pod("image: x"):                        "spec.image is an unknown field; it is known inside containers, so check the indentation",
		pod("containers: [{volumes: []}]"):     "spec.containers[0].volumes is an unknown field; it is known one level further out, so check the indentation",
		pod("os: {flavour: x}"):                "spec.os.flavour is an unknown field; the fields here are name",
		pod("hostname: yes"):                   `spec.hostname must be a string, not a boolean; write it in quotes, as "yes"`,
		pod(`priority: "1"`):                   "spec.priority must be an integer, not a string",
		pod("priority: 1.5"):                   "spec.priority must be an integer, not a number",
		pod("priority: 4294967298"):            "spec.priority does not fit in 32 bits",
		pod("containers: {name: a}"):           "spec.containers must be a list, not a map",
		pod("containers: [null]"):              "spec.containers[0] must be a map, not null",
		pod("containers: [{args: [a, 1]}]"):    `spec.containers[0].args[1] must be a string, not an integer; write it in quotes, as "1"`,
		pod("hostname: a, hostname: b"):        `the key "hostname" is given twice; the first is on line 1`,
		pod(`priority: "{{ .Values.p }}"`):     "spec.priority " + renderFirst,
		schema("{items: {typ: string}}"):       inSchema + `.items.typ is an unknown field; did you mean "type"?`,
		schema("{x_kubernetes-map-type: a}"):   inSchema + `.x_kubernetes-map-type is an unknown field; did you mean "x-kubernetes-map-type"?`,
		yamlDoc("v1", "Pod", "name: 1}"):       `metadata.name must be a string, not an integer; write it in quotes, as "1"`,
		yamlDoc("v1", "Pod", "nme: a}"):        `this object has no name; is "nme" meant to be "name"?`,
		yamlDoc("v1", "Pods", "name: a}"):      `v1 has no kind "Pods" that a stack can manage; did you mean "Pod"?`,
		yamlDoc("core/v1", "Pod", "name: a}"):  `"core/v1" is not an apiVersion of Pod; it has v1`,
		yamlDoc("batch/v2", "Job", "name: a}"): `"batch/v2" is not an apiVersion of Job; it has batch/v1`,
		yamlDoc("app/v1", "Thing", "name: a}"): `"app/v1" is neither a built-in apiVersion nor one such as example.com/v1; did you mean "apps/v1"?`,
		yamlDoc("a.b/v1", `"A B"`, "name: a}"): `"A B" cannot be a kind, which is made of letters, digits and hyphens`,
		yamlDoc("a.b/v1", "zone", "name: a}") + definition("a.b", "Zone", "Cluster"): `the CRD at in.yaml:3 spells this kind "Zone", of the group "a.b"`,
		yamlDoc("example.com/v1", "HttpGadget", "name: a}"):                          `example.com/v1 has no kind "HttpGadget" that a stack can manage; did you mean "HTTPGadget"?`,
		"{apiVersion: v1, kind: Pod}":                                                "this object has no metadata with a name",
		"{apiversion: v1, kind: Pod}":                                                `this object has no apiVersion; is "apiversion" meant to be "apiVersion"?`,
		yamlDoc("v1", "Pod", `name: "{{ .Release.Name }}"}`):                         "metadata.name " + renderFirst,
		yamlDoc("v1", "Secret", "name: a}, stringData: {pin: 1234}"):                 "stringData.pin must be a string, not an integer",
		yamlDoc("v1", "Service", "name: a}, spec: {ports: [{targetPort: []}]}"):      "spec.ports[0].targetPort must be an integer or a string, not a list",
		yamlDoc("a.b/v1", "A", "name: a}, spec: {big: 9007199254740993}"):            "spec.big is beyond ±2^53, so Pulumi would round it",
		yamlDoc("example.com/v1", "HTTPGadget", "name: a}, spec: {color: Red}"):      `spec.color is an unknown field; did you mean "colour"?`,
		yamlDoc("example.com/v2", "HTTPGadget", "name: a}"):                          `"example.com/v2" is not an apiVersion of HTTPGadget; it has example.com/v1`,
		"{apiVersion: kustomize.config.k8s.io/v1beta1, kind: Kustomization}":         `this is a file for Kustomize, not for a cluster; render it with "kubectl kustomize" and pass the result`,
	} {
		if _, err := try(in, typed); err == nil || !strings.Contains(err.Error()+"\n", "in.yaml:1: "+want+"\n") {
			t.Errorf("%s\ngot  %v\nwant %s", in, err, want)
		}
	}
}

func TestAFaultIsReportedOnce(t *testing.T) {
	_, err := try(yamlDoc("v1", "PersistentVolumeClaim", "name: a, labls: {}}, spec: {resources: {claims: []}}"), Options{})
	if want := `in.yaml:1: metadata.labls is an unknown field; did you mean "labels"?`; fmt.Sprint(err) != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestErrorsArriveTogetherUpToALimit(t *testing.T) {
	_, err := try(strings.Repeat(yamlDoc("v1", "Pod", "name: a}, spek: {}"), 2*maxErrors), Options{})
	lines := strings.Split(fmt.Sprint(err), "\n")
	if len(lines) != maxErrors+1 || !strings.HasPrefix(lines[1], "in.yaml:3: spek") || !strings.Contains(lines[maxErrors], "more faults") {
		t.Errorf("got %v", err)
	}
}

func FuzzConvert(f *testing.F) {
	for document := range strings.SplitSeq(shop(f), "---\n") {
		f.Add(document)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if result, err := try(text, Options{}); err == nil {
			wantFormatted(t, result.Source)
		}
	})
}

// BenchmarkConvert reads and converts copies of the sample's six objects, a CRD among them.
func BenchmarkConvert(b *testing.B) {
	for _, objects := range []int{1_000, 10_000} {
		var text strings.Builder
		for i := range (objects + 5) / 6 {
			text.WriteString(strings.ReplaceAll(shop(b), "shop", fmt.Sprint("shop-", i)) + "---\n")
		}
		b.Run(fmt.Sprint(objects), func(b *testing.B) {
			for b.Loop() {
				if _, err := try(text.String(), Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
