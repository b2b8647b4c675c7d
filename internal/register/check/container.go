package check

import "strings"

func (p *pod) mainContainer(n *node) {
	p.container(n)
	p.probesAndHooks(n)
	if p.hostNetwork {
		n.each("ports", hostNetworkPort)
	}
}

func (p *pod) initContainer(n *node) {
	p.container(n)
	hostPorts(n, seen{})
	n.may("restartPolicy", func(policy *node) {
		policy.lenient = true // 1.34 drops any value but Always
		policy.enum("Always", "OnFailure", "Never")
	})
	if n.get("restartPolicy").isNot("Always") {
		n.forbid("on an init container, unless its restartPolicy is Always",
			"lifecycle", "livenessProbe", "readinessProbe", "startupProbe")
		return
	}
	p.probesAndHooks(n)
}

func (p *pod) container(n *node) {
	n.need("name", dnsLabel)
	n.need("image")
	if p.bare { // a template may hold a blank, for a controller to fill in
		n.may("image", trimmed)
	}
	n.may("ports", every(containerPort), distinct("name"))
	n.each("env", envVar)
	n.each("envFrom", envSource)
	n.may("resources", p.containerResources)
	n.may("resizePolicy", every(p.resizePolicy), distinct("resourceName"))
	n.may("securityContext", p.containerSecurity)
	p.mounts(n)
}

func trimmed(n *node) {
	n.form(func(s string) bool { return s == strings.TrimSpace(s) }, "has white space at its start or end")
}

func containerPort(n *node) {
	n.need("containerPort", unlessZero(portNumber))
	n.may("hostPort", unlessZero(portNumber))
	n.may("name", portName)
}

func hostNetworkPort(n *node) {
	hostPort := n.get("hostPort")
	host, _ := hostPort.number()
	if port, ok := n.get("containerPort").number(); ok && host != 0 && host != port {
		hostPort.reject("must equal containerPort when hostNetwork is true")
	}
}

func distinctHostPorts(containers *node) {
	taken := seen{}
	for _, c := range containers.items() {
		hostPorts(c, taken)
	}
}

func hostPorts(container *node, taken seen) {
	for _, port := range container.get("ports").items() {
		if port.lookup("hostPort") == nil {
			continue
		}
		if ip, ok := port.get("hostIP").text(); ok {
			taken.addPort(port, "hostPort", ip)
		}
	}
}

// addPort adds a port's number, which can be used once for each protocol and address.
func (s seen) addPort(port *node, key, address string) {
	field := port.get(key)
	number, _ := field.number()
	protocol, ok := port.get("protocol").text()
	if protocol == "" {
		protocol = "TCP"
	}
	if ok && number != 0 {
		s.add(field, protocol+" "+formatNumber(number)+" "+address)
	}
}

func (p *pod) resizePolicy(n *node) {
	n.need("resourceName", oneOf("cpu", "memory"))
	n.need("restartPolicy", oneOf("NotRequired", "RestartContainer"))
	if policy := n.get("restartPolicy"); p.neverRestarts && policy.is("RestartContainer") {
		policy.fail("must be NotRequired when the pod's restartPolicy is Never")
	}
}

func (p *pod) probesAndHooks(n *node) {
	n.may("livenessProbe", fatalProbe)
	n.may("startupProbe", fatalProbe)
	n.may("readinessProbe", readinessProbe)
	n.may("lifecycle", p.lifecycle)
}

// fatalProbe is a probe whose failure stops the container.
func fatalProbe(n *node) {
	probe(n)
	n.may("terminationGracePeriodSeconds", positive)
	n.may("successThreshold", func(threshold *node) {
		if count, _ := threshold.number(); count > 1 {
			threshold.fail("must be 1 in liveness and startup probes")
		}
	})
}

func readinessProbe(n *node) {
	probe(n)
	n.forbidAny("in a readiness probe", "terminationGracePeriodSeconds")
}

func probe(n *node) {
	n.exactlyOne("exec", "httpGet", "tcpSocket", "grpc")
	actions(n)
	n.may("grpc", func(grpc *node) { grpc.need("port", unlessZero(portNumber)) })
	n.counts("initialDelaySeconds", "timeoutSeconds", "periodSeconds", "successThreshold", "failureThreshold")
}

func (p *pod) lifecycle(n *node) {
	n.may("postStart", p.hook)
	n.may("preStop", p.hook)
}

func (p *pod) hook(n *node) {
	n.exactlyOne("exec", "httpGet", "tcpSocket", "sleep")
	actions(n)
	n.may("sleep", func(sleep *node) { sleep.may("seconds", nonNegative, p.withinGrace) })
}

func (p *pod) withinGrace(n *node) {
	if seconds, _ := n.number(); seconds > p.grace {
		n.reject("is more than the pod's terminationGracePeriodSeconds, which is 30 unless set")
	}
}

func actions(n *node) {
	n.may("exec", needs("command"))
	n.may("tcpSocket", namedPort)
	n.may("httpGet", namedPort, func(get *node) {
		get.each("httpHeaders", func(header *node) { header.need("name", headerName) })
	})
}

func namedPort(n *node) { n.need("port", unlessZero(portNumberOrName)) }

func headerName(n *node) {
	n.form(isHeaderName, "must be letters, digits and '-'")
}
