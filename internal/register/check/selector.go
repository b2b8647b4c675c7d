package check

import "slices"

func labelSelector(n *node) {
	n.may("matchLabels", labels)
	n.each("matchExpressions", labelRequirement)
}

func labelRequirement(n *node) {
	n.need("key", qualifiedName)
	n.need("operator", only("In", "NotIn", "Exists", "DoesNotExist"))
	n.each("values", labelValue)
	operands(n)
}

// operands checks that a requirement has values if, and only if, its operator takes some.
func operands(n *node) {
	switch operator := n.get("operator"); {
	case operator.is("In", "NotIn"):
		n.needWhen("values", "with the operators In and NotIn")
	case operator.is("Exists", "DoesNotExist"):
		n.forbid("with the operators Exists and DoesNotExist", "values")
	}
}

// podSelector is the selector of a workload, which cannot select everything.
func podSelector(n *node) {
	labelSelector(n)
	if n.get("matchLabels").empty() && n.get("matchExpressions").blank() {
		n.fail("needs matchLabels or matchExpressions")
	}
}

// selects refuses pod labels that the workload's own selector does not match.
func selects(selector, podLabels *node) {
	hasLabels(selector.get("matchLabels"), podLabels)
	for _, requirement := range selector.get("matchExpressions").items() {
		if key, _ := requirement.get("key").text(); key != "" && violates(podLabels.get(key), requirement) {
			podLabels.fail("do not satisfy " + requirement.path().String())
		}
	}
}

func hasLabels(wanted, podLabels *node) {
	for _, want := range wanted.entries() {
		label := podLabels.entry(want.key)
		value, known := want.raw.(string)
		switch actual, ok := label.raw.(string); {
		case known && label.absent():
			label.fail("is missing, but the selector asks for it")
		case known && ok && actual != value:
			label.reject("is not what the selector asks for" + label.suggest(value))
		}
	}
}

func violates(label, requirement *node) bool {
	operator, values := requirement.get("operator"), requirement.get("values")
	value, ok := label.raw.(string)
	switch {
	case label.absent():
		return operator.is("In", "Exists")
	case !ok:
		return false
	case operator.is("In"):
		return values.filled() && !slices.ContainsFunc(values.items(), func(v *node) bool { return !v.isNot(value) })
	case operator.is("NotIn"):
		return slices.ContainsFunc(values.items(), func(v *node) bool { return v.is(value) })
	}
	return operator.is("DoesNotExist")
}
