package check

import (
	"math/rand/v2"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/util/validation"
)

var syntaxes = map[string]struct {
	ours     func(string) bool
	upstream func(string) []string
}{
	"label":       {isDNSLabel, validation.IsDNS1123Label},
	"name":        {isDNSName, validation.IsDNS1123Subdomain},
	"wildcard":    {isWildcardName, validation.IsWildcardDNS1123Subdomain},
	"label value": {isLabelValue, validation.IsValidLabelValue},
	"qualified":   {isQualifiedName, validation.IsQualifiedName},
	"data key":    {isDataKey, validation.IsConfigMapKey},
	"port name":   {isPortName, validation.IsValidPortName},
	"percent":     {isPercent, validation.IsValidPercent},
	"header":      {isHeaderName, validation.IsHTTPHeaderName},
	"domain path": {isDomainPath, func(s string) []string { return make([]string, len(validation.IsDomainPrefixedPath(nil, s))) }},
}

// compareSyntaxes returns the names of those that accept s.
func compareSyntaxes(t *testing.T, s string) (accepted []string) {
	t.Helper()
	for name, syntax := range syntaxes {
		want := len(syntax.upstream(s)) == 0
		if s != "" && syntax.ours(s) != want { // no rule asks about an empty string
			t.Fatalf("%q as a %s: upstream says %t", s, name, want)
		}
		if want {
			accepted = append(accepted, name)
		}
	}
	return accepted
}

func TestSyntaxesAgreeWithUpstream(t *testing.T) {
	pieces := []string{"a", "z", "a", "Z", "0", "9", "-", "_", ".", ".", "/", "*.", "%", "~", " ", "\n", "é", "\xff"}
	for _, limit := range []int{longestPortName, longestLabel, longestDNSName} {
		pieces = append(pieces, strings.Repeat("a", limit-2))
	}
	random, accepted := rand.New(rand.NewPCG(1, 2)), map[string]int{}
	for range 30_000 {
		var s strings.Builder
		for range 1 + random.IntN(5) {
			s.WriteString(pieces[random.IntN(len(pieces))])
		}
		for _, name := range compareSyntaxes(t, s.String()) {
			accepted[name]++
		}
	}
	for name := range syntaxes {
		if accepted[name] < 10 {
			t.Errorf("only %d strings were a %s", accepted[name], name)
		}
	}
}

func FuzzSyntaxes(f *testing.F) {
	for _, s := range []string{"web", "*.example.com", "example.com/a_b", "example.com/!$&'()*+,;=:/", "..data", "25%", "a--b"} {
		f.Add(s)
	}
	f.Fuzz(func(t *testing.T, s string) { compareSyntaxes(t, s) })
}
