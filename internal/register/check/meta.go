package check

import "strings"

// objectMeta makes the rule for the metadata of a whole object.
func objectMeta(k kind, namespaced bool) rule {
	return func(m *node) {
		m.may("name", k.name)
		if m.get("name").blank() {
			m.may("generateName", generatedName(k.name))
		}
		if namespaced { // the server clears the namespace of other objects
			m.may("namespace", dnsLabel)
		}
		templateMeta(m)
		m.each("finalizers", filled(qualifiedName))
		if k.body != nil && !k.anyFinalizer {
			m.each("finalizers", prefixedFinalizer)
		}
		m.may("ownerReferences", every(needs("apiVersion", "kind", "name", "uid")), oneController)
	}
}

func generatedName(name rule) rule {
	return func(n *node) {
		const kept = 58 // of the prefix, before five random characters
		if prefix, _ := n.text(); prefix != "" {
			name(n.readAs(prefix[:min(len(prefix), kept)] + "xxxxx"))
		}
	}
}

// autoName warns if the name that the provider makes up would be refused. A stack can configure other names.
func autoName(root *node, pulumiName string, name rule) {
	meta := root.get("metadata")
	if pulumiName == "" || !meta.get("name").blank() || !meta.get("generateName").blank() {
		return
	}
	trial := &node{run: &run{}, raw: pulumiName + "-1a2b3c4d"}
	name(trial)
	for _, m := range trial.run.Mistakes {
		meta.get("name").warn("is not set, and by default is made from the name in Pulumi: " + m.Message)
	}
}

func templateMeta(m *node) {
	m.may("labels", labels)
	m.may("annotations", annotations)
}

func labels(n *node) {
	for _, label := range n.entries() {
		filled(qualifiedName)(label.keyNode())
		label.apply(labelValue)
	}
}

func annotations(n *node) {
	const limit = 256 << 10
	size := 0
	for _, annotation := range n.entries() {
		filled(lowered(qualifiedName))(annotation.keyNode())
		text, _ := annotation.text()
		size += len(annotation.key) + len(text)
	}
	if size > limit {
		n.fail("hold more than 256 KiB in all")
	}
}

func prefixedFinalizer(n *node) {
	if n.isNot("", "kubernetes", "orphan", "foregroundDeletion") {
		n.form(func(s string) bool { return strings.Contains(s, "/") }, "needs a prefix, as in example.com/cleanup")
	}
}

// oneController allows the same owner twice, since the server drops repeats.
func oneController(owners *node) {
	first := ""
	for _, owner := range owners.items() {
		controller := owner.get("controller")
		if uid, _ := owner.get("uid").text(); controller.isTrue() && first == "" {
			first = uid
		} else if controller.isTrue() && uid != "" && uid != first {
			controller.fail("can be true for only one owner")
		}
	}
}
