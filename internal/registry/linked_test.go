package registry_test

import (
	"testing"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

func TestSchemasOfOneAPIAreMerged(t *testing.T) {
	gv := model.GroupVersion{Group: "merged.example.com", Version: "v1"}
	for _, schema := range []string{
		`{"kinds":[{"name":"First","object":"#1"},{"name":"Same","object":"#1"},{"name":"Disputed","object":"#1"}],"objects":[{"name":"#1"}]}`,
		`{"kinds":[{"name":"Second","object":"#2"},{"name":"Same","object":"#1"},{"name":"Disputed","object":"#2"}],"objects":[{"name":"#1"},{"name":"#2"}]}`,
	} {
		registry.Link(&registry.API{GroupVersion: gv, Schema: schema})
	}
	merged := registry.Schema(gv.Module())
	for _, name := range []string{"First", "Second", "Same"} {
		if kind := merged.Kind(name); kind == nil || merged.Object(kind.Object) == nil {
			t.Errorf("%s has no schema", name)
		}
	}
	if merged.Kind("Disputed") != nil {
		t.Error("one copy's schema could refuse what the other allows")
	}
}
