package manual_test

import (
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestLinksResolve(t *testing.T) {
	for _, p := range allPages(t) {
		for _, target := range brokenLinks(t, p) {
			t.Errorf("%s: the link to %s leads nowhere", p.path, target)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	p := parsePage("../../../docs/sample.md", "[a](checks.md#what-is-checked) [`b`](absent.md) ![c](checks.md#absent) "+
		"[d](https://example.com/absent) `Get[T](absent)`\n\n[e]: ../absent\n")
	if got, want := brokenLinks(t, p), []string{"absent.md", "checks.md#absent", "../absent"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

var (
	code        = regexp.MustCompile("`[^`]*`|(?m:^    .*)")
	link        = regexp.MustCompile(`(?m)(?:\]\(|^\[[^\]]+\]: +|(?:src|href)=")([^\s)"]+)`)
	heading     = regexp.MustCompile(`(?m)^#+ +(.*\S)`)
	punctuation = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func brokenLinks(t *testing.T, p page) (broken []string) {
	t.Helper()
	for _, match := range link.FindAllStringSubmatch(code.ReplaceAllString(p.prose, "code"), -1) {
		if target, err := url.Parse(match[1]); err != nil || !target.IsAbs() && !resolves(t, p, target) {
			broken = append(broken, match[1])
		}
	}
	return broken
}

func resolves(t *testing.T, from page, target *url.URL) bool {
	t.Helper()
	if target.Path == "" {
		return from.hasAnchor(target.Fragment)
	}
	path := filepath.Join(filepath.Dir(from.path), target.Path)
	if _, err := os.Stat(path); err != nil {
		return false
	}
	return target.Fragment == "" || filepath.Ext(path) != ".md" || parsePage(path, read(t, path)).hasAnchor(target.Fragment)
}

// hasAnchor names each heading as GitHub does.
func (p page) hasAnchor(anchor string) bool {
	return slices.ContainsFunc(heading.FindAllStringSubmatch(p.prose, -1), func(match []string) bool {
		return strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-") == anchor
	})
}
