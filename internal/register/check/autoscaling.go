package check

import (
	"slices"
	"strings"
)

func autoscaler(n *node) {
	n.need("scaleTargetRef", scaleTarget)
	n.need("maxReplicas", unlessZero(positive))
	n.counts("minReplicas")
	maxReplicas := n.get("maxReplicas")
	least, _ := n.get("minReplicas").number()
	if most, _ := maxReplicas.number(); 0 < most && most < least {
		maxReplicas.reject("is less than minReplicas")
	}
}

func scaleTarget(n *node) {
	objectReference(n)
	if version := n.get("apiVersion"); n.get("kind").isNot("", "ReplicationController") {
		if s, ok := version.text(); ok && !strings.Contains(s, "/") {
			version.fail(`must name the target's group and version, as in "apps/v1"`)
		}
	}
}

func objectReference(n *node) {
	n.need("kind", pathSegment)
	n.need("name", pathSegment)
	n.may("apiVersion", func(version *node) {
		version.form(func(s string) bool { return strings.Count(s, "/") < 2 }, "has more than one '/'")
	})
}

func autoscalerV1Spec(n *node) {
	autoscaler(n)
	n.may("targetCPUUtilizationPercentage", positive)
}

func autoscalerV2Spec(n *node) {
	autoscaler(n)
	n.each("metrics", metric)
	n.may("behavior", func(behavior *node) {
		behavior.may("scaleUp", scalingRules)
		behavior.may("scaleDown", scalingRules)
	})
	if minReplicas, metrics := n.get("minReplicas"), n.get("metrics"); minReplicas.raw == 0.0 && metrics.whole() {
		if slices.ContainsFunc(metrics.items(), func(m *node) bool { return !m.get("type").isNot("Object", "External") }) {
			minReplicas.warn("is 0, which servers before 1.37 take only with the feature gate HPAScaleToZero")
		} else {
			minReplicas.fail("can be 0 only with an Object or External metric")
		}
	}
}

func metric(n *node) {
	n.need("type", oneOf("Resource", "ContainerResource", "Pods", "Object", "External"))
	n.atMostOne("resource", "containerResource", "pods", "object", "external")
	if kind := n.get("type"); kind.is("Resource", "ContainerResource", "Pods", "Object", "External") {
		s, _ := kind.text()
		n.needWhen(strings.ToLower(s[:1])+s[1:], "for this type of metric")
	}
	n.may("resource", resourceMetric)
	n.may("containerResource", resourceMetric, func(source *node) {
		source.may("name", containerResourceName)
		source.need("container", dnsLabel)
	})
	n.may("pods", namedMetric, func(source *node) { source.may("target", func(t *node) { t.anyOf("averageValue") }) })
	n.may("object", valueMetric, func(source *node) { source.need("describedObject", objectReference) })
	n.may("external", valueMetric, func(source *node) { source.get("target").notBoth("value", "averageValue") })
}

func resourceMetric(n *node) {
	n.need("name")
	n.need("target", metricTarget, func(target *node) {
		target.anyOf("averageUtilization", "averageValue")
		target.notBoth("averageUtilization", "averageValue")
	})
}

func namedMetric(n *node) {
	n.need("metric", func(m *node) { m.need("name", pathSegment) })
	n.need("target", metricTarget)
}

func valueMetric(n *node) {
	namedMetric(n)
	n.may("target", func(target *node) { target.anyOf("value", "averageValue") })
}

func metricTarget(n *node) {
	n.need("type", oneOf("Utilization", "Value", "AverageValue"))
	n.may("value", positiveQuantity)
	n.may("averageValue", positiveQuantity)
	n.may("averageUtilization", positive)
}

func scalingRules(n *node) {
	n.may("stabilizationWindowSeconds", between(0, 3600))
	n.may("selectPolicy", oneOf("Max", "Min", "Disabled"))
	n.each("policies", func(policy *node) {
		policy.need("type", oneOf("Pods", "Percent"))
		policy.need("value", unlessZero(positive))
		policy.need("periodSeconds", unlessZero(between(1, 1800)))
	})
}
