package check

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/registry"
)

// The rules themselves are tested against a real API server, in test/checks.

func parse(t testing.TB, apiVersion, kind, text string) Object {
	t.Helper()
	o := Object{APIVersion: apiVersion, Kind: kind}
	if err := json.Unmarshal([]byte(text), &o.Tree); err != nil {
		t.Fatal(err)
	}
	return o
}

func lines(mistakes []mistake.Mistake) string {
	all := make([]string, len(mistakes))
	for i, m := range mistakes {
		all[i] = m.String()
	}
	return strings.Join(all, "\n")
}

func wantReport(t *testing.T, o Object, mistakes, warnings string) {
	t.Helper()
	if got := o.Check(); lines(got.Mistakes) != mistakes || lines(got.Warnings) != warnings {
		t.Errorf("%v\n got %q and the warnings %q\nwant %q and the warnings %q",
			o.Tree, lines(got.Mistakes), lines(got.Warnings), mistakes, warnings)
	}
}

func TestMessages(t *testing.T) {
	const at = "spec.containers[0]."
	for fields, want := range map[string]string{
		`"resources": {"limits": {"memory": "512mb"}}`:      at + `resources.limits.memory: "512mb" is not a quantity; did you mean "512M" or "512Mi"?`,
		`"resources": {"limits": {"memory": "2 KiB"}}`:      at + `resources.limits.memory: "2 KiB" is not a quantity; did you mean "2Ki"?`,
		`"resources": {"limits": {"cpu": "2 cores"}}`:       at + `resources.limits.cpu: "2 cores" is not a quantity such as "500m", "2" or "1Gi"`,
		`"resources": {"limits": {"cpu": "1e999999999"}}`:   "",
		`"env": [{"name": "PIN", "value": 1234}]`:           at + `env[0].value: must be a string, not a number`,
		`"env": [{"name": "A\nB"}]`:                         at + `env[0].name: "A\nB" must be printable ASCII characters other than '='`,
		`"volumeMounts": [{"name": "dta", "mountPath": 1}]`: at + "volumeMounts[0].mountPath: must be a string, not a number\n" + at + `volumeMounts[0].name: "dta" is not the name of one of the pod's volumes; did you mean "data"?`,
	} {
		o := parse(t, "v1", "Pod", `{"spec": {"volumes": [{"name": "data"}], "containers": [{"name": "a", "image": "a", `+fields+`}]}}`)
		wantReport(t, o, want, "")
	}
}

func TestScheduleThatPanicsTheParser(t *testing.T) {
	o := parse(t, "batch/v1", "CronJob", `{"metadata": {"name": "a"}, "spec": {"schedule": "TZ=UTC"}}`)
	o.Patch = true
	wantReport(t, o, `spec.schedule: "TZ=UTC" cannot name a time zone; set timeZone`, "")
}

// 1.34 drops an image volume together with its mounts, whatever is wrong with them.
func TestMountsOfImageVolumes(t *testing.T) {
	wantReport(t, parse(t, "v1", "Pod", `{"spec": {"volumes": [{"name": "a", "image": {}}],
		"containers": [{"name": "a", "image": "a", "volumeMounts": [{"name": "a"}]}]}}`), "", "")
}

func TestWarnings(t *testing.T) {
	wantReport(t, parse(t, "v1", "ConfigMap", `{"dta": {}}`), "", `dta: is not a known field, and may be dropped; did you mean "data"?`)

	unnamed := parse(t, "v1", "Namespace", `{}`)
	unnamed.Name = "My"
	wantReport(t, unnamed, "", `metadata.name: is not set, and by default is made from the name in Pulumi: `+
		`"My-1a2b3c4d" must be lower-case letters, digits and '-', with a letter or digit at each end`)

	// The provider passes on whole the kinds that it has no struct for, and Secrets.
	const gone = `{"metadata": {"clusterName": "a"}}`
	wantReport(t, parse(t, "v1", "ConfigMap", gone), "",
		"metadata.clusterName: left Kubernetes in 1.25, so the provider drops it and no cluster will see it")
	wantReport(t, parse(t, "v1", "Secret", gone), "", "")
	wantReport(t, parse(t, "policy/v1beta1", "PodSecurityPolicy", gone), "", "")
}

