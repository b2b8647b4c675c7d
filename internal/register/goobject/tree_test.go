package goobject_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"
	fuzz "github.com/google/gofuzz"
	k8sappsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	k8smetav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// FuzzTreeLosesNothing checks that the API server would read the same object from the tree as from upstream's JSON.
// About half of the values are zero, which upstream's fixtures never are.
func FuzzTreeLosesNothing(f *testing.F) {
	for seed := range int64(200) {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, seed int64) {
		var object, back k8sappsv1.StatefulSet
		fuzz.NewWithSeed(seed).NilChance(0.4).NumElements(0, 2).Funcs(
			func(s *string, c fuzz.Continue) { *s = []string{"", c.RandString()}[c.Intn(2)] },
			func(n *int32, c fuzz.Continue) { *n = c.Int31n(2) },
			func(n *int64, c fuzz.Continue) { *n = c.Int63n(2) << 53 },
			func(q *resource.Quantity, c fuzz.Continue) {
				*q = *resource.NewMilliQuantity(c.Int63n(2)*500, resource.DecimalSI)
			},
			func(t *k8smetav1.Time, c fuzz.Continue) { *t = k8smetav1.Unix(c.Int63n(1<<31), 0) },
			func(f *k8smetav1.FieldsV1, _ fuzz.Continue) { f.Raw = []byte(`{"f:a":{}}`) },
		).Fuzz(&object)

		tree, err := goobject.Encode(&object)
		if err == nil {
			err = goobject.Decode(tree, &back, true)
		}
		if err != nil {
			t.Fatal(err)
		}
		want, _ := json.MarshalIndent(object, "", " ")
		got, _ := json.MarshalIndent(back, "", " ")
		if diff := cmp.Diff(string(want), string(got)); diff != "" {
			t.Errorf("(-want +got):\n%s", diff)
		}
	})
}
