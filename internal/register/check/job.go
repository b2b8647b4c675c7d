package check

import "strings"

func job(n *node) {
	n.need("spec", jobSpec, jobSelector, func(spec *node) {
		if !spec.get("parallelism").absent() { // with neither, both are 1
			indexedNeedsCompletions(spec)
		}
	})
	name := n.get("metadata", "name")
	if n.get("spec", "manualSelector").blank() {
		name.apply(func(name *node) { name.longest(63) }) // it becomes a label of the pods
	}
	if count, _ := n.get("spec", "completions").numberOr(1); count > 0 && n.get("spec", "completionMode").is("Indexed") {
		name.apply(func(name *node) {
			name.form(func(s string) bool { return !strings.Contains(s, ".") && len(s+"-"+formatNumber(count-1)) <= 63 },
				"and the highest index must make a host name: at most 63 characters, with no '.'")
		})
	}
}

func jobSelector(n *node) {
	selector := n.get("selector")
	switch manual := n.get("manualSelector"); {
	case manual.isTrue():
		n.need("selector", labelSelector)
		selects(selector, n.get("template", "metadata", "labels"))
	case manual.blank():
		for _, label := range selector.get("matchLabels").entries() {
			if name := strings.TrimPrefix(label.key, "batch.kubernetes.io/"); name != "job-name" && name != "controller-uid" {
				selector.fail("is made by the server; leave it out, or set manualSelector")
				return
			}
		}
	}
}

func indexedNeedsCompletions(n *node) {
	if completions := n.get("completions"); completions.absent() && n.get("completionMode").is("Indexed") {
		completions.fail("is required when completionMode is Indexed")
	}
}

func jobSpec(n *node) {
	n.counts("parallelism", "completions", "activeDeadlineSeconds", "backoffLimit", "ttlSecondsAfterFinished",
		"backoffLimitPerIndex", "maxFailedIndexes")
	n.may("managedBy", notEmpty, domainPath, func(manager *node) { manager.longest(63) })
	hasFailurePolicy := n.get("podFailurePolicy").given()
	n.need("template", podUse{extra: func(spec *node) { runsToCompletion(spec, hasFailurePolicy) }}.template)
	if policy := n.get("podReplacementPolicy"); hasFailurePolicy && policy.is("TerminatingOrFailed") {
		policy.fail("must be Failed when there is a podFailurePolicy")
	}
	podFailurePolicy(n)
	indexes(n)
}

func runsToCompletion(n *node, hasFailurePolicy bool) {
	switch policy := n.get("restartPolicy"); {
	case policy.is(""):
		policy.fail(`is required in a Job: "Never" or "OnFailure"`)
	case policy.is("Always"):
		policy.reject(`is not for a Job; use "Never" or "OnFailure"`)
	case hasFailurePolicy && policy.is("OnFailure"):
		policy.fail(`must be "Never" when the Job has a podFailurePolicy`)
	}
}

func indexes(n *node) {
	if n.get("completionMode").is("", "NonIndexed") {
		n.forbidAny("unless completionMode is Indexed", "backoffLimitPerIndex", "maxFailedIndexes", "successPolicy")
		return
	}
	if n.get("backoffLimitPerIndex").absent() {
		n.forbidAny("without backoffLimitPerIndex", "maxFailedIndexes")
	}
	completions, known := n.get("completions").number()
	atMostCompletions := func(count *node) {
		if f, _ := count.number(); known && f > completions {
			count.reject("is more than completions")
		}
	}
	n.may("maxFailedIndexes", atMostCompletions)
	n.may("successPolicy", func(policy *node) {
		policy.need("rules", atMostItems(20), every(func(r *node) {
			r.anyOf("succeededIndexes", "succeededCount")
			r.may("succeededIndexes", indexList)
			r.may("succeededCount", nonNegative, atMostCompletions)
		}))
	})
}

func indexList(n *node) {
	n.form(func(s string) bool { return madeOf(s, digits+",+-") }, `is not a list of indexes such as "0,2-4"`)
}

func podFailurePolicy(n *node) {
	if n.lookup("podFailurePolicy") == nil {
		return
	}
	containers := containersOf(n.get("template", "spec"))
	noIndexLimit := n.get("backoffLimitPerIndex").absent()
	failureRule := func(r *node) {
		r.need("action")
		if action := r.get("action"); noIndexLimit && action.is("FailIndex") {
			action.reject("needs backoffLimitPerIndex")
		}
		r.exactlyOne("onExitCodes", "onPodConditions")
		r.each("onPodConditions", func(pattern *node) { pattern.need("type", qualifiedName) })
		r.may("onExitCodes", exitCodes, func(codes *node) {
			codes.may("containerName", func(name *node) { containers.resolve(name, "one of the pod's containers") })
		})
	}
	n.may("podFailurePolicy", func(policy *node) { policy.may("rules", atMostItems(20), every(failureRule)) })
}

func exitCodes(n *node) {
	n.need("operator")
	n.need("values", atMostItems(255))
	var previous *float64
	for _, value := range n.get("values").items() {
		code, ok := value.number()
		switch {
		case !ok:
			continue
		case code == 0 && n.get("operator").is("In"):
			value.reject("means success, so it cannot be used with the operator In")
		case previous != nil && code <= *previous:
			value.reject("must be more than the code before it")
		}
		previous = &code
	}
}
