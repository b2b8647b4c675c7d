package check

import (
	"slices"
	"strings"
)

func resourceQuotaSpec(n *node) {
	n.may("hard", func(hard *node) {
		for _, amount := range hard.entries() {
			filled(quotaName)(amount.keyNode())
			amount.apply(nonNegativeQuantity)
			if isExtended(amount.key) || slices.Contains(countedObjects(), amount.key) {
				amount.apply(wholeQuantity)
			}
		}
	})
	n.get("scopeSelector").each("matchExpressions", func(requirement *node) {
		requirement.need("scopeName")
		requirement.need("operator")
		operands(requirement)
	})
	for _, requirement := range n.get("scopeSelector", "matchExpressions").items() {
		quotaScope(requirement.get("scopeName"), n.get("hard"))
	}
	scopes := seen{}
	for _, scope := range n.get("scopes").items() {
		quotaScope(scope, n.get("hard"))
		name, _ := scope.text()
		if opposite, negated := strings.CutPrefix(name, "Not"); negated && scopes[opposite] || scopes["Not"+name] {
			scope.reject("contradicts an earlier scope")
		}
		scopes[name] = true
	}
}

// quotaScope refuses quotas on what a scope of pods does not select.
func quotaScope(scope, hard *node) {
	if !scope.is("BestEffort", "NotBestEffort", "Terminating", "NotTerminating", "PriorityClass", "CrossNamespacePodAffinity") {
		return
	}
	for _, amount := range hard.entries() {
		compute := strings.HasSuffix(amount.key, "cpu") || strings.HasSuffix(amount.key, "memory")
		other := amount.key != "pods" && slices.Contains(countedObjects(), amount.key) || amount.key == "requests.storage"
		if amount.given() && !strings.Contains(amount.key, "/") && (other || compute && scope.is("BestEffort")) {
			amount.fail("cannot be limited within the scope at " + scope.path().String())
		}
	}
}

func countedObjects() []string {
	return []string{
		"pods", "services", "services.nodeports", "services.loadbalancers", "secrets", "configmaps",
		"persistentvolumeclaims", "replicationcontrollers", "resourcequotas",
	}
}

func quotaName(n *node) {
	standard := append(countedObjects(), "cpu", "memory", "ephemeral-storage", "requests.cpu", "requests.memory",
		"requests.storage", "requests.ephemeral-storage", "limits.cpu", "limits.memory", "limits.ephemeral-storage")
	if s, _ := n.text(); strings.Contains(s, "/") || strings.Contains(s, hugePages) {
		qualifiedName(n)
	} else if s != "" && !slices.Contains(standard, s) {
		n.reject("is neither a standard quota, such as requests.cpu or pods, nor one with a prefix, " +
			"such as count/deployments.apps" + n.hint(standard))
	}
}

func limitRangeSpec(n *node) { n.may("limits", every(limitRangeItem), distinct("type")) }

func limitRangeItem(n *node) {
	n.need("type", func(kind *node) {
		if s, _ := kind.text(); !strings.Contains(s, "/") {
			kind.enum("Container", "Pod", "PersistentVolumeClaim")
		}
	})
	kind := n.get("type")
	if kind.is("PersistentVolumeClaim") && n.get("min", "storage").absent() && n.get("max", "storage").absent() {
		n.fail("needs storage in min or max")
	}
	ascending := []string{"min", "defaultRequest", "default", "max"}
	for i, key := range ascending {
		for _, amount := range n.get(key).entries() {
			if kind.is("Pod", "Container") {
				containerResourceName(amount.keyNode())
			}
			if kind.is("Pod") && strings.HasPrefix(key, "default") && amount.given() {
				amount.fail("cannot be set when type is Pod")
			}
			for _, higher := range ascending[i+1:] {
				amount.notAbove(n.get(higher).entry(amount.key), higher)
			}
		}
	}
}
