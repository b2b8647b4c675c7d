package checks

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

var (
	seed      = flag.Uint64("seed", 1, "the seed of the random tests")
	mutations = flag.Int("mutations", 4, "how many mutations to try for each value in the valid objects")
)

// TestMutations changes valid objects at random, a value at a time. A mutant that the server takes is often
// mutated further, so that fields meet in ways that nobody wrote down. With -v it lists what only the server refuses.
func TestMutations(t *testing.T) {
	m := mutator{rand.New(rand.NewPCG(*seed, 0))}
	var tried, refused, caught int
	for _, valid := range validObjects(t) {
		base := valid
		for range *mutations * (10 + len(places(valid))) {
			mutant, change := m.mutate(base)
			report, err := mutant.check(), mutant.dryRun(t)
			tried++
			switch {
			case err == nil && len(report.Mistakes) > 0:
				text, _ := json.Marshal(mutant)
				t.Errorf("%s: the server takes %s, but we say %v\n%s", valid.name(), change, report.Mistakes, text)
			case err == nil && m.IntN(20) == 0:
				base = valid
			case err == nil:
				base = mutant
			case len(report.Mistakes) > 0:
				refused, caught = refused+1, caught+1
			default:
				refused++
				t.Logf("%s: missed, with %d warnings: %.250v", valid.name(), len(report.Warnings), err)
			}
		}
	}
	t.Logf("of %d mutants the server refused %d, and we refused %d of those", tried, refused, caught)
	if caught < refused/2 || refused == 0 {
		t.Errorf("we refused only %d of the %d mutants that the server did", caught, refused)
	}
}

// A place is a value in an object, with its type if the schema has one for it.
type place struct {
	path  []any
	value any
	typ   *model.Type
}

// places returns every value in an object, the object itself first.
func places(o object) []place {
	module := model.ParseAPIVersion(o.subject().APIVersion).Module()
	ref := model.Ref{Module: module, Name: registry.Schema(module).Kind(o.subject().Kind).Object}
	all := []place{{value: map[string]any(o), typ: &model.Type{Shape: model.Struct, Object: ref}}}
	for i := 0; i < len(all); i++ {
		p := all[i]
		switch value := p.value.(type) {
		case []any:
			for j, item := range value {
				all = append(all, place{append(slices.Clip(p.path), j), item, typeAt(p.typ, "")})
			}
		case map[string]any:
			for _, key := range slices.Sorted(maps.Keys(value)) {
				if i > 0 || key != "apiVersion" && key != "kind" {
					all = append(all, place{append(slices.Clip(p.path), key), value[key], typeAt(p.typ, key)})
				}
			}
		}
	}
	return all
}

func typeAt(t *model.Type, key string) *model.Type {
	if t == nil {
		return nil
	}
	for _, field := range fieldsOf(t) {
		if field.Key == key {
			return field.Type
		}
	}
	return t.Elem
}

func fieldsOf(t *model.Type) []*model.Field {
	if t == nil || t.Shape != model.Struct {
		return nil
	}
	// Only the provider reads the keys that start with x_.
	return slices.DeleteFunc(slices.Clone(registry.Schema(t.Object.Module).Object(t.Object.Name).Fields),
		func(f *model.Field) bool { return strings.HasPrefix(f.Key, "x_") })
}

type mutator struct{ *rand.Rand }

func pick[T any](m mutator, items []T) T { return items[m.IntN(len(items))] }

// mutate returns a copy of an object with one change, and says what that was.
func (m mutator) mutate(o object) (object, string) {
	mutant := o.clone()
	all := places(mutant)
	p := pick(m, all)
	path, value := p.path, m.value(p.typ, 2)
	list, isList := p.value.([]any)
	switch fields := fieldsOf(p.typ); {
	case len(fields) > 0 && (len(path) == 0 || m.IntN(4) > 0):
		field := pick(m, fields)
		path, value = append(path, field.Key), m.value(field.Type, 2)
	case isList && len(list) > 0 && m.IntN(2) == 0:
		value = append(list, runtime.DeepCopyJSONValue(pick(m, list)))
	case m.IntN(4) == 0:
		if _, isField := path[len(path)-1].(string); isField {
			value = nil
		}
	case m.IntN(4) == 0: // another value of the object, as a name that is taken
		if other, ok := pick(m, all).value.(string); ok {
			value = other
		}
	}
	set(map[string]any(mutant), path, value)
	// The provider would name the object, and leave out its status.
	if mutant.name() == "" || mutant["status"] != nil || mutant["kind"] != o["kind"] || mutant["apiVersion"] != o["apiVersion"] {
		return m.mutate(o)
	}
	return mutant, fmt.Sprintf("%v = %#v", path, value)
}

var (
	sampleNumbers = []float64{-1, 0, 0, 1, 1, 2, 30, 80, 101, 511, 512, 600, 3601, 30080, 65535, 65536, 1<<31 - 1}
	sampleStrings = []string{
		"", "", "", " ", "a", "a", "web", "cpu", "memory", "storage", "A", "a-", "-a", "a_b", "a.b", "a.b.", "a/b", "a b", "é", "1", "0",
		"80", "0%", "50%", "150%", ".", "..", "..a", "/", "/a", "/a/../b", "*", "*.a.b", "example.com/a", "kubernetes.io/a",
		"requests.example.com/a", "hugepages-1Gi", "10.0.0.1", "10.0.0.0/8", "::1", "None", "true", "aGk=", "{}", "v1",
		strings.Repeat("a", 16), strings.Repeat("a", 63), strings.Repeat("a", 64), strings.Repeat("a", 254),
	}
	sampleQuantities = []any{"0", "1", "-1", "1m", "1500u", "0.5", "1Mi", "2Gi", "1e3", "1E", "1K", "1GB", "", 0.0, 1.0, 0.5}
)

// value makes up a value of a type, and seldom one of another.
func (m mutator) value(t *model.Type, depth int) any {
	if t == nil || m.IntN(40) == 0 {
		return pick(m, []any{"a", 1.0, 0.5, true, []any{}, map[string]any{}})
	}
	switch t.Shape {
	case model.Boolean:
		return m.IntN(2) == 0
	case model.Integer, model.Number:
		return pick(m, sampleNumbers)
	case model.IntOrString:
		return pick(m, []any{pick(m, sampleNumbers), pick(m, sampleStrings)})
	case model.List:
		list := []any{}
		for range m.IntN(3) {
			list = append(list, m.value(t.Elem, depth))
		}
		return list
	case model.Map:
		return map[string]any{pick(m, sampleStrings): m.value(t.Elem, depth)}
	case model.Struct:
		fields := map[string]any{}
		for _, field := range fieldsOf(t) {
			if depth > 0 && (field.Required && m.IntN(5) > 0 || m.IntN(len(fieldsOf(t))+1) == 0) {
				fields[field.Key] = m.value(field.Type, depth-1)
			}
		}
		return fields
	}
	return m.text(t)
}

func (m mutator) text(t *model.Type) any {
	switch {
	case t.Format == model.FormatQuantity:
		return pick(m, sampleQuantities)
	case t.Enum.Name == "" || m.IntN(5) == 0:
		return pick(m, sampleStrings)
	}
	value := pick(m, registry.Schema(t.Enum.Module).Enum(t.Enum.Name).Values).Value
	return pick(m, []string{value, value, value, strings.ToLower(value)})
}
