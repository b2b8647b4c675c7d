package check

import "strings"

func webhookConfiguration(n *node) { n.may("webhooks", every(webhook), distinct("name")) }

func webhook(n *node) {
	n.need("name", dnsName, func(name *node) {
		name.form(func(s string) bool { return strings.Count(s, ".") >= 2 }, "needs three parts, as in pods.example.com")
	})
	n.need("admissionReviewVersions")
	n.need("sideEffects", only("None", "NoneOnDryRun"))
	n.may("timeoutSeconds", between(1, 30))
	n.may("namespaceSelector", labelSelector)
	n.may("objectSelector", labelSelector)
	n.need("clientConfig", webhookClient)
	n.each("rules", needs("operations", "apiGroups", "apiVersions", "resources"))
}

func webhookClient(n *node) {
	n.exactlyOne("service", "url")
	n.may("url", func(url *node) {
		// A URL may hold a password.
		if s, _ := url.text(); s != "" && !strings.HasPrefix(strings.ToLower(s), "https://") {
			url.fail("must start with https://")
		}
	})
	n.may("service", func(service *node) {
		service.need("name")
		service.need("namespace")
		service.may("port", portNumber)
		service.may("path", absolutePath)
	})
}

func customResourceDefinition(n *node) {
	n.need("spec", definitionSpec)
	plural, _ := n.get("spec", "names", "plural").text()
	group, _ := n.get("spec", "group").text()
	if name := n.get("metadata", "name"); plural != "" && group != "" && name.isNot("", plural+"."+group) {
		name.reject("must be spec.names.plural, a dot and spec.group" + name.suggest(plural+"."+group))
	}
}

func definitionSpec(n *node) {
	n.need("group", dnsName, func(group *node) {
		group.form(func(s string) bool { return strings.Contains(s, ".") }, "must be a domain, with at least one '.'")
	})
	n.need("scope", oneOf("Namespaced", "Cluster"))
	n.need("names", func(names *node) {
		names.need("plural", dnsLabel)
		names.may("singular", dnsLabel)
		names.need("kind", lowered(dnsLabel))
	})
	n.need("versions", distinct("name"), oneStorageVersion, every(func(version *node) {
		version.need("name", dnsLabel)
		version.get("schema").need("openAPIV3Schema")
	}))
}

func oneStorageVersion(versions *node) {
	stored, unstored, all := 0, 0, versions.items()
	for _, version := range all {
		if storage := version.get("storage"); storage.isTrue() {
			stored++
		} else if storage.blank() {
			unstored++
		}
	}
	if stored > 1 || len(all) > 0 && unstored == len(all) {
		versions.fail("must have exactly one version whose storage is true")
	}
}
