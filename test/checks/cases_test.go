package checks

import (
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/yaml"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// A testCase is one line of a file in the form that testdata/rules.txt describes.
type testCase struct {
	place  string
	object object
	want   string // a path, "ok" or "warning"
}

func readCases(t *testing.T, path string) []testCase {
	t.Helper()
	text, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	valid := validObjects(t)
	var cases []testCase
	var base object
	var section string
	for i, line := range strings.Split(string(text), "\n") {
		switch words := strings.Fields(line); {
		case len(words) == 0 || words[0] == "#":
		case words[0] == "@":
			base, section = valid[slices.IndexFunc(valid, func(o object) bool { return o.name() == words[1] })], words[2]
		default:
			c := parseCase(t, base.clone(), section, line)
			c.place = fmt.Sprintf("%s:%d: %s", path, i+1, line)
			cases = append(cases, c)
		}
	}
	return cases
}

var repeated = regexp.MustCompile(`^a\*(\d+)$`)

func parseCase(t *testing.T, o object, section, line string) testCase {
	t.Helper()
	edits, want, _ := strings.Cut(line, " => ")
	var path string
	for edit := range strings.SplitSeq(edits, " ; ") {
		target, text, _ := strings.Cut(edit, " = ")
		var value any
		if match := repeated.FindStringSubmatch(text); match != nil {
			n, _ := strconv.Atoi(match[1])
			value = strings.Repeat("a", n)
		} else if err := yaml.Unmarshal([]byte(text), &value); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		path = join(section, strings.TrimPrefix(target, "-"))
		set(map[string]any(o), steps(path), value)
	}
	switch want {
	case "":
		want = path
	case "ok", "warning":
	default:
		want = join(section, want)
	}
	return testCase{object: o, want: want}
}

func join(section, path string) string {
	switch {
	case path[0] == '^' || section == ".":
		return strings.TrimPrefix(path, "^")
	case path == ".":
		return section
	case path[0] == '[':
		return section + path
	}
	return section + "." + path
}

var step = regexp.MustCompile(`\["([^"]*)"\]|\[(\d+)\]|([^.\[]+)`)

// steps returns the keys and indexes in a path.
func steps(path string) (all []any) {
	for _, match := range step.FindAllStringSubmatch(path, -1) {
		if index, err := strconv.Atoi(match[2]); err == nil {
			all = append(all, index)
		} else {
			all = append(all, match[1]+match[3])
		}
	}
	return all
}

// set puts a value in a tree, making maps on the way, and returns the tree. Nil removes a key.
func set(tree any, path []any, value any) any {
	if len(path) == 0 {
		return value
	}
	if index, ok := path[0].(int); ok {
		list := tree.([]any)
		list[index] = set(list[index], path[1:], value)
		return list
	}
	fields, ok := tree.(map[string]any)
	if !ok {
		fields = map[string]any{}
	}
	key := path[0].(string)
	if fields[key] = set(fields[key], path[1:], value); fields[key] == nil {
		delete(fields, key)
	}
	return fields
}

func hasPath(mistakes []mistake.Mistake, path string) bool {
	return slices.ContainsFunc(mistakes, func(m mistake.Mistake) bool { return m.Path == path })
}

// isRefusal tells the server's verdict on an object from a failure to get one.
func isRefusal(err error) bool { return apierrors.IsInvalid(err) || apierrors.IsBadRequest(err) }

func TestRules(t *testing.T) {
	for _, c := range readCases(t, "testdata/rules.txt") {
		report, err := c.object.check(), c.object.dryRun(t)
		if c.want == "ok" && err != nil || c.want != "ok" && !isRefusal(err) {
			t.Errorf("%s\nthe server says: %.300v", c.place, err)
		}
		switch c.want {
		case "ok", "warning":
			if len(report.Mistakes) > 0 || c.want == "warning" && len(report.Warnings) == 0 {
				t.Errorf("%s\ngot %v", c.place, report)
			}
		default:
			if !hasPath(report.Mistakes, c.want) {
				t.Errorf("%s\ngot %v, want a mistake at %s", c.place, report, c.want)
			}
		}
	}
}

// TestFreshMistakes holds the checks to mistakes that were not written with a rule in mind. With -v it lists the misses.
func TestFreshMistakes(t *testing.T) {
	for _, file := range []string{"fresh.txt", "unseen.txt"} {
		t.Run(file, func(t *testing.T) { wantMostRefused(t, "testdata/"+file) })
	}
}

func wantMostRefused(t *testing.T, file string) {
	cases, caught, warned := readCases(t, file), 0, 0
	var typed, typedCaught int
	for _, c := range cases {
		if typeable, err := c.object.construct(t); typeable {
			typed++
			if refusal, ok := errors.AsType[*kubernetes.CheckError](err); ok && hasPathWithin(refusal.Mistakes, c.want) {
				typedCaught++
			}
		}
		if err := c.object.dryRun(t); !isRefusal(err) {
			t.Errorf("%s\nthe server says: %v", c.place, err)
		}
		switch report := c.object.check(); {
		case hasPathWithin(report.Mistakes, c.want):
			caught++
		case hasPathWithin(report.Warnings, c.want):
			warned++
			t.Logf("only a warning: %s", c.place)
		default:
			t.Logf("missed: %s %v", c.place, report)
		}
	}
	t.Logf("of %d mistakes, %d are refused at their field and %d more draw a warning", len(cases), caught, warned)
	t.Logf("%d compile as Go, and typed constructors refuse %d of those", typed, typedCaught)
	if caught*10 < len(cases)*9 || typedCaught*10 < typed*9 || typed == 0 {
		t.Error("fewer than 90% are refused")
	}
}

// hasPathWithin reports whether there is a mistake at path, or in the value there.
func hasPathWithin(mistakes []mistake.Mistake, path string) bool {
	want := steps(path)
	return slices.ContainsFunc(mistakes, func(m mistake.Mistake) bool {
		got := steps(m.Path)
		return len(got) >= len(want) && slices.Equal(got[:len(want)], want)
	})
}
