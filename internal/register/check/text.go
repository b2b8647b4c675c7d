package check

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// The rules for strings pass an empty one, which the server takes for none. Where it does not, add notEmpty.

// form refuses a string that is not valid.
func (n *node) form(valid func(string) bool, predicate string) {
	if s, _ := n.text(); s != "" && !valid(s) {
		n.reject(predicate)
	}
}

// spelling is like form, and tells a name that is only too long from a malformed one.
func (n *node) spelling(valid func(string) bool, limit int, predicate string) {
	s, _ := n.text()
	switch {
	case s == "" || valid(s):
	case len(s) > limit:
		n.longest(limit)
	default:
		n.reject(predicate)
	}
}

func (n *node) longest(limit int) {
	if s, _ := n.text(); len(s) > limit {
		n.reject("is longer than " + strconv.Itoa(limit) + " characters")
	}
}

func dnsLabel(n *node) {
	n.spelling(isDNSLabel, longestLabel,
		"must be lower-case letters, digits and '-', with a letter or digit at each end")
}

func dnsName(n *node) {
	n.spelling(isDNSName, longestDNSName,
		"must be lower-case letters, digits, '-' and '.', with a letter or digit at each end and around each '.'")
}

// lowered makes a rule that ignores case.
func lowered(r rule) rule {
	return func(n *node) {
		if s, ok := n.raw.(string); ok {
			r(n.readAs(strings.ToLower(s)))
		}
	}
}

// readAs returns a node for the form in which the server checks a string. Messages show the form that was written.
func (n *node) readAs(s string) *node {
	other := n.with(s)
	other.written, _ = n.text()
	return other
}

// with returns a node for a part of the value, in the same place.
func (n *node) with(s string) *node {
	other := *n
	other.raw = s
	return &other
}

// hostName is a DNS name that may start with a wildcard.
func hostName(n *node) {
	if s, _ := n.text(); !strings.Contains(s, "*") {
		dnsName(n)
	} else if !isWildcardName(s) {
		n.reject(`must be "*." and a lower-case DNS name, as in "*.example.com"`)
	}
}

func qualifiedName(n *node) {
	n.form(isQualifiedName, "must be at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end, "+
		"after an optional prefix such as example.com/")
}

func labelValue(n *node) {
	n.spelling(isLabelValue, longestLabel,
		"is not a label value: use letters, digits, '-', '_' and '.', with a letter or digit at each end")
}

func dataKey(n *node) {
	n.spelling(isDataKey, longestDNSName,
		"must be letters, digits, '-', '_' and '.', and cannot be '.' or start with '..'")
}

// pathSegment is the least that any name must satisfy: it has to fit in a URL.
func pathSegment(n *node) {
	n.form(func(s string) bool { return s != "." && s != ".." && !strings.ContainsAny(s, "/%") },
		"cannot contain '/' or '%', or be '.' or '..'")
}

func domainPath(n *node) {
	n.form(isDomainPath, "must be a domain and a path, as in example.com/controller")
}

func envName(n *node) {
	n.form(func(s string) bool {
		return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '=' })
	}, "must be printable ASCII characters other than '='")
}

func portNumber(n *node) { n.within(1, math.MaxUint16) }

func portName(n *node) {
	n.spelling(isPortName, longestPortName,
		"is not a port name: use lower-case letters, digits and single '-' between them, with at least one letter")
}

func portNumberOrName(n *node) {
	if s, _ := n.text(); isDigits(s) {
		n.reject("is a string, so it is read as a port's name; give the port as an integer")
		return
	}
	portNumber(n)
	portName(n)
}

func noParentSteps(n *node) {
	n.form(func(s string) bool { return !slices.Contains(strings.Split(s, "/"), "..") }, "cannot contain '..' as a step")
}

func absolutePath(n *node) {
	n.form(func(s string) bool { return s[0] == '/' }, "must start with '/'")
}

func relativePath(n *node) {
	n.form(func(s string) bool { return s[0] != '/' }, "must be a relative path")
	noParentSteps(n)
}

// filePath is the path of a file that the kubelet writes into a volume, where it keeps names like ..data for itself.
func filePath(n *node) {
	if s, _ := n.text(); strings.HasPrefix(s, "..") {
		n.reject("cannot start with '..'")
		return
	}
	relativePath(n)
}
