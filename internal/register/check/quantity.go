package check

import (
	"cmp"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
)

// quantityText returns the value as the server's parser of quantities is given it.
func (n *node) quantityText() (string, bool) {
	if f, ok := n.number(); ok {
		return formatNumber(f), true
	}
	s, ok := n.raw.(string)
	s = strings.TrimSpace(s)
	// Arithmetic on 1e999999999 would not end. Nobody means such a number, so it is left to the server.
	_, exponent, _ := strings.Cut(strings.ToLower(s), "e")
	exponent = strings.TrimLeft(exponent, "+-")
	return s, ok && len(s) < 400 && (len(exponent) < 4 || !isDigits(exponent))
}

// quantity returns a well-formed quantity, rounded as the server rounds those of resources.
func (n *node) quantity() (resource.Quantity, bool) {
	s, ok := n.quantityText()
	if !ok {
		return resource.Quantity{}, false
	}
	q, err := resource.ParseQuantity(s)
	q.RoundUp(resource.Milli)
	return q, err == nil
}

// compare compares two quantities.
func (n *node) compare(other *node) (int, bool) {
	a, okA := n.quantity()
	b, okB := other.quantity()
	return a.Cmp(b), okA && okB
}

// notAbove refuses a quantity that is more than a bound.
func (n *node) notAbove(bound *node, what string) {
	if order, ok := n.compare(bound); ok && order > 0 {
		if !bound.hidden {
			what += ", " + bound.show()
		}
		n.reject("is more than " + what)
	}
}

// quantityProblem returns the message for a value that is not a quantity, or "".
func quantityProblem(n *node) string {
	s, ok := n.quantityText()
	if !ok || isQuantity(s) {
		return ""
	}
	return n.show() + " is not a quantity" + cmp.Or(n.suggest(quantitiesMeant(s)...), ` such as "500m", "2" or "1Gi"`)
}

func isQuantity(s string) bool {
	_, err := resource.ParseQuantity(s)
	return err == nil
}

// quantitiesMeant returns the readings of a number with a unit that is written as it is outside Kubernetes.
func quantitiesMeant(s string) []string {
	unit := strings.TrimLeft(s, "0123456789.")
	amount := s[:len(s)-len(unit)]
	unit = strings.ToUpper(strings.TrimSpace(unit))
	if amount == "" || unit == "" || !isQuantity(amount) || !strings.ContainsAny(unit[:1], "KMGTPE") {
		return nil
	}
	binary, decimal := amount+unit[:1]+"i", amount+strings.Replace(unit[:1], "K", "k", 1)
	switch unit[1:] {
	case "", "B":
		return []string{decimal, binary}
	case "I", "IB":
		return []string{binary}
	}
	return nil
}

func nonNegativeQuantity(n *node) {
	if q, ok := n.quantity(); ok && q.Sign() < 0 {
		n.reject("is negative")
	}
}

func positiveQuantity(n *node) {
	if q, ok := n.quantity(); ok && q.Sign() <= 0 {
		n.reject("must be more than 0")
	}
}

func wholeQuantity(n *node) {
	if q, ok := n.quantity(); ok && !q.RoundUp(0) {
		n.reject("must be a whole number")
	}
}
