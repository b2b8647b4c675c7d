package kubetest

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/near"
	"github.com/featherkube/kubernetes/internal/register/goobject"
	"github.com/featherkube/kubernetes/internal/registry"
)

// isObjectType tells objects from their parts, and from the bindings' Args and resources.
func isObjectType(t reflect.Type) bool {
	if t.Kind() != reflect.Struct || t.Name() == "Unstructured" || reflect.PointerTo(t).Implements(reflect.TypeFor[pulumi.Input]()) {
		return false
	}
	_, _, isUpstream := goobject.Builtin(t)
	_, hasTypeMeta := t.FieldByName("TypeMeta")
	_, hasAPIVersion := t.FieldByName("ApiVersion")
	return hasTypeMeta || hasAPIVersion || !isUpstream && !goobject.IsPlain(t)
}

func (r *Resource) isOwned() bool { return r.Request != nil && !r.isPatch() }

// fitsType returns a test for the resources whose objects have a Go type.
func fitsType(t reflect.Type) func(*Resource) bool {
	t = goobject.Innermost(t)
	gv, name, isUpstream := goobject.Builtin(t)
	return func(r *Resource) bool {
		switch {
		case !r.isObject():
			return false
		case isUpstream:
			return r.objectKind() == name && r.groupVersion() == gv
		case goobject.IsPlain(t):
			schema := registry.Schema(r.groupVersion().Module())
			return schema != nil && schema.ImportPath == model.PublicPath(t.PkgPath()) &&
				schema.Kind(r.objectKind()) != nil && schema.Kind(r.objectKind()).Object == t.Name()
		}
		return r.objectKind() == t.Name() && !isBuiltin(r.groupVersion()) // an operator's type does not tell its group
	}
}

func (s *Stack) find(kind, name string, fits func(*Resource) bool) (*Resource, error) {
	found := filter(s.byName[name], fits)
	for _, prefer := range []func(*Resource) bool{(*Resource).isOwned, func(r *Resource) bool { return r.Name == name }} {
		if preferred := filter(found, prefer); len(preferred) > 0 {
			found = preferred
		}
	}
	switch len(found) {
	case 0:
		return nil, s.notFound(kind, name, fits)
	case 1:
		return found[0], nil
	}
	return nil, fmt.Errorf("%s %q could be any of these; give its URN as the name:\n\t%s",
		kind, name, strings.Join(collect(found, func(r *Resource) string { return r.URN }), "\n\t"))
}

func (s *Stack) notFound(kind, name string, fits func(*Resource) bool) error {
	if others := filter(s.Resources, fits); len(others) > 0 {
		return fmt.Errorf("the stack has no %s %q%s", kind, name, offer(name, collect(others, func(r *Resource) string { return r.Name })))
	}
	types := collect(s.Resources, func(r *Resource) string { return r.Type })
	return fmt.Errorf("the stack has no %s at all%s", kind, offer(kind, slices.Compact(types)))
}

// offer ends a message about a name that is not among names.
func offer(name string, names []string) string {
	const most = 20
	if hint := near.Hint(name, names); hint != "" || len(names) == 0 {
		return hint
	}
	if len(names) > most {
		return fmt.Sprintf("; it has %s and %d more", strings.Join(names[:most], ", "), len(names)-most)
	}
	return "; it has " + strings.Join(names, ", ")
}

func filter(resources []*Resource, keep func(*Resource) bool) []*Resource {
	return slices.DeleteFunc(slices.Clone(resources), func(r *Resource) bool { return !keep(r) })
}

func collect(resources []*Resource, property func(*Resource) string) []string {
	values := make([]string, len(resources))
	for i, r := range resources {
		values[i] = property(r)
	}
	return values
}