func TestUnknownKind(t *testing.T) {
	o := parse(t, "example.org/v1", "Gadget", `{"metadata": {"name": "Any:Name", "labels": {"a": true, "b": "-"}}, "spec": 1}`)
	if got := o.Check().Mistakes; len(got) != 2 || got[0].Path != "metadata.labels.a" || got[1].Path != "metadata.labels.b" {
		t.Errorf("got %v", got)
	}
}

const widgetSchema = `{"group": "example.com", "version": "v1",
"kinds": [{"name": "Widget", "object": "Widget"}],
"enums": [{"name": "Mode", "closed": true, "values": [{"value": "Careful"}, {"value": "v1"}]}],
"objects": [
	{"name": "Widget", "unions": [{"keys": ["on", "code"], "optional": true}], "fields": [
		{"key": "size", "enforced": true, "type": {"shape": "integer", "minimum": 1}},
		{"key": "zone", "enforced": true, "default": "\"a\"", "type": {"shape": "string", "minLength": 1, "maxLength": 2}},
		{"key": "status", "enforced": true, "type": {"shape": "any"}},
		{"key": "on", "type": {"shape": "boolean"}},
		{"key": "code", "type": {"shape": "string", "pattern": "^[a-z]+$"}},
		{"key": "odd", "type": {"shape": "string", "pattern": "(?=a)"}},
		{"key": "big", "type": {"shape": "int-or-string"}},
		{"key": "mode", "type": {"shape": "string", "enum": {"module": "example.com/v1", "name": "Mode"}}},
		{"key": "parts", "type": {"shape": "list", "minLength": 1, "maxLength": 2, "unique": true, "listKeys": ["id"],
			"elem": {"shape": "object", "object": {"module": "example.com/v1", "name": "Part"}}}}]},
	{"name": "Part", "fields": [{"key": "id", "type": {"shape": "string"}}]}]}`

func TestCustomSchema(t *testing.T) {
	registry.Link(&registry.API{GroupVersion: model.GroupVersion{Group: "example.com", Version: "v1"}, Schema: widgetSchema})
	for _, c := range []struct{ fields, mistake, warning string }{
		{`"zone": "éé", "odd": "b", "big": 5e9, "parts": [{}, {}], "undeclared": 1`, "", ""},
		{`"size": null`, "size: is required", ""},
		{`"size": 0`, "size: 0 is below the minimum of 1", ""},
		{`"zone": ""`, `zone: "" is shorter than 1 characters`, ""},
		{`"zone": "abc"`, `zone: "abc" is longer than 2 characters`, ""},
		{`"code": "A"`, `code: "A" does not match the pattern "^[a-z]+$"`, ""},
		{`"code": "a", "on": true`, `code: cannot be set together with on`, ""},
		{`"mode": "carful"`, `mode: "carful" is not an allowed value; did you mean "Careful"?`, ""},
		{`"mode": "v2"`, "", `mode: "v2" is none of the known values, so only a newer server can take it: "Careful" or "v1"`},
		{`"parts": []`, "parts: has fewer than 1 elements", ""},
		{`"parts": [{}, {}, {}]`, "parts: has more than 2 elements", ""},
		{`"parts": [{"id": "a"}, {"id": "a"}]`, `parts[1].id: "a" is used more than once`, ""},
		{`"prats": []`, "", `prats: is not a known field, and may be dropped; did you mean "parts"?`},
	} {
		wantReport(t, parse(t, "example.com/v1", "Widget", `{"size": 1, `+c.fields+`}`), c.mistake, c.warning)
	}
}

// A library that is older than the server must not take a new value for a slip. History is the best sample of those.
func TestNewEnumValuesAreNoNearMisses(t *testing.T) {
	for added, older := range map[string]string{
		"SCTP":                    "TCP UDP",
		"ReadWriteOncePod":        "ReadWriteOnce ReadOnlyMany ReadWriteMany",
		"ClusterFirstWithHostNet": "ClusterFirst Default",
		"FailIndex":               "FailJob Ignore Count",
		"Lt":                      "Exists Equal",
		"Recreate":                "RollingUpdate OnDelete",
		"PreferSameZone":          "PreferClose",
		"RestartAllContainers":    "Restart",
		"ContainerResource":       "Resource Pods Object External",
		"NotBestEffort":           "BestEffort",
	} {
		if meant, ok := nearMiss(added, strings.Fields(older)); ok {
			t.Errorf("%q looks like a slip of %q", added, meant)
		}
	}
}

