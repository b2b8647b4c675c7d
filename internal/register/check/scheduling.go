package check

import (
	"math"
	"strings"
)

func podScheduling(n *node) {
	n.may("nodeName", dnsName)
	n.may("nodeSelector", labels)
	n.may("priorityClassName", dnsName)
	n.may("runtimeClassName", notEmpty, dnsName)
	n.may("affinity", affinity)
	n.each("tolerations", toleration)
	n.may("topologySpreadConstraints", every(spreadConstraint), distinctSpreads)
	n.may("schedulingGates", every(func(gate *node) { gate.need("name", qualifiedName) }), distinct("name"))
}

const (
	hardTerms = "requiredDuringSchedulingIgnoredDuringExecution"
	softTerms = "preferredDuringSchedulingIgnoredDuringExecution"
)

func affinity(n *node) {
	n.may("nodeAffinity", nodeAffinity)
	n.may("podAffinity", podAffinity)
	n.may("podAntiAffinity", podAffinity)
}

func nodeAffinity(n *node) {
	n.may(hardTerms, nodeSelector)
	n.each(softTerms, func(term *node) {
		weight(term)
		term.may("preference", nodeTerm)
	})
}

func weight(n *node) { n.need("weight", unlessZero(between(1, 100))) }

func nodeSelector(n *node) {
	n.need("nodeSelectorTerms", every(func(term *node) {
		nodeTerm(term)
		// A preference may name values that no label can have.
		term.each("matchExpressions", func(requirement *node) { requirement.each("values", labelValue) })
	}))
}

func nodeTerm(n *node) {
	n.each("matchExpressions", func(requirement *node) {
		requirement.need("key", qualifiedName)
		requirement.need("operator", only("In", "NotIn", "Exists", "DoesNotExist", "Gt", "Lt"))
		operands(requirement)
		if requirement.get("operator").is("Gt", "Lt") {
			requirement.need("values", oneValue)
		}
	})
	n.each("matchFields", func(requirement *node) {
		requirement.need("key", only("metadata.name"))
		requirement.need("operator", only("In", "NotIn"))
		requirement.need("values", oneValue, every(filled(dnsName)))
	})
}

func oneValue(n *node) {
	if len(n.items()) > 1 {
		n.fail("must hold exactly one value here")
	}
}

func podAffinity(n *node) {
	n.each(hardTerms, podTerm)
	n.each(softTerms, func(term *node) {
		weight(term)
		term.need("podAffinityTerm", podTerm)
	})
}

func podTerm(n *node) {
	n.need("topologyKey", qualifiedName)
	n.may("namespaceSelector", labelSelector)
	n.each("namespaces", filled(dnsLabel))
	peerSelector(n, "matchLabelKeys", "mismatchLabelKeys")
}

// peerSelector checks a selector of pods, and the lists of label keys that extend it.
func peerSelector(n *node, keyLists ...string) {
	n.may("labelSelector", labelSelector)
	if n.get("labelSelector").absent() {
		n.forbid("without labelSelector", keyLists...)
	}
	for _, key := range keyLists {
		n.each(key, filled(qualifiedName))
	}
}

func toleration(n *node) {
	n.may("key", qualifiedName)
	operator := n.get("operator")
	if n.get("key").blank() && operator.isNot("Exists") {
		operator.fail("must be Exists when there is no key")
	}
	if operator.is("Exists") {
		n.forbid("when operator is Exists", "value")
	} else if operator.is("", "Equal") {
		n.may("value", labelValue)
	}
	if n.get("effect").isNot("NoExecute") {
		n.forbidAny("unless effect is NoExecute", "tolerationSeconds")
	}
}

func spreadConstraint(n *node) {
	n.need("maxSkew", unlessZero(positive))
	n.need("topologyKey")
	n.need("whenUnsatisfiable")
	n.may("minDomains", positive)
	if n.get("whenUnsatisfiable").is("ScheduleAnyway") {
		n.forbidAny("unless whenUnsatisfiable is DoNotSchedule", "minDomains")
	}
	peerSelector(n, "matchLabelKeys")
}

func distinctSpreads(n *node) {
	keys := seen{}
	for _, constraint := range n.items() {
		topologyKey := constraint.get("topologyKey")
		key, _ := topologyKey.text()
		if when, _ := constraint.get("whenUnsatisfiable").text(); key != "" && when != "" {
			keys.add(topologyKey, when+" "+key)
		}
	}
}

func priorityClass(n *node) {
	const highest = 1_000_000_000
	name := n.get("metadata", "name")
	s, known := name.text()
	switch {
	case !known || name.is("system-cluster-critical", "system-node-critical"):
	case strings.HasPrefix(s, "system-"):
		name.reject("starts with system-, which Kubernetes keeps for its own classes")
	default:
		n.may("value", between(math.Inf(-1), highest))
	}
}

func disruptionBudgetSpec(n *node) {
	n.notBoth("minAvailable", "maxUnavailable")
	n.may("minAvailable", countOrPercent, atMostAll)
	n.may("maxUnavailable", countOrPercent, atMostAll)
	n.may("selector", labelSelector)
}
