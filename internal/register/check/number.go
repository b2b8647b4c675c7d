package check

import (
	"math"
	"strconv"
	"strings"
)

func (n *node) within(low, high float64) {
	f, ok := n.number()
	switch {
	case !ok || low <= f && f <= high:
	case math.IsInf(high, 1):
		n.reject("is below the minimum of " + formatNumber(low))
	case math.IsInf(low, -1):
		n.reject("is above the maximum of " + formatNumber(high))
	default:
		n.reject("is not between " + formatNumber(low) + " and " + formatNumber(high))
	}
}

func between(low, high float64) rule { return func(n *node) { n.within(low, high) } }

func nonNegative(n *node) { n.within(0, math.Inf(1)) }

func positive(n *node) { n.within(1, math.Inf(1)) }

// counts checks fields that cannot be negative.
func (n *node) counts(keys ...string) {
	for _, key := range keys {
		n.may(key, nonNegative)
	}
}

// countOrPercent is an int-or-string that measures a share of some pods.
func countOrPercent(n *node) {
	nonNegative(n)
	notEmpty(n)
	if s, _ := n.text(); isDigits(s) {
		n.reject("is a string, so it must be a percentage; add '%', or give a count as an integer")
		return
	}
	n.form(isPercent, `is neither an integer nor a whole percentage such as "25%"`)
}

func atMostAll(n *node) {
	if percent, ok := n.percent(); ok && percent > 100 {
		n.reject("is more than 100%")
	}
}

func (n *node) percent() (float64, bool) {
	s, _ := n.text()
	number, ok := strings.CutSuffix(s, "%")
	percent, err := strconv.ParseUint(number, 10, 63)
	return float64(percent), ok && err == nil
}

// shareOr returns the number in a countOrPercent, or the server's default.
func (n *node) shareOr(fallback float64) (float64, bool) {
	if percent, ok := n.percent(); ok {
		return percent, true
	}
	return n.numberOr(fallback)
}
