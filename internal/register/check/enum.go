package check

import (
	"slices"
	"strings"
	"unicode"

	"github.com/featherkube/kubernetes/internal/near"
)

// enum checks a string against a set to which a later release may add. A slip of a known value is a mistake, and
// anything else a warning.
func (n *node) enum(values ...string) {
	s, _ := n.text()
	if s == "" || slices.Contains(values, s) {
		return
	}
	meant, ok := nearMiss(s, values)
	switch {
	case !ok:
		n.warn(n.show() + " is none of the known values, so only a newer server can take it: " + quotedList(values))
	case n.hidden:
		n.reject("is not " + quotedList(values))
	default:
		n.reject("is not an allowed value" + n.suggest(meant))
	}
}

// oneOf is for the sets that the server enforces but its schema does not state.
func oneOf(values ...string) rule { return func(n *node) { n.enum(values...) } }

// only makes a rule for a string that can have no other values in any release.
func only(values ...string) rule {
	return func(n *node) {
		if s, _ := n.text(); s != "" && !slices.Contains(values, s) {
			n.reject("is not " + quotedList(values) + n.hint(values))
		}
	}
}

// nearMiss returns the value of which s is a slip. A value with a word added is none: new ones are named so.
func nearMiss(s string, values []string) (string, bool) {
	if meant, ok := near.Closest(s, values); ok && !differInDigits(s, meant) {
		return meant, true
	}
	if meant := mistakenFor(s, values); slices.Contains(values, meant) {
		return meant, true
	}
	written := words(s)
	for _, value := range values {
		if misremembered(written, words(value)) || isDrawnOut(s, value) {
			return value, true
		}
	}
	return "", false
}

// mistakenFor knows the words that belong elsewhere: kubectl's short forms, and protocols that run over TCP.
func mistakenFor(s string, values []string) string {
	switch s = strings.ToUpper(s); {
	case s == "RWX":
		return "ReadWriteMany"
	case s == "ROX":
		return "ReadOnlyMany"
	case (s == "HTTP" || s == "HTTPS" || s == "GRPC") && slices.Contains(values, "SCTP"):
		return "TCP"
	}
	return ""
}

// differInDigits reports whether two values are members of one numbered series, as RSA3072 and RSA8192 are.
func differInDigits(a, b string) bool {
	stemA, stemB := strings.TrimRight(a, digits), strings.TrimRight(b, digits)
	return stemA == stemB && stemA != a && stemB != b
}

// isDrawnOut reports whether s only lengthens the last word of value, as Forbidden does Forbid.
func isDrawnOut(s, value string) bool {
	ending, ok := strings.CutPrefix(s, value)
	return ok && len(value) > 3 && unicode.IsUpper(rune(value[0])) && strings.Trim(ending, lowerCase) == ""
}

// misremembered reports whether written is value with other separators, cut short at either end, reduced to its
// initials, or with one of three or more words exchanged.
func misremembered(written, value []string) bool {
	whole := strings.Join(written, "")
	initials, exchanged := "", 0
	for i, word := range value {
		if rest := strings.Join(value[i:], ""); whole == rest || i == 0 && len(whole) >= 3 && strings.HasPrefix(rest, whole) {
			return true
		}
		initials += word[:1]
		if i >= len(written) || written[i] != word {
			exchanged++
		}
	}
	return len(value) >= 3 && (whole == initials || len(written) == len(value) && exchanged == 1)
}

// words splits CamelCase or separated text into lower-case words.
func words(s string) []string {
	var b strings.Builder
	var previous rune
	for _, r := range s {
		if !unicode.IsLetter(r) && !unicode.IsDigit(r) {
			r = ' '
		} else if unicode.IsUpper(r) && unicode.IsLower(previous) {
			b.WriteByte(' ')
		}
		b.WriteRune(unicode.ToLower(r))
		previous = r
	}
	return strings.Fields(b.String())
}
