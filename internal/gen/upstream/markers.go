package upstream

import (
	"go/ast"
	"regexp"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
)

// markers holds the +name=value lines of a comment. A name can repeat.
type markers map[string][]string

var (
	// stability wraps a marker to say how far its enforcement has come. The rule is the same at every stage.
	stability = regexp.MustCompile(`^\+k8s:(alpha|beta|stable)(\([^)]*\))?=`)
	// deprecation finds the ways in which upstream's prose opens a deprecation notice.
	deprecation = regexp.MustCompile(`^(Deprecated[:.]|DEPRECATED\b)`)
)

// deprecatedMarker stands in for a deprecation notice, whose words we do not keep.
const deprecatedMarker = "deprecated"

func parseMarkers(comments ...*ast.CommentGroup) markers {
	m := markers{}
	for _, comment := range comments {
		for line := range strings.Lines(comment.Text()) {
			line = strings.TrimSpace(line)
			if deprecation.MatchString(line) {
				m[deprecatedMarker] = []string{""}
			}
			if strings.HasPrefix(line, "+") {
				m.add(stability.ReplaceAllString(line, ""))
			}
		}
	}
	return m
}

func (m markers) add(marker string) {
	name, value, _ := strings.Cut(strings.TrimPrefix(marker, "+"), "=")
	value, _, _ = strings.Cut(value, " #")
	m[name] = append(m[name], strings.TrimSpace(value))
}

func (m markers) has(name string) bool { return len(m[name]) > 0 }

func (m markers) first(name string) string {
	if !m.has(name) {
		return ""
	}
	return m[name][0]
}

func (m markers) integer(names ...string) *int {
	for _, name := range names {
		if n, err := strconv.Atoi(m.first(name)); err == nil {
			return &n
		}
	}
	return nil
}

func (m markers) number(name string) *float64 {
	if n, err := strconv.ParseFloat(m.first(name), 64); err == nil {
		return &n
	}
	return nil
}

// constrain adds the rules that the API server enforces whatever its feature gates. Markers under a condition, such
// as +k8s:ifEnabled, have other names and so are never read.
func (m markers) constrain(t *model.Type) {
	if format := strings.Trim(m.first("k8s:format"), `"`); format != "" {
		t.Format = format
	}
	t.Minimum, t.Maximum = m.number("k8s:minimum"), m.number("k8s:maximum")
	t.MinLength = m.integer("k8s:minLength", "k8s:minItems", "k8s:minProperties")
	t.MaxLength = m.integer("k8s:maxLength", "k8s:maxBytes", "k8s:maxItems", "k8s:maxProperties")
	if t.Shape == model.List {
		t.ListKeys = m.listKeys()
		uniqueness := m.first("k8s:listType") + m.first("k8s:unique")
		t.Unique = (strings.Contains(uniqueness, "map") || strings.Contains(uniqueness, "set")) && !m.has("k8s:customUnique")
	}
	if t.Elem != nil && m.has("k8s:eachVal") {
		each := markers{}
		for _, marker := range m["k8s:eachVal"] {
			each.add(marker)
		}
		each.constrain(t.Elem)
	}
}

func (m markers) listKeys() []string {
	for _, name := range []string{"k8s:listMapKey", "listMapKey", "patchMergeKey"} {
		if m.has(name) {
			return m[name]
		}
	}
	return nil
}

// union returns the name of the union that a field belongs to, and whether that union may be empty.
func (m markers) union() (name string, optional, ok bool) {
	for marker := range m {
		if name, ok := strings.CutPrefix(marker, "k8s:unionMember"); ok {
			return name, false, true
		}
		if name, ok := strings.CutPrefix(marker, "k8s:zeroOrOneOfMember"); ok {
			return name, true, true
		}
	}
	return "", false, false
}
