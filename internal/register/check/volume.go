package check

import "strconv"

// sharedSources are the kinds of storage that both a pod's volume and a PersistentVolume can name.
func sharedSources(more ...string) []string {
	return append(more, "hostPath", "nfs", "csi", "awsElasticBlockStore", "azureDisk", "azureFile", "cephfs", "cinder", "fc",
		"flexVolume", "flocker", "gcePersistentDisk", "glusterfs", "iscsi", "photonPersistentDisk", "portworxVolume",
		"quobyte", "rbd", "scaleIO", "storageos", "vsphereVolume")
}

func (u podUse) volume(n *node) {
	if name, known := n.get("name").text(); u.replaces(name) || u.claims != nil && !known || isImageVolume(n) {
		return
	}
	n.need("name", dnsLabel)
	// With no source a volume is an emptyDir.
	n.atMostOne(sharedSources("emptyDir", "configMap", "secret", "persistentVolumeClaim", "projected", "downwardAPI",
		"ephemeral", "gitRepo")...)
	n.may("emptyDir", func(dir *node) { dir.may("sizeLimit", nonNegativeQuantity) })
	n.may("configMap", namedFiles, defaultMode)
	n.may("secret", defaultMode, func(source *node) {
		source.need("secretName")
		source.each("items", keyFile)
	})
	n.may("persistentVolumeClaim", needs("claimName"))
	n.may("downwardAPI", downwardFiles, defaultMode)
	n.may("projected", defaultMode, func(source *node) { source.may("sources", every(projection), distinctFiles) })
	n.may("ephemeral", func(source *node) { source.need("volumeClaimTemplate", ephemeralClaim) })
	n.may("csi", csiDriver, func(csi *node) {
		csi.may("nodePublishSecretRef", func(ref *node) { ref.need("name", dnsName) })
	})
	sharedStorage(n)
}

// isImageVolume reports whether a volume may be one that 1.34 drops whole, unchecked.
func isImageVolume(n *node) bool { return n.lookup("image") != nil }

func (u podUse) distinctVolumes(n *node) {
	names := seen{}
	for _, volume := range n.items() {
		field := volume.get("name")
		if name, _ := field.text(); !u.replaces(name) && !isImageVolume(volume) {
			names.addText(field)
		}
	}
}

func sharedStorage(n *node) {
	n.may("hostPath", func(source *node) { source.need("path", noParentSteps) })
	n.may("nfs", func(source *node) {
		source.need("server")
		source.need("path", absolutePath)
	})
	n.may("awsElasticBlockStore", needs("volumeID"))
	n.may("azureDisk", needs("diskName", "diskURI"))
	n.may("azureFile", needs("secretName", "shareName"))
	n.may("cephfs", needs("monitors"))
	n.may("cinder", needs("volumeID"))
	n.may("flexVolume", needs("driver"))
	n.may("gcePersistentDisk", needs("pdName"))
	n.may("glusterfs", needs("endpoints", "path"))
	n.may("iscsi", needs("targetPortal", "iqn"))
	n.may("portworxVolume", needs("volumeID"))
	n.may("rbd", needs("monitors", "image"))
	n.may("vsphereVolume", needs("volumePath"))
}

func csiDriver(n *node) {
	n.need("driver", lowered(dnsName), func(driver *node) { driver.longest(63) })
}

func ephemeralClaim(n *node) {
	n.may("metadata", templateMeta, func(m *node) { m.forbid("in the template of an ephemeral volume", "name", "namespace") })
	n.need("spec", claimSpec)
}

func defaultMode(n *node) { n.may("defaultMode", fileMode) }

func fileMode(n *node) {
	mode, ok := n.number()
	if !ok || 0 <= mode && mode <= 0o777 {
		return
	}
	hint := ""
	if _, err := strconv.ParseUint(formatNumber(mode), 8, 9); err == nil && !n.hidden {
		hint = "; did you mean the octal 0o" + formatNumber(mode) + "?"
	}
	n.reject("is not a file mode from 0 to 0o777" + hint)
}

func namedFiles(n *node) {
	n.need("name")
	n.each("items", keyFile)
}

func keyFile(n *node) {
	n.need("key")
	file(n)
}

func file(n *node) {
	n.need("path", filePath)
	n.may("mode", fileMode)
}

func downwardFiles(n *node) {
	n.each("items", func(item *node) {
		file(item)
		item.exactlyOne("fieldRef", "resourceFieldRef")
		item.may("fieldRef", volumeField)
		item.may("resourceFieldRef", resourceField, needs("containerName"))
	})
}

func projection(n *node) {
	n.atMostOne("configMap", "secret", "downwardAPI", "serviceAccountToken")
	n.may("configMap", namedFiles)
	n.may("secret", namedFiles)
	n.may("downwardAPI", downwardFiles)
	n.may("serviceAccountToken", func(token *node) {
		token.need("path", filePath)
		token.may("expirationSeconds", between(600, 1<<32))
	})
}

func distinctFiles(sources *node) {
	paths := seen{}
	for _, source := range sources.items() {
		for _, key := range []string{"configMap", "secret", "downwardAPI"} {
			for _, item := range source.get(key, "items").items() {
				paths.addText(item.get("path"))
			}
		}
	}
}

// mounts checks how a container uses the pod's volumes.
func (p *pod) mounts(n *node) {
	if n.lookup("volumeMounts") == nil && n.lookup("volumeDevices") == nil {
		return
	}
	unprivileged := n.get("securityContext", "privileged").blank()
	n.each("volumeMounts", func(mount *node) { p.mount(mount, unprivileged) })
	n.each("volumeDevices", p.device)
	paths, names := seen{}, seen{}
	for _, mount := range n.get("volumeMounts").items() {
		if name, _ := mount.get("name").text(); !p.images[name] {
			paths.addText(mount.get("mountPath"))
			names[name] = true // a volume can be mounted many times, but then not be a device
		}
	}
	for _, device := range n.get("volumeDevices").items() {
		paths.addText(device.get("devicePath"))
		names.addText(device.get("name"))
	}
}

func (p *pod) volumeName(n *node) { p.volumes.resolve(n, "one of the pod's volumes") }

func (p *pod) mount(n *node, unprivileged bool) {
	if name, _ := n.get("name").text(); p.images[name] {
		return
	}
	n.need("name", p.volumeName)
	n.need("mountPath")
	n.atMostOne("subPath", "subPathExpr")
	n.may("subPath", relativePath)
	n.may("subPathExpr", relativePath)
	n.may("recursiveReadOnly", oneOf("Disabled", "IfPossible", "Enabled"))
	propagation := n.get("mountPropagation")
	if unprivileged && propagation.is("Bidirectional") {
		propagation.reject("is only for privileged containers")
	}
	if n.get("recursiveReadOnly").is("Enabled", "IfPossible") {
		n.needWhen("readOnly", "to be true for recursiveReadOnly")
		if propagation.isNot("", "None") {
			propagation.fail("must be None for recursiveReadOnly")
		}
	}
}

func (p *pod) device(n *node) {
	n.need("devicePath", noParentSteps)
	n.need("name", p.volumeName, func(name *node) {
		if s, _ := name.text(); p.notClaims[s] {
			name.reject("must be a persistentVolumeClaim or ephemeral volume to serve as a device")
		}
	})
}
