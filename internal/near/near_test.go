package near_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/near"
)

func TestClosest(t *testing.T) {
	long := strings.Repeat("ab", 500_000)
	candidates := []string{"Always", "IfNotPresent", "TCP", "web-1", "web-2", "größe", "id", long}
	reversed := slices.Clone(candidates)
	slices.Reverse(reversed)
	for word, want := range map[string]string{
		"Always":       "Always",
		"ALWAYS":       "Always",
		"Awlays":       "Always",
		"Allways":      "Always",
		"IfNotPresnt":  "IfNotPresent",
		"IfNtPresnt":   "IfNotPresent",
		"IfNtPrsnt":    "",
		"tpc":          "TCP",
		"UDP":          "",
		"web-3":        "web-1",
		"web-2":        "web-2",
		"grüße":        "größe",
		"ID":           "id",
		"ip":           "",
		"":             "",
		"x" + long[2:]: long,
	} {
		for _, list := range [][]string{candidates, reversed} {
			if got, ok := near.Closest(word, list); got != want || ok != (want != "") {
				t.Errorf("Closest(%.20q) = %.20q, %v; want %.20q", word, got, ok, want)
			}
		}
	}
}

func TestHint(t *testing.T) {
	if got, want := near.Hint("tcp", []string{"TCP"}), `; did you mean "TCP"?`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := near.Hint("tcp", nil); got != "" {
		t.Errorf("got %q with no candidates", got)
	}
}
