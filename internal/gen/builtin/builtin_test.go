package builtin_test

import (
	"testing"

	"github.com/featherkube/kubernetes/internal/gen/builtin"
)

// Each run iterates its maps in another order, so this also shows that generation is deterministic.
func TestGeneratedFilesAreCurrent(t *testing.T) {
	plan, err := builtin.Plan(t.Context(), "../../..")
	if err != nil {
		t.Fatal(err)
	}
	if err := plan.Stale(); err != nil {
		t.Errorf("run make generate:\n%v", err)
	}
}
