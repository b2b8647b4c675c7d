package registry_test

import (
	"reflect"
	"testing"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

func TestEachRecordIsFoundByName(t *testing.T) {
	same := func(ref model.Ref, got, want any) {
		t.Helper()
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%v: got %+v, want %+v", ref, got, want)
		}
	}
	for _, module := range registry.BuiltinModules() {
		pkg := registry.Schema(module)
		if pkg.Module() != module || len(pkg.Kinds) == 0 || len(pkg.Objects) == 0 {
			t.Fatalf("the schema of %s is %s, with %d kinds and %d objects", module, pkg.Module(), len(pkg.Kinds), len(pkg.Objects))
		}
		for _, kind := range pkg.Kinds {
			same(model.Ref{Module: module, Name: kind.Name}, registry.Kind(pkg.GroupVersion, kind.Name), kind)
		}
		for _, obj := range pkg.Objects {
			ref := model.Ref{Module: module, Name: obj.Name}
			same(ref, registry.Object(ref), obj)
		}
		for _, enum := range pkg.Enums {
			ref := model.Ref{Module: module, Name: enum.Name}
			same(ref, registry.Enum(ref), enum)
		}
	}
}

func TestOtherNamesFindNothing(t *testing.T) {
	for _, name := range []string{"", "Po", "pod", "PodSpec", "Pod {", "Pod\n"} {
		if kind := registry.Kind(model.GroupVersion{Version: "v1"}, name); kind != nil {
			t.Errorf("%q finds the kind %s", name, kind.Name)
		}
	}
}
