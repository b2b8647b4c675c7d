package parity

import (
	"reflect"
	"slices"
	"strings"
	"testing"
)

const (
	officialRoot = "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	ourRoot      = "github.com/featherkube/kubernetes"
)

// A library is one of the two under comparison.
type library int

const (
	official library = iota
	ours
)

func (l library) String() string { return [...]string{"the official SDK", "Featherkube"}[l] }

// A pair holds what one name means in each library.
type pair [2]any

// A kind is a resource or a Patch resource.
type kind struct {
	path, name  string
	create, get pair // NewK and GetK
	list        pair // NewKList, if there is one
}

func (k kind) isPatch() bool { return strings.HasSuffix(k.name, "Patch") }

// argsType returns the KArgs that a constructor takes.
func argsType(constructor any) reflect.Type { return reflect.TypeOf(constructor).In(2).Elem() }

// forEachKind runs test in parallel, in a subtest such as "apps/v1/Deployment".
func forEachKind(t *testing.T, test func(*testing.T, kind)) {
	for _, k := range kinds {
		t.Run(k.path+"/"+k.name, func(t *testing.T) {
			t.Parallel()
			test(t, k)
		})
	}
}

// apiPackages returns the relative path of every package that has a kind.
func apiPackages() []string {
	var paths []string
	for _, k := range kinds {
		paths = append(paths, k.path)
	}
	return slices.Compact(paths)
}

func TestTableHasEveryConstructor(t *testing.T) {
	count := len(kinds)
	for _, k := range kinds {
		if k.list[official] != nil {
			count++
		}
	}
	if want := 549; count != want {
		t.Errorf("the table has %d constructors; the official SDK's API packages have %d", count, want)
	}
}
