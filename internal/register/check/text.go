package check

import (
	"math"
	"net"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	netutils "k8s.io/utils/net"
)

// The rules for strings pass an empty one, which the server takes for none. Where it does not, add notEmpty.

// form refuses a string that is not valid.
func (n *node) form(valid func(string) bool, predicate string) {
	if s, _ := n.text(); s != "" && !valid(s) {
		n.reject(predicate)
	}
}

// spelling is like form for apimachinery's validators, and tells a name that is only too long from a malformed one.
func (n *node) spelling(problems func(string) []string, limit int, predicate string) {
	s, _ := n.text()
	switch {
	case s == "" || len(problems(s)) == 0:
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
	n.spelling(validation.IsDNS1123Label, validation.DNS1123LabelMaxLength,
		"must be lower-case letters, digits and '-', with a letter or digit at each end")
}

func dnsName(n *node) {
	n.spelling(validation.IsDNS1123Subdomain, validation.DNS1123SubdomainMaxLength,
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
	} else if len(validation.IsWildcardDNS1123Subdomain(s)) > 0 {
		n.reject(`must be "*." and a lower-case DNS name, as in "*.example.com"`)
	}
}

func qualifiedName(n *node) {
	n.form(isQualifiedName, "must be at most 63 letters, digits, '-', '_' and '.', with a letter or digit at each end, "+
		"after an optional prefix such as example.com/")
}

func isQualifiedName(s string) bool { return len(validation.IsQualifiedName(s)) == 0 }

func labelValue(n *node) {
	n.spelling(validation.IsValidLabelValue, validation.LabelValueMaxLength,
		"is not a label value: use letters, digits, '-', '_' and '.', with a letter or digit at each end")
}

func dataKey(n *node) {
	n.spelling(validation.IsConfigMapKey, validation.DNS1123SubdomainMaxLength,
		"must be letters, digits, '-', '_' and '.', and cannot be '.' or start with '..'")
}

func isDataKey(s string) bool { return len(validation.IsConfigMapKey(s)) == 0 }

// pathSegment is the least that any name must satisfy: it has to fit in a URL.
func pathSegment(n *node) {
	n.form(func(s string) bool { return s != "." && s != ".." && !strings.ContainsAny(s, "/%") },
		"cannot contain '/' or '%', or be '.' or '..'")
}

func domainPath(n *node) {
	n.form(func(s string) bool { return len(validation.IsDomainPrefixedPath(nil, s)) == 0 },
		"must be a domain and a path, as in example.com/controller")
}

func envName(n *node) {
	n.form(func(s string) bool {
		return !strings.ContainsFunc(s, func(r rune) bool { return r < ' ' || r > '~' || r == '=' })
	}, "must be printable ASCII characters other than '='")
}

func portNumber(n *node) { n.within(1, math.MaxUint16) }

func portName(n *node) {
	n.spelling(validation.IsValidPortName, 15,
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

func isDigits(s string) bool { return s != "" && strings.Trim(s, "0123456789") == "" }

// countOrPercent is an int-or-string that measures a share of some pods.
func countOrPercent(n *node) {
	nonNegative(n)
	notEmpty(n)
	if s, _ := n.text(); isDigits(s) {
		n.reject("is a string, so it must be a percentage; add '%', or give a count as an integer")
		return
	}
	n.form(func(s string) bool { return len(validation.IsValidPercent(s)) == 0 },
		`is neither an integer nor a whole percentage such as "25%"`)
}

func atMostAll(n *node) {
	if percent, ok := n.percent(); ok && percent > 100 {
		n.reject("is more than 100%")
	}
}

func (n *node) percent() (float64, bool) {
	s, _ := n.text()
	digits, ok := strings.CutSuffix(s, "%")
	percent, err := strconv.ParseUint(digits, 10, 63)
	return float64(percent), ok && err == nil
}

// shareOr returns the number in a countOrPercent, or the server's default.
func (n *node) shareOr(fallback float64) (float64, bool) {
	if percent, ok := n.percent(); ok {
		return percent, true
	}
	return n.numberOr(fallback)
}

// Addresses are read as leniently as 1.34 reads them, which allows leading zeros and host bits.

func (n *node) ip() net.IP {
	s, _ := n.text()
	return netutils.ParseIPSloppy(s)
}

func (n *node) network() *net.IPNet {
	s, _ := n.text()
	_, network, _ := netutils.ParseCIDRSloppy(s)
	return network
}

func ipAddress(n *node) {
	if s, ok := n.raw.(string); ok && s != "" && n.ip() == nil {
		n.reject("is not an IP address")
	}
}

func cidr(n *node) {
	if s, ok := n.raw.(string); ok && s != "" && n.network() == nil {
		n.reject("is not an address range such as 10.0.0.0/8 or 10.1.2.3/32")
	}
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

// filled makes a rule for the elements of a list, or the keys of a map, where an empty string is not taken for none.
func filled(r rule) rule {
	return func(n *node) {
		if n.raw == "" {
			n.fail("cannot be empty")
		}
		r(n)
	}
}
