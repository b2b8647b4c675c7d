package check

const rbacGroup = "rbac.authorization.k8s.io"

func role(n *node) {
	n.each("rules", func(r *node) {
		r.forbid("in a Role; use a ClusterRole", "nonResourceURLs")
		policyRule(r)
	})
}

func clusterRole(n *node) {
	n.each("rules", policyRule)
	n.may("aggregationRule", func(r *node) { r.need("clusterRoleSelectors", every(labelSelector)) })
}

func policyRule(n *node) {
	n.need("verbs")
	if urls := n.get("nonResourceURLs"); urls.filled() {
		n.forbid("together with nonResourceURLs", "apiGroups", "resources", "resourceNames")
	} else if urls.blank() {
		n.needWhen("apiGroups", `in a rule for resources; the core group is ""`)
		n.need("resources")
	}
}

func roleBinding(n *node) {
	n.need("roleRef", roleReference("Role", "ClusterRole"))
	n.each("subjects", subject)
}

func clusterRoleBinding(n *node) {
	n.need("roleRef", roleReference("ClusterRole"))
	n.each("subjects", func(s *node) {
		subject(s)
		if s.get("kind").is("ServiceAccount") {
			s.need("namespace")
		}
	})
}

func roleReference(kinds ...string) rule {
	return func(n *node) {
		n.may("apiGroup", only(rbacGroup))
		n.need("kind", only(kinds...))
		n.need("name", pathSegment)
	}
}

func subject(n *node) {
	n.need("kind", only("ServiceAccount", "User", "Group"))
	n.need("name")
	if kind := n.get("kind"); kind.is("ServiceAccount") {
		n.may("name", dnsName)
		n.forbid("for a ServiceAccount", "apiGroup")
	} else if kind.is("User", "Group") {
		n.may("apiGroup", only(rbacGroup))
	}
}
