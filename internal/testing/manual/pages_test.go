// These tests keep the manual's Go snippets compiling and its links whole.
package manual_test

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// A page is a Markdown file, split into its prose and its Go snippets.
type page struct {
	path     string
	prose    string
	snippets []snippet
}

type snippet struct {
	line int // of its first line of code
	code string
}

func allPages(t *testing.T) []page {
	t.Helper()
	var pages []page
	for _, pattern := range []string{"../../../*.md", "../../../examples/*.md", "../../../docs/*.md"} {
		paths, _ := filepath.Glob(pattern) // fails only for a malformed pattern
		for _, path := range paths {
			pages = append(pages, parsePage(path, read(t, path)))
		}
	}
	return pages
}

var fenced = regexp.MustCompile("(?ms)^[ \t]*```(\\w*)[^\n]*\n(.*?)^[ \t]*```")

func parsePage(path, text string) page {
	p := page{path: path, prose: fenced.ReplaceAllString(text, "")}
	for _, at := range fenced.FindAllStringSubmatchIndex(text, -1) {
		if language := text[at[2]:at[3]]; language == "go" {
			p.snippets = append(p.snippets, snippet{1 + strings.Count(text[:at[4]], "\n"), text[at[4]:at[5]]})
		}
	}
	return p
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
