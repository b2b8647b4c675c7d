package check

import (
	"slices"
	"strings"
)

func envVar(n *node) {
	n.need("name", envName)
	if n.lookup("valueFrom") != nil {
		n.atMostOne("value", "valueFrom")
		n.may("valueFrom", envValueSource)
	}
}

func envValueSource(n *node) {
	n.atLeastOne("configMapKeyRef", "secretKeyRef", "fieldRef", "resourceFieldRef", "fileKeyRef")
	n.atMostOne("configMapKeyRef", "secretKeyRef", "fieldRef", "resourceFieldRef") // 1.34 ignores fileKeyRef
	n.may("configMapKeyRef", keyReference)
	n.may("secretKeyRef", keyReference)
	n.may("fieldRef", envField)
	n.may("resourceFieldRef", resourceField)
}

func keyReference(n *node) {
	n.need("name", dnsName)
	n.need("key", dataKey)
}

func envSource(n *node) {
	n.may("prefix", envName)
	n.exactlyOne("configMapRef", "secretRef")
	n.may("configMapRef", envSourceName)
	n.may("secretRef", envSourceName)
}

func envSourceName(n *node) {
	n.need("name", func(name *node) {
		// The server reads this name as a prefix, whose last two characters it ignores if it ends in a dash.
		if s, _ := name.text(); !strings.HasSuffix(s, "-") {
			dnsName(name)
		}
	})
}

func envField(n *node) {
	podField(n, "metadata.name", "metadata.namespace", "metadata.uid", "spec.nodeName", "spec.serviceAccountName",
		"status.hostIP", "status.hostIPs", "status.podIP", "status.podIPs")
}

func volumeField(n *node) {
	podField(n, "metadata.name", "metadata.namespace", "metadata.uid", "metadata.labels", "metadata.annotations")
}

// podField checks a reference to one of the fields of a pod that the downward API offers.
func podField(n *node, offered ...string) {
	n.may("apiVersion", only("v1"))
	n.need("fieldPath", func(path *node) {
		s, _ := path.text()
		field, key, found := strings.Cut(s, "['")
		key, closed := strings.CutSuffix(key, "']")
		switch {
		case found && closed && field == "metadata.labels":
			filled(qualifiedName)(path.with(key))
		case found && closed && field == "metadata.annotations":
			filled(lowered(qualifiedName))(path.with(key))
		case s == "" || slices.Contains(offered, s):
		case s == "spec.host" && slices.Contains(offered, "spec.nodeName"): // its old name
		default:
			path.reject("is not " + strings.Join(offered, ", ") + ", metadata.labels['key'] or metadata.annotations['key']" +
				path.hint(offered))
		}
	})
}

func resourceField(n *node) {
	n.need("resource", func(name *node) {
		if s, _ := name.text(); !strings.HasPrefix(s, "limits.hugepages-") && !strings.HasPrefix(s, "requests.hugepages-") {
			only("limits.cpu", "limits.memory", "limits.ephemeral-storage",
				"requests.cpu", "requests.memory", "requests.ephemeral-storage")(name)
		}
	})
	divisor := n.get("divisor")
	unit, ok := divisor.quantity()
	if !ok || unit.IsZero() {
		return
	}
	switch canonical, name := unit.String(), n.get("resource"); {
	case name.is("limits.cpu", "requests.cpu"):
		if canonical != "1" && canonical != "1m" {
			divisor.reject(`is not "1" or "1m", the divisors for cpu`)
		}
	case name.isNot("") && strings.TrimRight(canonical, "kKMGTPEi") != "1":
		divisor.reject(`is not a single unit of bytes, such as "1", "1M" or "1Gi"`)
	}
}
