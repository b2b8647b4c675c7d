package parity

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"testing"

	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"

	"github.com/featherkube/kubernetes/sdk"
)

// compare makes a call in both libraries, and checks that they send the same request and decode the same outputs.
// It returns what the official SDK did.
func compare(t *testing.T, k kind, c call) outcome {
	t.Helper()
	want, got := c.mustRun(t, official), c.mustRun(t, ours)
	if c.id != "" {
		compareMessages(t, expectedRead(want.read), normalRead(got.read))
	} else {
		if len(got.register) != 1 {
			t.Fatalf("registered %d resources", len(got.register))
		}
		compareMessages(t, expectedRegister(want.register[0]), normalRegister(got.register[0]))
	}
	compareOutputs(t, k, want, got)
	return want
}

// expectedRegister turns the official request into the one that we should send.
func expectedRegister(r *pulumirpc.RegisterResourceRequest) *pulumirpc.RegisterResourceRequest {
	r = proto.CloneOf(r)
	r.Version = sdk.PluginVersion
	r.AdditionalSecretOutputs = append(r.AdditionalSecretOutputs, secretOutputs[r.Type]...)
	return normalRegister(r)
}

func expectedRead(r *pulumirpc.ReadResourceRequest) *pulumirpc.ReadResourceRequest {
	r = proto.CloneOf(r)
	r.AdditionalSecretOutputs = secretOutputs[r.Type]
	return normalRead(r)
}

// secretOutputs are what we mark secret, by token, which is more than the official SDK does:
// a Secret's metadata can hold its data, in the annotation that kubectl apply writes.
var secretOutputs = map[string][]string{
	"kubernetes:core/v1:Secret":      {"data", "stringData", "metadata"},
	"kubernetes:core/v1:SecretPatch": {"data", "stringData", "metadata"},
}

// normalRegister drops from r what differs between any two programs, and sorts its sets. All else is compared.
func normalRegister(r *pulumirpc.RegisterResourceRequest) *pulumirpc.RegisterResourceRequest {
	r.SourcePosition, r.StackTrace = nil, nil
	r.AdditionalSecretOutputs = sortedSet(r.AdditionalSecretOutputs)
	r.Dependencies = sortedSet(r.Dependencies)
	for _, property := range r.PropertyDependencies {
		property.Urns = sortedSet(property.Urns)
	}
	slices.SortFunc(r.Aliases, func(a, b *pulumirpc.Alias) int { return cmp.Compare(a.GetSpec().GetType(), b.GetSpec().GetType()) })
	return r
}

func normalRead(r *pulumirpc.ReadResourceRequest) *pulumirpc.ReadResourceRequest {
	r.SourcePosition, r.StackTrace = nil, nil
	r.AdditionalSecretOutputs = sortedSet(r.AdditionalSecretOutputs)
	return r
}

func sortedSet(items []string) []string { return slices.Compact(slices.Sorted(slices.Values(items))) }

func compareMessages(t *testing.T, want, got proto.Message) {
	t.Helper()
	if !proto.Equal(want, got) {
		compareData(t, "request", messageData(t, want), messageData(t, got))
	}
}

func messageData(t *testing.T, m proto.Message) (data any) {
	t.Helper()
	if err := json.Unmarshal([]byte(protojson.Format(m)), &data); err != nil {
		t.Fatal(err)
	}
	return data
}

// compareData reports where two JSON values differ, by path. A whole diff of a Pod would run to pages.
func compareData(t *testing.T, name string, want, got any) {
	t.Helper()
	if lines := diffData(name, want, got); len(lines) > 0 {
		t.Errorf("%d differences:\n%s", len(lines), firstLines(lines))
	}
}

func diffData(path string, want, got any) (lines []string) {
	switch want := want.(type) {
	case map[string]any:
		if got, ok := got.(map[string]any); ok {
			for _, key := range sortedSet(slices.AppendSeq(slices.Collect(maps.Keys(want)), maps.Keys(got))) {
				lines = append(lines, diffData(path+"."+key, lookup(want, key), lookup(got, key))...)
			}
			return lines
		}
	case []any:
		if got, ok := got.([]any); ok && len(got) == len(want) {
			for i := range want {
				lines = append(lines, diffData(fmt.Sprintf("%s[%d]", path, i), want[i], got[i])...)
			}
			return lines
		}
	}
	if reflect.DeepEqual(want, got) {
		return nil
	}
	return []string{fmt.Sprintf("%s: got %.200s, want %.200s", path, show(got), show(want))}
}

// absent stands for a key that a map lacks, which on the wire is not the same as null.
type absent struct{}

func lookup(m map[string]any, key string) any {
	if v, ok := m[key]; ok {
		return v
	}
	return absent{}
}

func show(v any) string {
	if v == (absent{}) {
		return "nothing"
	}
	text, _ := json.Marshal(v)
	return string(text)
}

func compareOutputs(t *testing.T, k kind, want, got outcome) {
	t.Helper()
	var lines []string
	for _, name := range slices.Sorted(maps.Keys(want.outputs)) {
		w, g := want.outputs[name], got.outputs[name]
		if w.Known != g.Known || w.Secret != g.Secret {
			lines = append(lines, fmt.Sprintf("%s: known and secret are %t and %t, want %t and %t", name, g.Known, g.Secret, w.Known, w.Secret))
		}
		lines = append(lines, diffDecoded(name, reflect.ValueOf(w.Value), reflect.ValueOf(g.Value), k.isPatch())...)
	}
	if len(lines) > 0 {
		t.Errorf("%d differences in outputs:\n%s", len(lines), firstLines(lines))
	}
}

// diffDecoded compares plain values of the two libraries, field by field. In a Patch, a field that X requires is a
// pointer in the official XPatch and a value in ours.
func diffDecoded(path string, want, got reflect.Value, patch bool) (lines []string) {
	if patch && want.Kind() == reflect.Pointer && got.IsValid() && got.Kind() != reflect.Pointer {
		if want.IsNil() && got.IsZero() {
			return nil
		}
		want = want.Elem()
	}
	if !sameShape(want, got) {
		return []string{fmt.Sprintf("%s: got %#.200v, want %#.200v", path, got, want)}
	}
	switch want.Kind() {
	case reflect.Pointer, reflect.Interface:
		return diffDecoded(path, want.Elem(), got.Elem(), patch)
	case reflect.Struct:
		for field, value := range want.Fields() {
			lines = append(lines, diffDecoded(path+"."+field.Name, value, got.FieldByName(field.Name), patch)...)
		}
	case reflect.Slice:
		for i := range want.Len() {
			lines = append(lines, diffDecoded(fmt.Sprintf("%s[%d]", path, i), want.Index(i), got.Index(i), patch)...)
		}
	case reflect.Map:
		for key, value := range want.Seq2() {
			lines = append(lines, diffDecoded(path+"."+key.String(), value, got.MapIndex(key), patch)...)
		}
	}
	return lines
}

// sameShape compares two values without looking inside them.
func sameShape(a, b reflect.Value) bool {
	if a.Kind() != b.Kind() {
		return false
	}
	switch a.Kind() {
	case reflect.Invalid, reflect.Pointer, reflect.Interface, reflect.Struct:
		return true
	case reflect.Slice, reflect.Map:
		return a.IsNil() == b.IsNil() && a.Len() == b.Len()
	}
	return a.Equal(b)
}