const deployment = `{
"metadata": {"name": "web", "namespace": "shop", "labels": {"app": "web"}},
"spec": {"replicas": 2, "selector": {"matchLabels": {"app": "web"}}, "template": {
	"metadata": {"labels": {"app": "web"}},
	"spec": {"serviceAccountName": "web", "volumes": [{"name": "config", "configMap": {"name": "web"}}], "containers": [{
		"name": "web", "image": "web:1", "ports": [{"name": "http", "containerPort": 8080}],
		"env": [{"name": "MODE", "value": "fast"}, {"name": "KEY", "valueFrom": {"secretKeyRef": {"name": "web", "key": "key"}}}],
		"resources": {"requests": {"cpu": "100m", "memory": "128Mi"}, "limits": {"memory": "1Gi"}},
		"readinessProbe": {"httpGet": {"path": "/", "port": "http"}},
		"volumeMounts": [{"name": "config", "mountPath": "/config"}]}]}}}}`

func FuzzCheck(f *testing.F) {
	f.Add("apps/v1", "Deployment", deployment)
	f.Add("apps/v1", "StatefulSet", `{"spec": {"volumeClaimTemplates": [null, 1, {"metadata": []}], "template": {"spec": {"volumes": [null]}}}}`)
	f.Add("batch/v1", "CronJob", `{"spec": {"schedule": "*/0 - , ? é", "timeZone": "é/../", "jobTemplate": "a"}}`)
	f.Add("v1", "Pod", `{"spec": {"containers": [{"resources": {"limits": {"hugepages-0": "1", "hugepages-1e30": 1e300}}}]}}`)
	f.Add("v1", "Secret", `{"type": "kubernetes.io/tls", "data": [], "stringData": {"": null}}`)
	f.Fuzz(func(t *testing.T, apiVersion, kind, text string) {
		o := Object{APIVersion: apiVersion, Kind: kind}
		if json.Unmarshal([]byte(text), &o.Tree) != nil {
			return
		}
		if first, second := fmt.Sprint(o.Check()), fmt.Sprint(o.Check()); first != second {
			t.Errorf("got %s and then %s", first, second)
		}
	})
}

func BenchmarkDeployment(b *testing.B) {
	for _, extra := range []int{0, 1000, 10_000} {
		b.Run(fmt.Sprintf("env=%d", extra+2), func(b *testing.B) {
			env := `"env": [` + strings.Repeat(`{"name": "MODE", "value": "fast"},`, extra)
			o := parse(b, "apps/v1", "Deployment", strings.Replace(deployment, `"env": [`, env, 1))
			if report := o.Check(); len(report.Mistakes)+len(report.Warnings) > 0 {
				b.Fatal(report)
			}
			b.ReportAllocs()
			for b.Loop() {
				o.Check()
			}
		})
	}
}

// A late value is checked after its object's run has ended, so it must leave that run alone.
func TestLateScopeOfAQuota(t *testing.T) {
	type late struct{}
	o := parse(t, "v1", "ResourceQuota", `{"spec": {"hard": {"services": "1"}, "scopeSelector": {"matchExpressions": [
		{"scopeName": "Terminating", "operator": "Exists"}]}}}`)
	wantReport(t, o, "spec.hard.services: cannot be limited within the scope at spec.scopeSelector.matchExpressions[0].scopeName", "")

	expressions := o.Tree["spec"].(map[string]any)["scopeSelector"].(map[string]any)["matchExpressions"].([]any)
	expressions[0] = late{}
	var check func(any) Report
	o.Late = func(leaf any, c func(any) Report) any { check = c; return leaf }
	wantReport(t, o, "", "")
	const want = "spec.scopeSelector.matchExpressions[0].operator: is required"
	if got := lines(check(map[string]any{"scopeName": "Terminating"}).Mistakes); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
