package family

import (
	"cmp"
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/near"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/internal/registry"
)

// maxListed bounds the names in a message. A chart can have hundreds of objects.
const maxListed = 8

// A roster has a family's members, indexed so that looking up every one takes linear time.
type roster struct {
	members []Member
	// byName goes by the name without the namespace.
	byName map[string][]Member
}

func newRoster(members any) roster {
	r := roster{members: members.([]Member), byName: map[string][]Member{}}
	for _, m := range r.members {
		r.byName[path.Base(m.Name)] = append(r.byName[path.Base(m.Name)], m)
	}
	return r
}

// A query selects members. An empty API or kind matches any.
type query struct {
	api  model.GroupVersion
	kind string
	name string
}

// newQuery takes the kind from the Go type, or else from a name in the form "Kind::name".
func newQuery(t reflect.Type, name string) query {
	q := query{name: name}
	if kind, rest, ok := strings.Cut(name, "::"); ok && kind != strings.ToLower(kind) {
		q.kind, q.name = kind, rest
	}
	structure := structOf(t)
	if api, kind, ok := registry.KindOf(structure); ok {
		q.api, q.kind = api, kind
	} else if structure.Name() != "Object" && structure.Name() != "CustomResource" {
		q.kind = structure.Name() // written by another generator
	}
	return q
}

// placeholder is the type under which to preview the reading of a member that is not known yet.
func (q query) placeholder() request.Type {
	return request.Type{GroupVersion: cmp.Or(q.api, model.GroupVersion{Group: "unknown", Version: "v1"}), Kind: cmp.Or(q.kind, "Object")}
}

func (q query) hasType(m Member) bool {
	return (q.kind == "" || m.Kind == q.kind) && (q.api.Version == "" || m.GroupVersion == q.api)
}

func (q query) hasName(m Member) bool { return m.Name == q.name || path.Base(m.Name) == q.name }

// pick returns the member that the query means. A name without a namespace will do if only one member has it.
func (q query) pick(r roster) (Member, error) {
	namesakes := r.byName[path.Base(q.name)]
	found := filter(namesakes, func(m Member) bool { return q.hasType(m) && m.Name == q.name })
	if len(found) == 0 {
		found = filter(namesakes, func(m Member) bool { return q.hasType(m) && q.hasName(m) })
	}
	switch len(found) {
	case 0:
		return Member{}, fmt.Errorf("has no %s%s", q, q.alternatives(r.members))
	case 1:
		return found[0], nil
	}
	return Member{}, fmt.Errorf("has more than one %s: %s", q, list(found))
}

func (q query) String() string {
	what := cmp.Or(q.kind, "object")
	if q.api.Version != "" {
		what = q.api.APIVersion() + " " + what
	}
	return fmt.Sprintf("%s named %q", what, q.name)
}

// alternatives ends the message for a miss with the members that come nearest.
func (q query) alternatives(members []Member) string {
	wanted := path.Base(q.name)
	isNear := func(m Member) bool {
		name := path.Base(m.Name)
		_, isSlip := near.Closest(wanted, []string{name})
		return isSlip || strings.Contains(name, wanted) // a chart puts its release's name before most
	}
	ofKind := filter(members, func(m Member) bool { return q.kind == "" || m.Kind == q.kind })
	if nearest := append(filter(ofKind, isNear), filter(members, func(m Member) bool {
		return q.kind != "" && m.Kind != q.kind && q.hasName(m)
	})...); len(nearest) > 0 {
		return "; did you mean " + list(nearest) + "?"
	}
	switch {
	case len(ofKind) > 0:
		return "; it has " + list(ofKind)
	case len(members) > 0:
		return "; it has " + list(members)
	}
	return "; it has no objects"
}

func filter(members []Member, keep func(Member) bool) []Member {
	return slices.DeleteFunc(slices.Clone(members), func(m Member) bool { return !keep(m) })
}

func list(members []Member) string {
	names := make([]string, len(members))
	for i, m := range members {
		names[i] = fmt.Sprintf("%s %s %q", m.APIVersion(), m.Kind, m.Name)
	}
	slices.Sort(names)
	if rest := len(names) - maxListed; rest > 0 {
		names = append(names[:maxListed], fmt.Sprintf("and %d more", rest))
	}
	return strings.Join(names, ", ")
}
