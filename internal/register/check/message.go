package check

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/near"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

func (n *node) path() mistake.Path {
	switch {
	case n.parent == nil:
		return nil
	case n.hiddenKey:
		return append(n.parent.path(), mistake.Hidden)
	case n.index >= 0:
		return append(n.parent.path(), mistake.Index(n.index))
	}
	return append(n.parent.path(), mistake.Key(n.key))
}

// fail reports a mistake. The message may hold the user's values only by way of show and hint.
func (n *node) fail(message string) {
	if n.lenient {
		n.warn(message)
		return
	}
	n.run.add(&n.run.Mistakes, n, message)
}

func (n *node) warn(message string) { n.run.add(&n.run.Warnings, n, message) }

// reject reports a mistake in a message that starts with the value.
func (n *node) reject(predicate string) { n.fail(n.show() + " " + predicate) }

// show returns the value as messages print it.
func (n *node) show() string {
	const longest = 70
	switch v := n.raw.(type) {
	case string:
		if n.hidden {
			break
		}
		if v = cmp.Or(n.written, v); len(v) > longest {
			return strconv.Quote(strings.ToValidUTF8(v[:longest], "")) + "..."
		}
		return strconv.Quote(v)
	case float64:
		if !n.hidden {
			return formatNumber(v)
		}
	}
	if n.isKey {
		return "the key"
	}
	return "the value"
}

func formatNumber(f float64) string { return strconv.FormatFloat(f, 'f', -1, 64) }

// hint returns the end of a message that suggests the candidate nearest to the value, if there is one.
func (n *node) hint(candidates []string) string {
	if s, ok := n.raw.(string); ok && !n.hidden {
		return near.Hint(s, candidates)
	}
	return ""
}

// suggest returns the end of a message that offers other values, unless they would give this one away.
func (n *node) suggest(values ...string) string {
	if n.hidden || len(values) == 0 {
		return ""
	}
	return "; did you mean " + quotedList(values) + "?"
}

func quotedList(values []string) string {
	quoted := make([]string, len(values))
	for i, v := range values {
		quoted[i] = strconv.Quote(v)
	}
	return orList(quoted)
}

func orList(words []string) string {
	last := len(words) - 1
	if last < 1 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:last], ", ") + " or " + words[last]
}
