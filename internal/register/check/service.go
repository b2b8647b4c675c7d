package check

import "strings"

func serviceName(n *node) {
	dnsLabel(n)
	if s, _ := n.text(); s != "" && isDigits(s[:1]) {
		n.warn(n.show() + " starts with a digit, which servers before 1.36 refuse in the name of a Service")
	}
}

func serviceSpec(n *node) {
	n.may("selector", labels)
	n.may("ports", every(servicePort), servicePorts)
	n.each("externalIPs", filled(externalIP))
	n.may("trafficDistribution", oneOf("PreferClose", "PreferSameZone", "PreferSameNode"))
	if n.get("sessionAffinity").is("ClientIP") {
		n.get("sessionAffinityConfig", "clientIP").may("timeoutSeconds", between(1, 86400))
	}
	kind := n.get("type")
	if kind.is("ExternalName") {
		externalName(n)
	} else if kind.isNot("ExternalName") {
		clusterIPs(n)
	}
	if kind.is("", "ClusterIP") {
		n.each("ports", func(port *node) { port.forbid("unless type is NodePort or LoadBalancer", "nodePort") })
	}
	if kind.is("ExternalName") || kind.is("", "ClusterIP") && n.get("externalIPs").blank() {
		n.forbid("unless type is NodePort or LoadBalancer, or there are externalIPs", "externalTrafficPolicy")
	}
	loadBalancer(n)
}

func servicePort(n *node) {
	n.may("name", dnsLabel)
	n.need("port", unlessZero(portNumber))
	n.may("targetPort", unlessZero(portNumberOrName))
	n.may("appProtocol", notEmpty, qualifiedName)
}

func servicePorts(n *node) {
	ports := n.items()
	if len(ports) < 2 {
		return
	}
	names, numbers, nodePorts := seen{}, seen{}, seen{}
	for _, port := range ports {
		port.needWhen("name", "when there is more than one port")
		names.addText(port.get("name"))
		numbers.addPort(port, "port", "")
		nodePorts.addPort(port, "nodePort", "")
	}
}

func externalIP(n *node) {
	ipAddress(n)
	if ip := n.ip(); ip.IsUnspecified() || ip.IsLoopback() || ip.IsLinkLocalUnicast() || ip.IsLinkLocalMulticast() {
		n.reject("is not an address that other machines can reach")
	}
}

func externalName(n *node) {
	n.need("externalName", func(name *node) {
		s, _ := name.text()
		dnsName(name.readAs(strings.TrimSuffix(s, ".")))
	})
	n.forbid("when type is ExternalName", "clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy")
}

func clusterIPs(n *node) {
	clusterIP := n.get("clusterIP")
	clusterIP.apply(ipOrNone)
	if clusterIP.isNot("None") {
		n.needWhen("ports", "unless clusterIP is None or type is ExternalName")
	} else if clusterIP.is("None") && n.get("type").is("NodePort", "LoadBalancer") {
		clusterIP.reject("is only for Services of type ClusterIP")
	}
	n.may("clusterIPs", atMostItems(2), every(filled(ipOrNone)))
	if all := n.get("clusterIPs").items(); len(all) > 0 {
		if first, ok := all[0].text(); ok && clusterIP.isNot(first) {
			clusterIP.fail("must be the same as the first of clusterIPs")
		}
	}
	families := seen{}
	for _, family := range n.get("ipFamilies").items() {
		families.addText(family)
	}
	if policy := n.get("ipFamilyPolicy"); len(families) > 1 && policy.is("SingleStack") {
		policy.reject("cannot have two ipFamilies")
	}
}

func ipOrNone(n *node) {
	if n.isNot("", "None") && n.ip() == nil {
		n.reject(`is neither an IP address nor "None"` + n.hint([]string{"None"}))
	}
}

func loadBalancer(n *node) {
	const condition = "unless type is LoadBalancer"
	if n.get("type").is("", "ClusterIP", "NodePort", "ExternalName") {
		n.forbid(condition, "loadBalancerSourceRanges", "healthCheckNodePort")
		n.forbidAny(condition, "allocateLoadBalancerNodePorts", "loadBalancerClass")
		return
	}
	n.may("loadBalancerClass", notEmpty, qualifiedName)
	n.each("loadBalancerSourceRanges", filled(func(source *node) {
		s, _ := source.text()
		cidr(source.readAs(strings.TrimSpace(s)))
	}))
	if n.get("externalTrafficPolicy").is("", "Cluster") {
		n.forbid("unless externalTrafficPolicy is Local", "healthCheckNodePort")
	}
	n.may("healthCheckNodePort", unlessZero(portNumber))
}

func endpointSlice(n *node) {
	n.need("addressType", oneOf("IPv4", "IPv6", "FQDN"))
	address := func(*node) {}
	if n.get("addressType").is("IPv4", "IPv6") {
		address = externalIP
	}
	n.each("endpoints", func(endpoint *node) { endpoint.need("addresses", every(filled(address))) })
	n.may("ports", distinct("name"), every(func(port *node) { port.may("name", dnsLabel) }))
}
