package roundtrip

import (
	"testing"

	k8sappsv1 "k8s.io/api/apps/v1"
	k8sautoscalingv2 "k8s.io/api/autoscaling/v2"
	k8sbatchv1 "k8s.io/api/batch/v1"
	k8scorev1 "k8s.io/api/core/v1"
	k8snetworkingv1 "k8s.io/api/networking/v1"
	k8srbacv1 "k8s.io/api/rbac/v1"

	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	autoscalingv2 "github.com/featherkube/kubernetes/autoscaling/v2"
	batchv1 "github.com/featherkube/kubernetes/batch/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	rbacv1 "github.com/featherkube/kubernetes/rbac/v1"
)

// Parts takes the fixtures of the usual kinds, which between them have every form of field, [Through] their Args.
func Parts(t *testing.T, fixtures []Fixture) {
	Through[corev1.PodTypeArgs](t, Find[*k8scorev1.Pod](t, fixtures))
	Through[corev1.NodeTypeArgs](t, Find[*k8scorev1.Node](t, fixtures))
	Through[corev1.PersistentVolumeTypeArgs](t, Find[*k8scorev1.PersistentVolume](t, fixtures))
	Through[corev1.SecretTypeArgs](t, Find[*k8scorev1.Secret](t, fixtures))
	Through[corev1.ServiceTypeArgs](t, Find[*k8scorev1.Service](t, fixtures))
	Through[corev1.ContainerArray](t, Find[*k8scorev1.Pod](t, fixtures).Spec.Containers)
	Through[appsv1.ControllerRevisionTypeArgs](t, Find[*k8sappsv1.ControllerRevision](t, fixtures))
	Through[appsv1.StatefulSetTypeArgs](t, Find[*k8sappsv1.StatefulSet](t, fixtures))
	Through[autoscalingv2.HorizontalPodAutoscalerTypeArgs](t, Find[*k8sautoscalingv2.HorizontalPodAutoscaler](t, fixtures))
	Through[batchv1.CronJobTypeArgs](t, Find[*k8sbatchv1.CronJob](t, fixtures))
	Through[networkingv1.IngressTypeArgs](t, Find[*k8snetworkingv1.Ingress](t, fixtures))
	Through[networkingv1.NetworkPolicyTypeArgs](t, Find[*k8snetworkingv1.NetworkPolicy](t, fixtures))
	Through[rbacv1.ClusterRoleTypeArgs](t, Find[*k8srbacv1.ClusterRole](t, fixtures))
}
