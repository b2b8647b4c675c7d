package encode_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/util/intstr"

	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/testing/mocks"
)

type (
	object = map[string]any
	list   = []any
)

type jsonTagged struct {
	Name    string `json:"name"`
	Count   int    `json:"count,omitempty"`
	Ignored string `json:"-"`
	Extra   any    `json:"extra,omitempty"`
}

type pulumiTagged struct {
	Name     string  `pulumi:"name"`
	Count    int     `pulumi:"count"`
	Optional *string `pulumi:"optional,optional"`
	Untagged string
}

type node struct {
	Next *node `json:"next"`
}

type leaky struct{}

func (leaky) MarshalJSON() ([]byte, error) { return nil, errors.New("hunter2") }

// late returns an Output that resolves to v untouched, as the result of a callback does.
func late(v any) pulumi.Output {
	return pulumi.String("").ToStringOutput().ApplyT(func(string) any { return v })
}

// routes are the ways in which a value can reach the encoder. Each returns the resolved tree or the error.
var routes = map[string]func(t *testing.T, v any, fails bool) (any, string){
	"now": func(_ *testing.T, v any, _ bool) (any, string) {
		tree, mistakes := encode.Object(object{"spec": v}, encode.Options{})
		return tree["spec"], fmt.Sprint(mistakes)
	},
	"later": func(t *testing.T, v any, fails bool) (any, string) {
		tree, _ := encode.Object(object{"spec": late(v)}, encode.Options{})
		if o := tree["spec"].(pulumi.Output); fails {
			err, _ := errors.AsType[*mistake.Error](mocks.AwaitError(t, o))
			return nil, fmt.Sprint(err.Mistakes)
		}
		return mocks.Await(t, tree["spec"].(pulumi.Output)).Value, "[]"
	},
}

func TestValues(t *testing.T) {
	cases := map[string]struct{ in, want any }{
		"inputs":            {pulumi.Map{"a": pulumi.StringArray{pulumi.String("x")}, "b": pulumi.IntPtr(2)}, object{"a": list{"x"}, "b": 2.0}},
		"empty stays":       {object{"list": []string{}, "map": pulumi.StringMap{}}, object{"list": list{}, "map": object{}}},
		"typed nil":         {object{"a": []string(nil), "b": (*int)(nil)}, object{"a": nil, "b": nil}},
		"array":             {[2]int{1, 2}, list{1.0, 2.0}},
		"largest integer":   {int64(1 << 53), float64(1 << 53)},
		"json tags":         {&jsonTagged{Name: "a", Ignored: "b"}, object{"name": "a"}},
		"no tags":           {struct{ A int }{1}, object{"A": 1.0}},
		"pulumi tags":       {pulumiTagged{Name: "a", Untagged: "b"}, object{"name": "a", "count": 0.0}},
		"bytes":             {[]byte("hi"), "aGk="},
		"time":              {time.Date(2026, 1, 2, 3, 4, 5, 0, time.UTC), "2026-01-02T03:04:05Z"},
		"quantity":          {resource.MustParse("0.5"), "500m"},
		"int or string":     {[]intstr.IntOrString{intstr.FromInt32(80), intstr.FromString("http")}, list{80.0, "http"}},
		"text marshaler":    {netip.MustParseAddr("10.0.0.1"), "10.0.0.1"},
		"raw JSON":          {json.RawMessage(`{"a": [1, null, 1e3]}`), object{"a": list{1.0, nil, 1000.0}}},
		"integer keys":      {map[int]string{80: "http"}, object{"80": "http"}},
		"interface keys":    {map[any]any{"a": true}, object{"a": true}},
		"null in a list":    {list{encode.Null{}}, list{nil}},
		"shared, no cycles": {func() any { m := object{"a": 1}; return list{m, m} }(), list{object{"a": 1.0}, object{"a": 1.0}}},
	}
	for name, c := range cases {
		for route, run := range routes {
			t.Run(name+"/"+route, func(t *testing.T) {
				got, mistakes := run(t, c.in, false)
				if diff := cmp.Diff(c.want, got); diff != "" || mistakes != "[]" {
					t.Errorf("mistakes %s, tree (-want +got):\n%s", mistakes, diff)
				}
			})
		}
	}
}

func TestMistakes(t *testing.T) {
	cyclicMap := object{}
	cyclicMap["a"], cyclicMap["b"] = cyclicMap, cyclicMap
	cyclicStruct := new(node)
	cyclicStruct.Next = cyclicStruct
	var cyclicPointer any
	cyclicPointer = &cyclicPointer

	cases := map[string]struct {
		in   any
		want string
	}{
		"beyond 53 bits":     {object{"n": int64(1<<53 + 1)}, "spec.n: the integer is beyond"},
		"huge unsigned":      {uint64(math.MaxUint64), "spec: the integer is beyond"},
		"huge in JSON":       {json.RawMessage(`{"n": 99999999999999999999}`), "spec.n: the integer is beyond"},
		"huge in a struct":   {jsonTagged{Count: math.MinInt64}, "spec.count: the integer is beyond"},
		"not a number":       {list{math.NaN()}, "spec[0]: the number is not finite"},
		"nil element":        {pulumi.StringArray{pulumi.String("a"), nil}, "spec[1]: the list element is nil"},
		"typed nil element":  {[]*pulumiTagged{nil}, "spec[0]: the list element is nil"},
		"function":           {object{"a.b/c": func() {}}, `spec["a.b/c"]: a value of type func() cannot be sent`},
		"channel in JSON":    {jsonTagged{Extra: make(chan int)}, "spec: a value of type chan int cannot be sent"},
		"output in JSON":     {jsonTagged{Extra: list{late(1)}}, "cannot hold an Output"},
		"failing marshaler":  {leaky{}, "spec: the value of type encode_test.leaky does not encode as JSON]"},
		"null in a map":      {object{"a": encode.Null{}}, "spec.a: an explicit null"},
		"cycle of maps":      {cyclicMap, "holds itself"},
		"cycle of structs":   {cyclicStruct, "spec: holds itself"},
		"cycle of a pointer": {cyclicPointer, "spec: holds itself"},
		"too deep":           {nested(encode.MaxDepth + 1), "nests more than 200 levels deep"},
	}
	for name, c := range cases {
		for route, run := range routes {
			t.Run(name+"/"+route, func(t *testing.T) {
				if _, got := run(t, c.in, true); !strings.Contains(got, c.want) || len(got) > 200 {
					t.Errorf("got %s, want one short mistake with %q", got, c.want)
				}
			})
		}
	}
}

