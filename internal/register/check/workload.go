package check

// keptRunning is the rule for the pods of a controller that replaces them when they stop.
func keptRunning(n *node) {
	if policy := n.get("restartPolicy"); policy.isNot("", "Always") {
		policy.reject(`is not for pods that are kept running; use "Always", or a Job`)
	}
	n.forbidAny("on pods that are kept running", "activeDeadlineSeconds")
}

// controller checks what the specs of the workloads in apps share.
func controller(n *node, claims *scope) {
	if selector := n.get("selector"); selector.absent() && n.get("template", "metadata", "labels").absent() {
		// A base for kustomize is written like this, for a transformation to add both.
		selector.warn("is missing, as are the template's labels; the server refuses the object unless something adds them")
	} else {
		n.need("selector", podSelector)
	}
	n.need("template", podUse{claims: claims, extra: keptRunning}.template)
	if template := n.get("template"); template.given() {
		selects(n.get("selector"), template.get("metadata", "labels"))
	}
	n.counts("minReadySeconds")
}

func replicaSetSpec(n *node) {
	controller(n, nil)
	n.counts("replicas")
}

func replicationControllerSpec(n *node) {
	n.counts("replicas", "minReadySeconds")
	n.need("template", podUse{extra: keptRunning}.template)
	selector, podLabels := n.get("selector"), n.get("template", "metadata", "labels")
	if selector.empty() && podLabels.empty() {
		selector.fail("is required when the template has no labels")
	}
	hasLabels(selector, podLabels)
}

func deploymentSpec(n *node) {
	replicaSetSpec(n)
	n.counts("revisionHistoryLimit")
	n.may("strategy", deploymentStrategy)
	n.may("progressDeadlineSeconds", positive)
	deadline := n.get("progressDeadlineSeconds")
	ready, _ := n.get("minReadySeconds").number()
	if seconds, ok := deadline.numberOr(600); ok && 0 < seconds && seconds <= ready {
		deadline.fail("must be more than minReadySeconds, and is 600 unless set")
	}
}

func deploymentStrategy(n *node) {
	if n.get("type").is("Recreate") {
		n.forbid("when type is Recreate", "rollingUpdate")
		return
	}
	n.may("rollingUpdate", func(update *node) {
		update.may("maxSurge", countOrPercent)
		update.may("maxUnavailable", countOrPercent, atMostAll)
		makesProgress(update, 25, 25)
	})
}

// makesProgress refuses a rolling update that may neither add a pod nor remove one.
func makesProgress(update *node, defaultSurge, defaultUnavailable float64) {
	surge, okSurge := update.get("maxSurge").shareOr(defaultSurge)
	unavailable, ok := update.get("maxUnavailable").shareOr(defaultUnavailable)
	if okSurge && ok && surge == 0 && unavailable == 0 {
		update.get("maxUnavailable").fail("cannot be 0 when maxSurge is 0")
	}
}

func daemonSetSpec(n *node) {
	controller(n, nil)
	n.counts("revisionHistoryLimit")
	n.may("updateStrategy", func(strategy *node) {
		if strategy.get("type").is("", "RollingUpdate") {
			strategy.may("rollingUpdate", daemonSetUpdate)
		}
	})
}

func daemonSetUpdate(n *node) {
	n.may("maxSurge", countOrPercent, atMostAll)
	n.may("maxUnavailable", countOrPercent, atMostAll)
	makesProgress(n, 0, 1)
	surge, _ := n.get("maxSurge").shareOr(0)
	if unavailable, _ := n.get("maxUnavailable").shareOr(1); surge > 0 && unavailable > 0 {
		n.get("maxSurge").fail("needs maxUnavailable to be 0, which is 1 unless set")
	}
}

func statefulSetSpec(n *node) {
	var claims scope
	claims.declare(n.get("volumeClaimTemplates"), "metadata", "name")
	controller(n, &claims)
	n.counts("replicas")
	n.may("serviceName", dnsLabel)
	n.may("ordinals", func(ordinals *node) { ordinals.counts("start") })
	n.each("volumeClaimTemplates", func(claim *node) {
		claim.get("metadata").need("name", dnsLabel)
		claim.need("spec", claimSpec)
	})
	n.may("updateStrategy", func(strategy *node) {
		if strategy.get("type").is("OnDelete", "Recreate") {
			strategy.forbid("unless type is RollingUpdate", "rollingUpdate")
		}
		strategy.may("rollingUpdate", func(update *node) { update.counts("partition") })
	})
	n.may("persistentVolumeClaimRetentionPolicy", func(policy *node) {
		policy.may("whenDeleted", oneOf("Retain", "Delete"))
		policy.may("whenScaled", oneOf("Retain", "Delete"))
	})
}
