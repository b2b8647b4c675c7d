package kubernetes

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/output"
)

// A Parent is a resource that holds objects: any Chart, ConfigFile, ConfigGroup, Directory or Release of this module.
type Parent = family.Parent

// Child returns one object of a chart, a manifest, a directory or a release:
//
//	web, err := kubernetes.Child[*corev1.Service](chart, "shop/web")
//
// The name is the object's "namespace/name". The namespace can be left out if only one object of the kind has the name.
// A miss is an error that lists the nearest names. For a kind that has no Go type, let T be *apiextensions.CustomResource
// or *sdk.Object, and put the kind first where the name alone is ambiguous: "Certificate::shop/tls".
//
// What uses the child depends on it alone, not on the parent's other children. An object of a Release is read from the
// cluster once the release is done. In a preview in which the parent's objects are unknown, so are the child's outputs.
//
// Child waits until the parent's objects are known, which for a Release and the provider's components (helm/v4,
// yaml/v2, kustomize/v2) is when they are deployed. So call it after declaring whatever those objects need in order to
// become ready, or use [ChildOutput].
func Child[T pulumi.CustomResource](parent Parent, name string) (T, error) {
	child, err := findChild(parent, reflect.TypeFor[T](), name)
	typed, _ := child.(T)
	return typed, err
}

// ChildOutput is like [Child], but does not wait. O is the Output type of a resource, and a miss fails whatever uses
// the result:
//
//	ip := kubernetes.ChildOutput[corev1.ServiceOutput](chart, "shop/web").Spec().ClusterIP()
func ChildOutput[O interface {
	~struct{ *pulumi.OutputState }
	pulumi.Output
}](parent Parent, name string) O {
	var zero O
	return O{findChildLater(parent, zero.ElementType(), name)}
}

// The functions below keep the generic ones small, since every caller compiles those again.

// callerOfChild counts the frames from one of them to the program.
const callerOfChild = 2

func findChild(parent Parent, t reflect.Type, name string) (pulumi.Resource, error) {
	return family.Find(parent, t, name, mistake.Caller(callerOfChild, "", ""))
}

func findChildLater(parent Parent, t reflect.Type, name string) *pulumi.OutputState {
	site := mistake.Caller(callerOfChild, "", "")
	child := encode.Later(func() (any, error) { return family.Find(parent, t, name, site) })
	// The state must have the element type, for ApplyT to take a typed callback.
	same := reflect.MakeFunc(reflect.FuncOf([]reflect.Type{reflect.TypeFor[any]()}, []reflect.Type{t}, false),
		func(args []reflect.Value) []reflect.Value { return []reflect.Value{args[0].Elem()} })
	return output.State(child.ApplyT(same.Interface()))
}
