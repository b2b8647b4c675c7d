package main

import (
	"testing"

	resourcev1 "github.com/featherkube/kubernetes/resource/v1"
	"github.com/featherkube/kubernetes/sdk/kubetest"
)

func TestJobClaimsADeviceOfTheClass(t *testing.T) {
	stack := kubetest.Up(t, deploy)
	job, template := stack.Resource(t, "Job", "train"), stack.Resource(t, "ResourceClaimTemplate", "one-gpu")

	got := job.Input(t, "spec.template.spec.resourceClaims[0].resourceClaimTemplateName")
	if want := template.Output(t, "metadata.name"); got != want {
		t.Errorf("the Job claims from %v, want %v", got, want)
	}
	if !job.DependsOn(stack.Resource(t, "DeviceClass", "gpu")) {
		t.Error("the Job does not wait for the DeviceClass")
	}
	if rules := kubetest.All[resourcev1.DeviceTaintRuleType](t, stack); len(rules) > 0 {
		t.Errorf("got %d taint rules, although no node is faulty", len(rules))
	}
}

func TestOnlyTheFaultyNodeIsDrained(t *testing.T) {
	stack := kubetest.Up(t, deploy, kubetest.Config("faultyNode", "node-7"))
	rule := kubetest.Get[resourcev1.DeviceTaintRuleType](t, stack, "faulty").Spec
	if pool := *rule.DeviceSelector.Pool; pool != "node-7" || rule.Taint.Effect != "NoExecute" {
		t.Errorf("got %s on %s, want NoExecute on node-7", rule.Taint.Effect, pool)
	}
}
