package checks

import (
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	autoscalingv2 "github.com/featherkube/kubernetes/autoscaling/v2"
	batchv1 "github.com/featherkube/kubernetes/batch/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	"github.com/featherkube/kubernetes/internal/registry"
	networkingv1 "github.com/featherkube/kubernetes/networking/v1"
	policyv1 "github.com/featherkube/kubernetes/policy/v1"
	rbacv1 "github.com/featherkube/kubernetes/rbac/v1"
	storagev1 "github.com/featherkube/kubernetes/storage/v1"
)

// A typedCall gives an object to its typed constructor, if Go's types can hold it.
type typedCall func(object) (typeable bool, err error)

var typedCalls = map[string]typedCall{
	"ClusterRoleBinding":      callOf(rbacv1.NewClusterRoleBinding),
	"ConfigMap":               callOf(corev1.NewConfigMap),
	"CronJob":                 callOf(batchv1.NewCronJob),
	"DaemonSet":               callOf(appsv1.NewDaemonSet),
	"Deployment":              callOf(appsv1.NewDeployment),
	"HorizontalPodAutoscaler": callOf(autoscalingv2.NewHorizontalPodAutoscaler),
	"Ingress":                 callOf(networkingv1.NewIngress),
	"Job":                     callOf(batchv1.NewJob),
	"Namespace":               callOf(corev1.NewNamespace),
	"NetworkPolicy":           callOf(networkingv1.NewNetworkPolicy),
	"PersistentVolumeClaim":   callOf(corev1.NewPersistentVolumeClaim),
	"Pod":                     callOf(corev1.NewPod),
	"PodTemplate":             callOf(corev1.NewPodTemplate),
	"PodDisruptionBudget":     callOf(policyv1.NewPodDisruptionBudget),
	"ResourceQuota":           callOf(corev1.NewResourceQuota),
	"Role":                    callOf(rbacv1.NewRole),
	"RoleBinding":             callOf(rbacv1.NewRoleBinding),
	"Secret":                  callOf(corev1.NewSecret),
	"Service":                 callOf(corev1.NewService),
	"StatefulSet":             callOf(appsv1.NewStatefulSet),
	"StorageClass":            callOf(storagev1.NewStorageClass),
}

func callOf[A, R any](constructor func(*pulumi.Context, string, *A, ...pulumi.ResourceOption) (R, error)) typedCall {
	return func(o object) (bool, error) {
		args := new(A)
		if !fill(reflect.ValueOf(args).Elem(), map[string]any(o)) {
			return false, nil
		}
		_, err := runMocked(nil, func(ctx *pulumi.Context) error {
			_, err := constructor(ctx, "sample", args)
			return err
		})
		return true, err
	}
}

func (o object) construct(t *testing.T) (typeable bool, err error) {
	t.Helper()
	call := typedCalls[o.subject().Kind]
	if call == nil {
		t.Fatalf("typedCalls has no %s", o.subject().Kind)
	}
	return call(o)
}

// fill sets Args, or a part of them, to a decoded value, and reports whether their type can hold it.
func fill(target reflect.Value, value any) bool {
	list, isList := value.([]any)
	fields, isMap := value.(map[string]any)
	switch kind := target.Kind(); {
	case kind == reflect.Interface:
		return fillInput(target, value)
	case kind == reflect.Slice && isList:
		target.Set(reflect.MakeSlice(target.Type(), len(list), len(list)))
		for i, item := range list {
			if !fill(target.Index(i), item) {
				return false
			}
		}
	case kind == reflect.Map && isMap:
		target.Set(reflect.MakeMap(target.Type()))
		for key, field := range fields {
			entry := reflect.New(target.Type().Elem()).Elem()
			if !fill(entry, field) {
				return false
			}
			target.SetMapIndex(reflect.ValueOf(key), entry)
		}
	case kind == reflect.Struct && isMap:
		for key, field := range fields {
			if f := target.FieldByName(strings.ToUpper(key[:1]) + key[1:]); !f.IsValid() || !fill(f, field) {
				return false
			}
		}
	default:
		return false
	}
	return true
}

func fillInput(target reflect.Value, value any) bool {
	var candidates []any
	switch v := value.(type) {
	case string:
		candidates = []any{pulumi.String(v)}
	case bool:
		candidates = []any{pulumi.Bool(v)}
	case float64:
		if candidates = []any{pulumi.Float64(v)}; v == math.Trunc(v) {
			candidates = []any{pulumi.Int(v)}
		}
	default:
		types := []reflect.Type{
			registry.Input(target.Type()),
			reflect.TypeFor[pulumi.StringMap](), reflect.TypeFor[pulumi.StringArray](), reflect.TypeFor[pulumi.IntArray](),
		}
		for _, t := range types {
			if t != nil && t.Implements(target.Type()) {
				input := reflect.New(t).Elem()
				if fill(input, value) {
					candidates = append(candidates, input.Interface())
				}
			}
		}
	}
	if len(candidates) == 0 || !reflect.TypeOf(candidates[0]).Implements(target.Type()) {
		return false
	}
	target.Set(reflect.ValueOf(candidates[0]))
	return true
}
