package oldest

import (
	"testing"

	"k8s.io/apimachinery/pkg/runtime"

	"github.com/featherkube/kubernetes/internal/testing/roundtrip"
)

func TestOldestFixtures(t *testing.T) {
	scheme := runtime.NewScheme()
	if err := everyAPI.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	fixtures := roundtrip.Load(t, scheme, "k8s.io/api", "testdata/HEAD")
	roundtrip.Objects(t, fixtures)
	roundtrip.Parts(t, fixtures)
}
