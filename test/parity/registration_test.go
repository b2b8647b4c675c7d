package parity

import (
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"
	_ "unsafe" // for go:linkname

	"github.com/featherkube/kubernetes/internal/model"
)

// outputTypes is the Pulumi SDK's map from an element type to its registered output type. The public API can look one
// up, but cannot list them.
//
//go:linkname outputTypes github.com/pulumi/pulumi/sdk/v3/go/internal.concreteTypeToOutputType
var outputTypes sync.Map

// An element is a type such as []corev1.Container, in a form that is the same in both libraries.
type element struct {
	shape string // "[]"
	name  string // "/core/v1.Container"
}

// TestRegisteredOutputTypes checks that a program which registers an output type of its own, for an element type that
// the official SDK leaves free, does not panic with ours.
func TestRegisteredOutputTypes(t *testing.T) {
	t.Parallel()
	theirs, mine := registeredElements(officialRoot), registeredElements(ourRoot)
	if container := (element{"[]", "/core/v1.Container"}); !theirs[container] || !mine[container] {
		t.Fatal("[]Container is not registered by both libraries: has the Pulumi SDK renamed its registry?")
	}
	var extra []string
	for e := range mine {
		// Our XPatch is X, so either name takes the element type. No program names a type that only we have.
		isOnlyOurs := strings.HasPrefix(e.name, "/") && !theirs[element{"", e.name}] && !theirs[element{"*", e.name}]
		if !theirs[e] && !theirs[element{e.shape, patchName(e.name)}] && !isOnlyOurs {
			extra = append(extra, e.shape+e.name)
		}
	}
	if len(extra) > 0 {
		slices.Sort(extra)
		t.Errorf("we register %d element types that the official SDK leaves free:\n%s", len(extra), firstLines(extra))
	}
}

// patchName returns the name of a plain type's Patch: ContainerPatch for Container, but PodPatchType for PodType.
func patchName(name string) string {
	if kind, ok := strings.CutSuffix(name, "Type"); ok {
		return kind + "PatchType"
	}
	return name + "Patch"
}

// registeredElements returns the element types for which the library at root has registered an output type.
func registeredElements(root string) map[element]bool {
	elements := map[element]bool{}
	for elem, output := range outputTypes.Range {
		if strings.HasPrefix(output.(reflect.Type).PkgPath(), root) {
			elements[describeElement(elem.(reflect.Type), root)] = true
		}
	}
	return elements
}

func describeElement(t reflect.Type, root string) element {
	prefix, ok := map[reflect.Kind]string{reflect.Pointer: "*", reflect.Slice: "[]", reflect.Map: "map[string]"}[t.Kind()]
	if !ok || t.Name() != "" {
		if rel, ok := strings.CutPrefix(model.PublicPath(t.PkgPath()), root); ok {
			return element{name: path.Join("/", rel) + "." + t.Name()}
		}
		return element{name: t.String()}
	}
	e := describeElement(t.Elem(), root)
	return element{prefix + e.shape, e.name}
}
