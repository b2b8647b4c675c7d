package check

// A kind holds the rules for one kind of object.
type kind struct {
	name rule
	body rule
	// anyFinalizer is set if finalizers need no prefix, which is also so for kinds with no body.
	anyFinalizer bool
}

func applyRules(root *node, o Object, s *schema) {
	k := kindOf(o.APIVersion + " " + o.Kind)
	if s.custom {
		k = kind{name: dnsName}
	}
	if name := root.get("metadata", "name"); o.Patch && isZero(name.raw) {
		name.fail("is required in a Patch, to find the object")
	}
	autoName(root, o.Name, k.name)
	root.may("metadata", objectMeta(k, s.kind != nil && !s.kind.ClusterScoped))
	if k.body != nil {
		k.body(root)
	}
}

// kindOf has rules for the versions that servers still serve.
func kindOf(apiVersionAndKind string) kind {
	switch apiVersionAndKind {
	case "v1 ConfigMap":
		return kind{name: dnsName, body: configMap}
	case "v1 LimitRange":
		return kind{name: dnsName, body: optionalSpec(limitRangeSpec)}
	case "v1 Namespace":
		return kind{name: dnsLabel, body: optionalSpec(namespaceSpec)}
	case "v1 PersistentVolume":
		return kind{name: dnsName, body: spec(persistentVolumeSpec)}
	case "v1 PersistentVolumeClaim":
		return kind{name: dnsName, body: spec(claimSpec)}
	case "v1 Pod":
		return kind{name: dnsName, body: barePod}
	case "v1 PodTemplate":
		return kind{name: dnsName, body: func(n *node) { n.need("template", podUse{}.template) }}
	case "v1 ReplicationController":
		return kind{name: dnsName, body: spec(replicationControllerSpec)}
	case "v1 ResourceQuota":
		return kind{name: dnsName, body: optionalSpec(resourceQuotaSpec)}
	case "v1 Secret":
		return kind{name: dnsName, body: secret}
	case "v1 Service":
		return kind{name: serviceName, body: spec(serviceSpec)}
	case "v1 Endpoints", "v1 Node", "v1 ServiceAccount", "coordination.k8s.io/v1 Lease", "node.k8s.io/v1 RuntimeClass",
		"resource.k8s.io/v1 DeviceClass", "resource.k8s.io/v1 ResourceClaim", "resource.k8s.io/v1 ResourceClaimTemplate":
		return kind{name: dnsName}
	case "admissionregistration.k8s.io/v1 MutatingWebhookConfiguration",
		"admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration":
		return kind{name: dnsName, body: webhookConfiguration, anyFinalizer: true}
	case "apiextensions.k8s.io/v1 CustomResourceDefinition":
		return kind{name: dnsName, body: customResourceDefinition, anyFinalizer: true}
	case "apps/v1 DaemonSet":
		return kind{name: dnsName, body: spec(daemonSetSpec)}
	case "apps/v1 Deployment":
		return kind{name: dnsName, body: spec(deploymentSpec)}
	case "apps/v1 ReplicaSet":
		return kind{name: dnsName, body: spec(replicaSetSpec)}
	case "apps/v1 StatefulSet":
		return kind{name: dnsLabel, body: spec(statefulSetSpec)}
	case "autoscaling/v1 HorizontalPodAutoscaler":
		return kind{name: dnsName, body: spec(autoscalerV1Spec)}
	case "autoscaling/v2 HorizontalPodAutoscaler":
		return kind{name: dnsName, body: spec(autoscalerV2Spec)}
	case "batch/v1 CronJob":
		return kind{name: cronJobName, body: spec(cronJobSpec)}
	case "batch/v1 Job":
		return kind{name: dnsName, body: job}
	case "discovery.k8s.io/v1 EndpointSlice":
		return kind{name: dnsName, body: endpointSlice}
	case "networking.k8s.io/v1 Ingress":
		return kind{name: dnsName, body: ingress}
	case "networking.k8s.io/v1 IngressClass":
		return kind{name: dnsName, body: spec(ingressClassSpec)}
	case "networking.k8s.io/v1 NetworkPolicy":
		return kind{name: dnsName, body: optionalSpec(networkPolicySpec)}
	case "policy/v1 PodDisruptionBudget":
		return kind{name: pathSegment, body: optionalSpec(disruptionBudgetSpec), anyFinalizer: true}
	case "rbac.authorization.k8s.io/v1 ClusterRole":
		return kind{name: pathSegment, body: clusterRole}
	case "rbac.authorization.k8s.io/v1 ClusterRoleBinding":
		return kind{name: pathSegment, body: clusterRoleBinding}
	case "rbac.authorization.k8s.io/v1 Role":
		return kind{name: pathSegment, body: role}
	case "rbac.authorization.k8s.io/v1 RoleBinding":
		return kind{name: pathSegment, body: roleBinding}
	case "scheduling.k8s.io/v1 PriorityClass":
		return kind{name: dnsName, body: priorityClass}
	case "storage.k8s.io/v1 StorageClass":
		return kind{name: dnsName, body: storageClass}
	}
	return kind{name: pathSegment}
}

func spec(r rule) rule { return func(n *node) { n.need("spec", r) } }

func optionalSpec(r rule) rule { return func(n *node) { n.may("spec", r) } }
