package checks

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/register/check"
)

type late struct{ value any }

// checkWithLate checks an object in which some values are late, and then each of those as it resolves.
func checkWithLate(o object) (now check.Report, later []check.Report) {
	s := o.subject()
	var resolve []func() check.Report
	s.Late = func(leaf any, rules func(any) check.Report) any {
		resolve = append(resolve, func() check.Report { return rules(leaf.(late).value) })
		return leaf
	}
	now = s.Check()
	for _, r := range resolve {
		later = append(later, r())
	}
	return now, later
}

// acceptedObjects returns the valid objects, and the variants of them that are known to be valid too.
func acceptedObjects(t *testing.T) []object {
	objects := validObjects(t)
	for _, c := range readCases(t, "testdata/rules.txt") {
		if c.want == "ok" {
			objects = append(objects, c.object)
		}
	}
	return objects
}

func TestLateValuesBringNoMistakes(t *testing.T) {
	for _, valid := range acceptedObjects(t) {
		for _, p := range places(valid)[1:] {
			o := valid.clone()
			set(map[string]any(o), p.path, late{p.value})
			now, later := checkWithLate(o)
			for _, report := range append(later, now) {
				if len(report.Mistakes) > 0 {
					t.Errorf("%s with %v late: %v", valid.name(), p.path, report.Mistakes)
				}
			}
		}
	}
}

// Any part of a valid object is a valid Patch of that object.
func TestPatchesNeedOnlyAName(t *testing.T) {
	m := mutator{rand.New(rand.NewPCG(*seed, 0))}
	for _, valid := range validObjects(t) {
		o := valid.clone()
		for all := places(o); len(all) > 3; all = places(o) {
			p := pick(m, all[1:])
			if list, ok := p.value.([]any); ok && len(list) > 1 {
				set(map[string]any(o), p.path, list[1:])
			} else if _, isKey := p.path[len(p.path)-1].(string); isKey {
				set(map[string]any(o), p.path, nil)
			}
			set(map[string]any(o), steps("metadata.name"), valid.name())
			patch := o.subject()
			patch.Patch = true
			if report := patch.Check(); len(report.Mistakes) > 0 {
				t.Fatalf("%s without %v: %v", valid.name(), p.path, report.Mistakes)
			}
		}
	}
}

// Each value of each faulty object is made late in turn. Marks are put in it, and none may come out.
func TestLateValuesAreNeverPrinted(t *testing.T) {
	findings := 0
	for _, c := range slices.Concat(readCases(t, "testdata/rules.txt"), readCases(t, "testdata/fresh.txt")) {
		path := steps(c.want)
		for _, p := range places(c.object)[1:] {
			if len(p.path) > len(path) || !slices.Equal(p.path, path[:len(p.path)]) {
				continue
			}
			for _, value := range []any{p.value, marked(p.value)} {
				o := c.object.clone()
				set(map[string]any(o), p.path, late{value})
				_, later := checkWithLate(o)
				for _, report := range later {
					findings += len(report.Mistakes)
					if text := fmt.Sprint(report); strings.Contains(strings.ToLower(text), "hunter") ||
						strings.Contains(text, "did you mean") || strings.Contains(text, "31337") {
						t.Fatalf("%s\nwith %v late: %s", c.place, p.path, text)
					}
				}
			}
		}
	}
	if findings < 1000 {
		t.Errorf("only %d mistakes were found in late values", findings)
	}
}

// marked adds a mark to every string and number, and to a copy of every key.
func marked(value any) any {
	switch v := value.(type) {
	case string:
		return v + "Hunter!"
	case float64:
		return -31337.0
	case []any:
		list := make([]any, len(v))
		for i, item := range v {
			list[i] = marked(item)
		}
		return list
	case map[string]any:
		fields := map[string]any{}
		for key, field := range v {
			fields[key], fields[key+"Hunter!"] = marked(field), "Hunter!"
		}
		return fields
	}
	return value
}
