package check

import "strings"

const hugePages = "hugepages-"

func (p *pod) containerResources(n *node) {
	requirements(n, containerResourceName)
	n.each("claims", func(claim *node) {
		claim.need("name", func(name *node) { p.resourceClaims.resolve(name, "one of the pod's resourceClaims") })
	})
	hugePagesNeedMemory(n)
}

func podResources(n *node) {
	requirements(n, func(name *node) {
		if s, _ := name.text(); !strings.HasPrefix(s, hugePages) {
			name.enum("cpu", "memory")
		}
	})
	n.forbid("for a whole pod", "claims")
}

// withinPodLimits refuses a container's limit that is above the whole pod's.
func withinPodLimits(spec *node) {
	for _, podLimit := range spec.get("resources", "limits").entries() {
		for _, c := range spec.get("containers").items() {
			c.get("resources", "limits").entry(podLimit.key).notAbove(podLimit, "the pod's limit")
		}
	}
}

func requirements(n *node, name rule) {
	amounts := resourceList(name)
	n.may("limits", amounts)
	n.may("requests", amounts)
	limits := n.get("limits")
	for _, request := range n.get("requests").entries() {
		limit := limits.entry(request.key)
		if !isExtended(request.key) && !strings.HasPrefix(request.key, hugePages) {
			request.notAbove(limit, "the limit")
		} else if limit.absent() && request.given() {
			limit.fail("is required, and must equal the request, since this resource cannot be overcommitted")
		} else if order, ok := request.compare(limit); ok && order != 0 {
			request.reject("must equal the limit, since this resource cannot be overcommitted")
		}
	}
}

// resourceList makes the rule for a map from the names of resources to amounts.
func resourceList(name rule) rule {
	return func(n *node) {
		for _, amount := range n.entries() {
			filled(name)(amount.keyNode())
			amount.apply(nonNegativeQuantity)
			if size, ok := strings.CutPrefix(amount.key, hugePages); ok {
				amount.apply(wholePages(size))
			} else if isExtended(amount.key) {
				amount.apply(wholeQuantity)
			}
		}
	}
}

// isExtended reports whether a resource is one that Kubernetes itself does not define, such as nvidia.com/gpu.
func isExtended(name string) bool {
	return strings.Contains(name, "/") && !strings.Contains(name, "kubernetes.io/") && !strings.HasPrefix(name, "requests.")
}

func containerResourceName(n *node) { resourceName(n, "cpu", "memory", "ephemeral-storage") }

// resourceName checks a name that has a prefix, or else is one of those that Kubernetes defines.
func resourceName(n *node, standard ...string) {
	s, _ := n.text()
	if strings.Contains(s, "/") || strings.Contains(s, hugePages) {
		qualifiedName(n)
		return
	}
	if n.isNot("") && n.isNot(standard...) {
		n.reject("is not " + strings.Join(standard, ", ") + ", hugepages-<size> or a name with a prefix, " +
			"such as nvidia.com/gpu" + n.hint(standard))
	}
}

func wholePages(pageSize string) rule {
	return func(n *node) {
		size, ok := n.with(pageSize).quantity()
		amount, known := n.quantity()
		if !ok || size.Value() <= 0 {
			n.fail("does not name a page size, as hugepages-2Mi does")
		} else if known && amount.Value()%size.Value() != 0 {
			n.reject("is not a whole number of pages")
		}
	}
}

func hugePagesNeedMemory(n *node) {
	var pages *node
	for _, key := range []string{"requests", "limits"} {
		list := n.get(key)
		if !list.whole() || list.lookup("cpu") != nil || list.lookup("memory") != nil {
			return
		}
		for _, amount := range list.entries() {
			if strings.HasPrefix(amount.key, hugePages) && amount.given() {
				pages = amount
			}
		}
	}
	if pages != nil {
		n.fail("needs cpu or memory as well as huge pages")
	}
}
