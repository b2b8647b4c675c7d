package kubetest

import (
	"cmp"
	"fmt"
	"maps"
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// A Stack is the result of a run.
type Stack struct {
	// Resources has all that the program registered or read, sorted by kind and then by name.
	Resources []*Resource
	// Warnings has what the program logged as warnings, sorted.
	Warnings []string

	byName  map[string][]*Resource
	exports object
}

func (e *engine) stack() *Stack {
	e.mu.Lock()
	defer e.mu.Unlock()
	s := &Stack{Warnings: slices.Sorted(slices.Values(e.warnings)), byName: map[string][]*Resource{}}
	s.Resources = slices.SortedFunc(maps.Values(e.resources), func(a, b *Resource) int {
		return cmp.Or(cmp.Compare(a.kind(), b.kind()), cmp.Compare(a.Name, b.Name), cmp.Compare(a.URN, b.URN))
	})
	for _, r := range s.Resources {
		for _, name := range slices.Compact(slices.Sorted(slices.Values(append(r.names(), r.URN)))) {
			s.byName[name] = append(s.byName[name], r)
		}
	}
	return s
}

func (s *Stack) addExports(exports map[string]pulumi.Input) error {
	tree, err := resolve(pulumi.Map(exports))
	if err != nil {
		return fmt.Errorf("resolving the exports: %w", err)
	}
	s.exports = tree.(object)
	return nil
}

// Export returns what the program exported under a name. The test fails if there is no such export.
func (s *Stack) Export(t T, name string) Value {
	t.Helper()
	tree, ok := s.exports[name]
	if !ok {
		t.Fatalf("the program has no export %q%s", name, offer(name, slices.Sorted(maps.Keys(s.exports))))
	}
	return newValue(tree)
}

// Resource returns one resource, and fails the test unless exactly one fits.
//
// The kind is the Pulumi type or its last part, such as Deployment, ServicePatch or Release. The name is the one that
// the program gave the resource, or else the object's own, with or without "namespace/", or else the URN.
func (s *Stack) Resource(t T, kind, name string) *Resource {
	t.Helper()
	r, err := s.find(kind, name, func(r *Resource) bool { return r.hasKind(kind) })
	check(t, err)
	return r
}

// Get returns an object as the program reads it back, and fails the test unless exactly one fits. The name is as for
// [Stack.Resource]. A patch, or an object that the program read, is found if no object of the program's has the name.
//
// The type gives the kind. It is a struct from k8s.io/api or from an operator, or the plain struct of a kind in the
// bindings, such as DeploymentType. In a preview, what is unknown is left at its zero value.
func Get[Object any](t T, s *Stack, name string) Object {
	t.Helper()
	goType := reflect.TypeFor[Object]()
	r, err := s.find(goType.String(), name, fitsType(goType))
	check(t, err)
	return As[Object](t, newValue(r.state()))
}

// All returns every object of a type that the program creates, in the order of their names. The type is as for [Get].
func All[Object any](t T, s *Stack) []Object {
	t.Helper()
	var objects []Object
	goType := reflect.TypeFor[Object]()
	if !isObjectType(goobject.Innermost(goType)) { // a loop over no objects would pass
		t.Fatalf("%v is not the type of a Kubernetes object; use a struct such as k8s.io/api's Pod or the bindings' PodType", goType)
	}
	fits := fitsType(goType)
	for _, r := range s.Resources {
		if fits(r) && r.isOwned() {
			objects = append(objects, As[Object](t, newValue(r.state())))
		}
	}
	return objects
}
