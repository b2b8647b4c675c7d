package check

import "strings"

func ingress(n *node) {
	n.need("spec", ingressSpec)
	class := n.get("spec", "ingressClassName")
	annotation, ok := n.get("metadata", "annotations", "kubernetes.io/ingress.class").raw.(string)
	if ok && class.given() && class.isNot(annotation) {
		class.reject("differs from the annotation kubernetes.io/ingress.class")
	}
}

func ingressSpec(n *node) {
	n.atLeastOne("rules", "defaultBackend")
	n.may("ingressClassName", notEmpty, dnsName)
	n.may("defaultBackend", ingressBackend)
	n.each("rules", func(r *node) {
		r.may("host", ingressHost)
		r.may("http", func(http *node) { http.need("paths", every(ingressPath)) })
	})
	n.each("tls", func(tls *node) {
		tls.each("hosts", filled(hostName))
		tls.may("secretName", dnsName)
	})
}

func ingressHost(n *node) {
	if n.ip() != nil {
		n.reject("must be a DNS name, not an IP address")
		return
	}
	hostName(n)
}

func ingressPath(n *node) {
	n.need("pathType")
	n.need("backend", ingressBackend)
	n.may("path", absolutePath)
	if n.get("pathType").is("Exact", "Prefix") {
		n.need("path", func(path *node) {
			path.form(isCleanPath, "cannot contain '//', '%2F', or '.' or '..' as a step, when pathType is Exact or Prefix")
		})
	}
}

func isCleanPath(s string) bool {
	return !strings.Contains(s, "//") && !strings.Contains(strings.ToUpper(s), "%2F") &&
		!strings.Contains(s+"/", "/./") && !strings.Contains(s+"/", "/../")
}

func ingressBackend(n *node) {
	n.exactlyOne("service", "resource")
	n.may("resource", typedReference)
	n.may("service", func(service *node) {
		service.need("name", serviceName)
		service.need("port", func(port *node) {
			port.exactlyOne("number", "name")
			port.may("number", unlessZero(portNumber))
			port.may("name", portName)
		})
	})
}

func typedReference(n *node) {
	n.may("apiGroup", notEmpty, dnsName)
	n.need("kind", pathSegment)
	n.need("name", pathSegment)
}

func ingressClassSpec(n *node) {
	n.need("controller", domainPath)
	n.may("parameters", typedReference, func(parameters *node) {
		parameters.may("scope", oneOf("Cluster", "Namespace"))
		if scope := parameters.get("scope"); scope.is("Namespace") {
			parameters.need("namespace", dnsLabel)
		} else if scope.is("", "Cluster") {
			parameters.forbidAny("unless scope is Namespace", "namespace")
		}
	})
}

func networkPolicySpec(n *node) {
	n.may("podSelector", labelSelector)
	n.may("policyTypes", atMostItems(2))
	n.each("ingress", func(r *node) {
		r.each("ports", policyPort)
		r.each("from", policyPeer)
	})
	n.each("egress", func(r *node) {
		r.each("ports", policyPort)
		r.each("to", policyPeer)
	})
}

func policyPort(n *node) {
	n.may("port", notEmpty, portNumberOrName)
	n.may("endPort", portNumber)
	port, end := n.get("port"), n.get("endPort")
	if _, named := port.raw.(string); named || port.absent() {
		n.forbidAny("unless port is a number", "endPort")
	}
	first, _ := port.number()
	if last, _ := end.number(); 0 < last && last < first {
		end.reject("is less than port")
	}
}

func policyPeer(n *node) {
	n.atLeastOne("podSelector", "namespaceSelector", "ipBlock")
	if n.get("ipBlock").given() {
		n.forbid("together with ipBlock", "podSelector", "namespaceSelector")
	}
	n.may("podSelector", labelSelector)
	n.may("namespaceSelector", labelSelector)
	n.may("ipBlock", ipBlock)
}

func ipBlock(n *node) {
	n.need("cidr", cidr)
	outer := n.get("cidr").network()
	n.each("except", filled(func(except *node) {
		cidr(except)
		inner := except.network()
		if outer == nil || inner == nil {
			return
		}
		outerBits, _ := outer.Mask.Size()
		if innerBits, _ := inner.Mask.Size(); !outer.Contains(inner.IP) || innerBits <= outerBits {
			except.reject("must be a smaller range within cidr")
		}
	}))
}
