package check

import (
	"math"
	"strconv"
	"strings"
)

// A podUse is what a pod's spec is for, as far as that changes its rules.
type podUse struct {
	bare bool // a Pod, not a template
	// claims are the volumes that a StatefulSet adds. They are nil for other kinds.
	claims *scope
	// extra is the owner's own rule for the spec.
	extra rule
}

// A pod holds the facts that the rules for containers need.
type pod struct {
	podUse
	volumes        scope
	notClaims      map[string]bool // the volumes known not to come from a claim
	images         map[string]bool // the volumes that 1.34 may drop, with their mounts
	resourceClaims scope
	grace          float64 // infinite if unknown
	os             string
	hostNetwork    bool
	hostUsers      bool
	neverRestarts  bool
}

func barePod(n *node) {
	podAnnotations(n)
	n.need("spec", podUse{bare: true}.spec)
}

func (u podUse) template(n *node) {
	n.may("metadata", templateMeta)
	podAnnotations(n)
	n.need("spec", u.spec)
}

func podAnnotations(pod *node) {
	for _, annotation := range pod.get("metadata", "annotations").entries() {
		if annotation.key == "controller.kubernetes.io/pod-deletion-cost" {
			annotation.apply(deletionCost)
		}
		if name, ok := strings.CutPrefix(annotation.key, "container.apparmor.security.beta.kubernetes.io/"); ok && annotation.given() {
			containersOf(pod.get("spec")).resolve(annotation.keyNode().with(name), "one of the pod's containers")
		}
	}
}

func deletionCost(n *node) {
	n.form(func(s string) bool {
		_, err := strconv.ParseInt(s, 10, 32)
		return err == nil
	}, "is not a 32-bit integer")
}

func containersOf(spec *node) *scope {
	var containers scope
	containers.declare(spec.get("containers"), "name")
	containers.declare(spec.get("initContainers"), "name")
	return &containers
}

func (u podUse) spec(n *node) {
	p := u.factsOf(n)
	n.may("volumes", every(u.volume), u.distinctVolumes)
	n.need("containers", every(p.mainContainer), distinctHostPorts)
	n.each("initContainers", p.initContainer)
	names := seen{}
	for _, c := range append(n.get("containers").items(), n.get("initContainers").items()...) {
		names.addText(c.get("name"))
	}
	n.forbid("when a pod is created", "ephemeralContainers")
	n.may("resourceClaims", every(podResourceClaim), distinct("name"))
	n.may("resources", podResources)
	withinPodLimits(n)
	n.may("securityContext", p.podSecurity)
	n.may("activeDeadlineSeconds", between(1, math.MaxInt32))
	n.each("readinessGates", func(gate *node) { gate.need("conditionType", qualifiedName) })
	u.identity(n)
	podDNS(n)
	podScheduling(n)
	hostNamespaces(n)
	if u.bare && n.get("schedulingGates").filled() {
		n.forbid("while there are schedulingGates", "nodeName")
	}
	if u.extra != nil {
		u.extra(n)
	}
}

func (u podUse) factsOf(n *node) *pod {
	p := &pod{
		podUse:        u,
		grace:         math.Inf(1),
		hostNetwork:   n.get("hostNetwork").isTrue(),
		neverRestarts: n.get("restartPolicy").is("Never"),
	}
	hostUsers, volumes := n.get("hostUsers"), n.get("volumes")
	p.hostUsers = hostUsers.absent() || hostUsers.isTrue()
	p.os, _ = n.get("os", "name").text()
	if grace, ok := n.get("terminationGracePeriodSeconds").numberOr(30); ok && grace >= 0 {
		p.grace = grace
	}
	p.resourceClaims.declare(n.get("resourceClaims"), "name")
	p.volumes = scope{names: map[string]bool{}}
	p.volumes.declare(volumes, "name")
	p.notClaims, p.images = map[string]bool{}, map[string]bool{}
	for _, v := range volumes.items() {
		if name, _ := v.get("name").text(); name != "" && !u.replaces(name) {
			p.notClaims[name] = v.get("persistentVolumeClaim").absent() && v.get("ephemeral").absent()
			p.images[name] = p.images[name] || isImageVolume(v)
		}
	}
	if u.claims != nil {
		p.volumes.partial = p.volumes.partial || u.claims.partial
		for name := range u.claims.names {
			p.volumes.names[name] = true
		}
	}
	return p
}

// replaces reports whether a StatefulSet's claim may take the place of a volume, which the server then ignores.
func (u podUse) replaces(volume string) bool {
	return u.claims != nil && (u.claims.partial || u.claims.names[volume])
}

func (u podUse) identity(n *node) {
	n.may("serviceAccountName", dnsName)
	if n.get("serviceAccountName").blank() {
		n.may("serviceAccount", dnsName)
	}
	if u.claims == nil { // a StatefulSet overwrites both
		n.may("hostname", dnsLabel)
		n.may("subdomain", dnsLabel)
	}
	n.may("os", func(os *node) { os.need("name", oneOf("linux", "windows")) })
}

func hostNamespaces(n *node) {
	if n.get("hostPID").isTrue() {
		n.forbid("together with hostPID", "shareProcessNamespace")
	}
	if n.get("hostUsers").isFalse() {
		n.forbid("when hostUsers is false", "hostPID", "hostIPC")
	}
	if n.get("os", "name").is("windows") {
		n.forbid(onWindows, "hostPID", "hostIPC")
		n.forbidAny(onWindows, "hostUsers", "shareProcessNamespace", "resources")
	}
}

func podDNS(n *node) {
	if n.get("dnsPolicy").is("None") {
		n.get("dnsConfig").needWhen("nameservers", "when dnsPolicy is None")
	}
	n.may("dnsConfig", func(config *node) {
		config.may("nameservers", atMostItems(3), every(filled(ipAddress)))
		config.may("searches", atMostItems(32), every(filled(searchDomain)))
		config.each("options", needs("name"))
	})
	n.each("hostAliases", func(alias *node) {
		alias.need("ip", ipAddress)
		alias.each("hostnames", filled(dnsName))
	})
}

// searchDomain is a DNS name that may hold underscores and end in a dot.
func searchDomain(n *node) {
	if s, _ := n.text(); s != "." {
		dnsName(n.readAs(strings.ReplaceAll(strings.TrimSuffix(s, "."), "_", "x")))
	}
}

func podResourceClaim(n *node) {
	n.need("name", dnsLabel)
	n.exactlyOne("resourceClaimName", "resourceClaimTemplateName")
	n.may("resourceClaimName", dnsName)
	n.may("resourceClaimTemplateName", dnsName)
}
