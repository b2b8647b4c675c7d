package badapply

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/sdk/native"
)

func _(meta metav1.ObjectMetaOutput) {
	kubernetes.Apply[pulumi.StringOutput](meta, func(metav1.ObjectMeta) string { return "" })
	kubernetes.Apply[pulumi.StringOutput](meta, func(*metav1.ObjectMeta) string { return "" })
	kubernetes.Apply[pulumi.StringOutput](meta, func(metav1.ObjectMeta) int { return 0 })
	kubernetes.Apply[pulumi.StringOutput](meta.Name(), func(string) string { return "" })
	kubernetes.Apply[native.Output[string]](meta, func(metav1.ObjectMeta) string { return "" })
}
