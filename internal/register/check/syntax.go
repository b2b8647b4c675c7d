package check

import "strings"

// The syntax of names. apimachinery has validators for it, which the tests compare these with, but they would add
// four packages to the start of every program's build, and they match by regular expression.

const (
	digits    = "0123456789"
	lowerCase = "abcdefghijklmnopqrstuvwxyz"
	letters   = lowerCase + "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

	longestLabel    = 63
	longestDNSName  = 253
	longestPortName = 15
)

// madeOf reports whether s has some characters, and all from a set.
func madeOf(s, set string) bool { return s != "" && strings.TrimLeft(s, set) == "" }

// isWord is like madeOf, where the characters of inner cannot stand at either end.
func isWord(s, set, inner string) bool { return madeOf(s, set) && strings.Trim(s, inner) == s }

func isDigits(s string) bool { return madeOf(s, digits) }

func isDNSWord(s string) bool { return isWord(s, lowerCase+digits+"-", "-") }

func isDNSLabel(s string) bool { return len(s) <= longestLabel && isDNSWord(s) }

// isDNSName puts no limit on the length of one label, as the server does not.
func isDNSName(s string) bool {
	for word := range strings.SplitSeq(s, ".") {
		if !isDNSWord(word) {
			return false
		}
	}
	return len(s) <= longestDNSName
}

func isWildcardName(s string) bool {
	name, ok := strings.CutPrefix(s, "*.")
	return ok && len(s) <= longestDNSName && isDNSName(name)
}

func isLabelValue(s string) bool {
	return len(s) <= longestLabel && isWord(s, letters+digits+"-_.", "-_.")
}

func isQualifiedName(s string) bool {
	if prefix, name, ok := strings.Cut(s, "/"); ok {
		return isDNSName(prefix) && isLabelValue(name)
	}
	return isLabelValue(s)
}

func isDataKey(s string) bool {
	return len(s) <= longestDNSName && madeOf(s, letters+digits+"-_.") && s != "." && !strings.HasPrefix(s, "..")
}

func isDomainPath(s string) bool {
	domain, path, _ := strings.Cut(s, "/")
	return isDNSName(domain) && madeOf(path, letters+digits+"/-._~%!$&'()*+,;=:")
}

func isPortName(s string) bool {
	return len(s) <= longestPortName && isDNSWord(s) && strings.ContainsAny(s, lowerCase) && !strings.Contains(s, "--")
}

func isPercent(s string) bool {
	number, ok := strings.CutSuffix(s, "%")
	return ok && isDigits(number)
}

func isHeaderName(s string) bool { return madeOf(s, letters+digits+"-") }
