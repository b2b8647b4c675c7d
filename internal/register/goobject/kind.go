// Package goobject converts between trees of plain values and the Go types of Kubernetes objects: those of k8s.io/api,
// of operators, and of this module. It works by reflection, so it imports none of them and suits any release.
package goobject

import (
	"fmt"
	"reflect"
	"strings"
	"sync"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// upstreamRoots are the folders under which upstream keeps a package for each group and version.
var upstreamRoots = []string{
	"k8s.io/api/",
	"k8s.io/apimachinery/pkg/apis/",
	"k8s.io/apiextensions-apiserver/pkg/apis/",
	"k8s.io/apiextensions-apiserver/pkg/client/applyconfiguration/",
	"k8s.io/kube-aggregator/pkg/apis/",
	"k8s.io/client-go/applyconfigurations/",
}

// groups holds each built-in group by upstream's folder, which is the group's first label unless listed here.
var groups = sync.OnceValue(func() map[string]string {
	groups := map[string]string{"apiserverinternal": "internal.apiserver.k8s.io"}
	for _, module := range registry.BuiltinModules() {
		groups[module[:strings.IndexAny(module, "./")]] = model.ParseAPIVersion(module).Group
	}
	for _, folder := range []string{"admission", "apidiscovery", "authentication", "authorization", "imagepolicy"} { // these have no bindings
		groups[folder] = folder + ".k8s.io"
	}
	return groups
})

// Builtin returns the API and the name of one of upstream's own types, or of what t points to or holds.
func Builtin(t reflect.Type) (gv model.GroupVersion, name string, ok bool) {
	t = Innermost(t)
	for _, root := range upstreamRoots {
		if rest, found := strings.CutPrefix(t.PkgPath(), root); found {
			folder, version, _ := strings.Cut(rest, "/")
			group, known := groups()[folder]
			name = strings.TrimSuffix(t.Name(), "ApplyConfiguration")
			return model.GroupVersion{Group: group, Version: version}, name, known && version != "" && !strings.Contains(version, "/")
		}
	}
	return gv, "", false
}

// Innermost opens pointers, and lists and maps that have no name.
func Innermost(t reflect.Type) reflect.Type {
	for t.Name() == "" && (t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice || t.Kind() == reflect.Map) {
		t = t.Elem()
	}
	return t
}

// Kind returns the API and kind of a value of type t whose tree is object. What the object leaves out comes from the
// type, if that is one of upstream's. The kind is empty if it is still not known.
func Kind(t reflect.Type, object map[string]any) (model.GroupVersion, string, error) {
	apiVersion, kind := text(object["apiVersion"]), text(object["kind"])
	said := model.ParseAPIVersion(apiVersion)
	gv, name, ok := Builtin(t)
	switch {
	case ok && gv != model.Meta: // PartialObjectMetadata stands for any kind
		if apiVersion != "" && said != gv || kind != "" && kind != name {
			return gv, "", fmt.Errorf("the Go type is a %s of %s, but its TypeMeta has the apiVersion %q and the kind %q",
				name, gv.APIVersion(), apiVersion, kind)
		}
		return gv, name, nil
	case apiVersion == "":
		return said, "", nil
	case said.Version == "" || strings.Count(apiVersion, "/") > 1 || strings.Contains(apiVersion+kind, ":"):
		return said, "", fmt.Errorf("the apiVersion %q and the kind %q do not have the form group/version and Kind", apiVersion, kind)
	}
	return said, kind, nil
}

func text(v any) string {
	if rv := reflect.ValueOf(v); rv.Kind() == reflect.String {
		return rv.String()
	}
	return ""
}
