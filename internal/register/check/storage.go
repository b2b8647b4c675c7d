package check

import "slices"

func claimSpec(n *node) {
	n.need("accessModes", accessModes)
	n.get("resources", "requests").need("storage", unlessZero(positiveQuantity))
	n.may("selector", labelSelector)
	n.may("storageClassName", dnsName)
	n.may("volumeAttributesClassName", dnsName)
	n.may("dataSourceRef", dataSource)
	// The server drops a dataSource of any other kind.
	if source := n.get("dataSource"); source.get("kind").is("PersistentVolumeClaim") && source.get("apiGroup").blank() ||
		source.get("kind").is("VolumeSnapshot") && source.get("apiGroup").is("snapshot.storage.k8s.io") {
		source.need("name")
	}
}

func dataSource(n *node) {
	if !n.get("namespace").blank() { // behind a feature gate, without which the server drops the whole reference
		return
	}
	n.need("name")
	n.need("kind")
	n.may("apiGroup", dnsName)
	if n.get("kind").isNot("", "PersistentVolumeClaim") {
		n.needWhen("apiGroup", "unless kind is PersistentVolumeClaim")
	}
}

func accessModes(n *node) {
	modes := n.items()
	if slices.ContainsFunc(modes, func(mode *node) bool { return mode.is("ReadWriteOncePod") }) &&
		slices.ContainsFunc(modes, func(mode *node) bool { return mode.is("ReadWriteOnce", "ReadOnlyMany", "ReadWriteMany") }) {
		n.fail("cannot hold ReadWriteOncePod together with another mode")
	}
	for _, mode := range modes {
		if mode.raw == "" {
			mode.fail("cannot be empty")
		}
	}
}

func persistentVolumeSpec(n *node) {
	n.need("accessModes", accessModes)
	capacity := n.get("capacity")
	capacity.need("storage", unlessZero(positiveQuantity))
	for _, amount := range capacity.entries() {
		only("storage")(amount.keyNode())
	}
	n.may("storageClassName", dnsName)
	sources := sharedSources("local")
	n.atMostOne(sources...)
	if n.whole() && !slices.ContainsFunc(sources, func(key string) bool { return n.lookup(key) != nil }) {
		n.fail("needs a source of storage, such as csi, nfs, local or hostPath")
	}
	sharedStorage(n)
	n.may("csi", csiDriver, needs("volumeHandle"))
	n.may("local", func(local *node) { local.need("path", noParentSteps) })
	if n.get("local").given() {
		n.needWhen("nodeAffinity", "for a local volume")
	}
	n.may("nodeAffinity", func(affinity *node) { affinity.need("required", nodeSelector) })
}

func storageClass(n *node) {
	n.need("provisioner", lowered(qualifiedName))
	if policy := n.get("reclaimPolicy"); policy.is("Recycle") {
		policy.reject(`is not for a StorageClass; use "Delete" or "Retain"`)
	}
	n.each("allowedTopologies", func(term *node) {
		term.may("matchLabelExpressions", distinct("key"), every(func(requirement *node) {
			requirement.need("key", qualifiedName)
			requirement.need("values")
		}))
	})
}
