package mistake

import (
	"strconv"
	"strings"
	"unicode"
)

// A Path leads from the top of an object to a value. Walkers push and pop steps, and print it only for a mistake.
type Path []Step

// A Step is a key, or a position in a list.
type Step struct {
	key     string
	index   int
	inArray bool
}

// Key returns the step to a field or a map entry.
func Key(key string) Step { return Step{key: key} }

// Index returns the step to a list element.
func Index(i int) Step { return Step{index: i, inArray: true} }

// IsIndex reports whether the step leads to a list element.
func (s Step) IsIndex() bool { return s.inArray }

// Hidden stands for a key that is part of a secret.
var Hidden = Key("[secret]")

// String returns the path as in metadata.labels["example.com/tier"] or spec.ports[0].name.
func (p Path) String() string {
	var b strings.Builder
	for _, step := range p {
		switch {
		case step.inArray:
			b.WriteString("[" + strconv.Itoa(step.index) + "]")
		case step == Hidden:
			b.WriteString(step.key)
		case step.key == "" || strings.ContainsFunc(step.key, needsQuotes):
			b.WriteString("[" + strconv.Quote(step.key) + "]")
		case b.Len() > 0:
			b.WriteString("." + step.key)
		default:
			b.WriteString(step.key)
		}
	}
	return b.String()
}

func needsQuotes(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '_' && r != '-'
}