func nested(depth int) any {
	var v any = "leaf"
	for range depth {
		v = object{"a": v}
	}
	return v
}

func TestDepthBelowTheLimit(t *testing.T) {
	want := nested(encode.MaxDepth)
	if got, mistakes := encode.Value(want, nil, encode.Options{}); len(mistakes) > 0 || !cmp.Equal(want, got) {
		t.Errorf("the tree changed, with the mistakes %v", mistakes)
	}
}

func TestLateNilElement(t *testing.T) {
	tree, _ := encode.Value(list{late(nil)}, nil, encode.Options{})
	if err := mocks.AwaitError(t, tree.(list)[0].(pulumi.Output)); !strings.Contains(err.Error(), "[0]: the list element is nil") {
		t.Error(err)
	}
}

func TestSecretKeysAreNotPrinted(t *testing.T) {
	tree, _ := encode.Object(object{"values": pulumi.ToSecret(object{"hunter2": math.Inf(1)})}, encode.Options{})
	if err := mocks.AwaitError(t, tree["values"].(pulumi.Output)); !strings.Contains(err.Error(), "values[secret]: the number") {
		t.Error(err)
	}
}

func TestMarksSurvive(t *testing.T) {
	tree, _ := encode.Object(object{"secret": pulumi.ToSecret(1), "zero": pulumi.IntOutput{}}, encode.Options{})
	if got := mocks.Await(t, tree["secret"].(pulumi.Output)); !got.Secret || got.Value != 1.0 {
		t.Errorf("the secret became %+v", got)
	}
	if got := mocks.Await(t, tree["zero"].(pulumi.Output)); got.Known {
		t.Errorf("the zero Output became %+v", got)
	}
}

func TestPatchDropsRequiredZeros(t *testing.T) {
	got, _ := encode.Value(pulumiTagged{Count: 1, Optional: new("")}, nil, encode.Options{Patch: true})
	if diff := cmp.Diff(object{"count": 1.0, "optional": ""}, got); diff != "" {
		t.Error(diff)
	}
}

func TestUpdateReachesThroughOutputs(t *testing.T) {
	tree, _ := encode.Value(late(object{"labels": pulumi.ToSecret(object{"a": "1"})}), nil, encode.Options{})
	tree = encode.Update(tree, []string{"labels", "b"}, func(any) any { return "2" })
	labels := mocks.Await(t, mocks.Await(t, tree.(pulumi.Output)).Value.(object)["labels"].(pulumi.Output))
	if diff := cmp.Diff(object{"a": "1", "b": "2"}, labels.Value); diff != "" || !labels.Secret {
		t.Errorf("secret: %t, %s", labels.Secret, diff)
	}
}

func randomValue(r *rand.Rand, depth int) any {
	switch choice := r.IntN(8); {
	case choice == 0:
		return r.Int64N(1<<54) - 1<<53
	case choice == 1:
		return r.NormFloat64()
	case choice == 2:
		return fmt.Append(nil, r.Int())
	case choice == 3 || depth == 0:
		return fmt.Sprint(r.Int())
	case choice == 4:
		return &jsonTagged{Count: r.IntN(2), Extra: randomValue(r, depth-1)}
	case choice == 5:
		return list{randomValue(r, depth-1), r.IntN(2) == 0}
	}
	m := object{}
	for i := range r.IntN(4) {
		m[fmt.Sprint(i)] = randomValue(r, depth-1)
	}
	return m
}

func TestAgreesWithEncodingJSON(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		v := randomValue(r, 5)
		data, err := json.Marshal(v)
		var want any
		if err := errors.Join(err, json.Unmarshal(data, &want)); err != nil {
			t.Fatal(err)
		}
		if got, mistakes := encode.Value(v, nil, encode.Options{}); len(mistakes) > 0 || !cmp.Equal(want, got) {
			t.Fatalf("%s gave %v, with the mistakes %v", data, got, mistakes)
		}
	}
}

func FuzzRawJSON(f *testing.F) {
	for _, seed := range []string{`{"a":[1,null,{"b":"c"}]}`, `9007199254740993`, `1e999`, `{`, strings.Repeat("[", 300) + strings.Repeat("]", 300)} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		got, mistakes := encode.Value(json.RawMessage(data), nil, encode.Options{})
		var want any
		if err := json.Unmarshal(data, &want); err != nil && len(data) > 0 && len(mistakes) == 0 {
			t.Errorf("took what encoding/json refuses: %v", err)
		} else if err == nil && len(mistakes) == 0 && !cmp.Equal(want, got) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}
