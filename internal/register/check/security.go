package check

import (
	"math"
	"strings"
)

const onWindows = "when os.name is windows"

func (p *pod) podSecurity(n *node) {
	p.security(n)
	n.may("fsGroup", unixID)
	n.each("supplementalGroups", unixID)
	n.may("supplementalGroupsPolicy", oneOf("Merge", "Strict"))
	n.may("seLinuxChangePolicy", oneOf("Recursive", "MountOption"))
	n.may("sysctls", every(func(s *node) { s.need("name", p.sysctlName) }), distinct("name"))
	if p.os == "windows" {
		n.forbidAny(onWindows, "fsGroup", "fsGroupChangePolicy")
		n.forbid(onWindows, "sysctls", "supplementalGroups")
	}
}

func (p *pod) containerSecurity(n *node) {
	p.security(n)
	if n.get("allowPrivilegeEscalation").isFalse() {
		n.forbid("when allowPrivilegeEscalation is false", "privileged")
		for _, capability := range n.get("capabilities", "add").items() {
			if capability.is("CAP_SYS_ADMIN") {
				capability.reject("cannot be added when allowPrivilegeEscalation is false")
			}
		}
	}
	if procMount := n.get("procMount"); p.hostUsers && procMount.is("Unmasked") {
		procMount.reject("needs the pod's hostUsers to be false")
	}
	if p.os == "windows" {
		n.forbidAny(onWindows, "capabilities", "readOnlyRootFilesystem", "privileged", "allowPrivilegeEscalation", "procMount")
	}
}

// security checks what the security contexts of pods and containers share.
func (p *pod) security(n *node) {
	n.may("runAsUser", unixID)
	n.may("runAsGroup", unixID)
	n.may("seccompProfile", profile, func(seccomp *node) { seccomp.may("localhostProfile", relativePath) })
	n.may("appArmorProfile", profile, func(appArmor *node) { appArmor.may("localhostProfile", notEmpty, trimmed) })
	switch p.os {
	case "linux":
		n.forbidAny("when os.name is linux", "windowsOptions")
	case "windows":
		n.forbidAny(onWindows, "appArmorProfile", "seLinuxOptions", "seccompProfile", "runAsUser", "runAsGroup")
	}
}

func unixID(n *node) { n.within(0, math.MaxInt32) }

func profile(n *node) {
	n.need("type")
	switch kind, file := n.get("type"), n.get("localhostProfile"); {
	case kind.is("Localhost") && file.absent():
		file.fail("is required when type is Localhost")
	case kind.is("RuntimeDefault", "Unconfined"):
		n.forbidAny("unless type is Localhost", "localhostProfile")
	}
}

func (p *pod) sysctlName(n *node) {
	n.form(isSysctlName, "must be lower-case words joined by '.' or '/', as in net.core.somaxconn")
	if s, _ := n.text(); p.hostNetwork && (strings.HasPrefix(s, "net.") || strings.HasPrefix(s, "net/")) {
		n.reject("cannot be set when hostNetwork is true")
	}
}

func isSysctlName(s string) bool {
	for word := range strings.SplitSeq(strings.ReplaceAll(s, "/", "."), ".") {
		if !isWord(word, lowerCase+digits+"-_", "-_") {
			return false
		}
	}
	return true
}
