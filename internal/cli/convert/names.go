package convert

import (
	"cmp"
	"go/token"
	"regexp"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/naming"
)

// A nameSet holds the names that are taken, each with the last number that was tried after it.
type nameSet map[string]int

// claim takes name, or if that is taken, name with the separator and the next free number.
func (taken nameSet) claim(name, separator string) string {
	free := name
	for taken[free] > 0 {
		taken[name]++
		free = name + separator + strconv.Itoa(taken[name])
	}
	taken[free] = 1
	return free
}

// name gives each resource its name in Pulumi: that of the object, after its namespace where that tells them apart.
// Names are unique among all kinds of one name, since those alias each other.
func (c *converter) name(resources []*resource) {
	type key struct{ kind, name string }
	namespaces, ambiguous := map[key]string{}, map[key]bool{}
	first := map[identity]*resource{}
	for _, r := range resources {
		k := key{r.kind, r.name}
		if namespace, seen := namespaces[k]; seen && namespace != r.namespace {
			ambiguous[k] = true
		}
		namespaces[k] = r.namespace
		if other := first[r.identity]; other == nil {
			first[r.identity] = r
		} else if r.name != "" {
			c.noteAt(r.node.Pos, "this %s has the name of the one at %s, so the two resources would fight over one object", r.kind, other.node.Pos)
		}
	}
	taken := map[string]nameSet{}
	var others []*resource
	for _, r := range resources {
		if taken[r.kind] == nil {
			taken[r.kind] = nameSet{}
		}
		// An object's own name comes before one that is made up.
		if r.name != "" && (r.namespace == "" || !ambiguous[key{r.kind, r.name}]) && taken[r.kind][r.name] == 0 {
			r.pulumiName = taken[r.kind].claim(r.name, "-")
		} else {
			others = append(others, r)
		}
	}
	for _, r := range others {
		name := cmp.Or(r.name, strings.TrimRight(r.node.Get("metadata", "generateName").Str(), "-."), strings.ToLower(r.kind))
		if r.namespace != "" && ambiguous[key{r.kind, r.name}] {
			name = r.namespace + "-" + name
		}
		r.pulumiName = taken[r.kind].claim(name, "-")
	}
}

var word = regexp.MustCompile(`[A-Za-z0-9]+`)

// leadingCapitals matches the first word of a name such as HTTPRoute, Issuer or CRD, and the letter after it.
var leadingCapitals = regexp.MustCompile(`^([A-Z0-9]+)([A-Z][a-z]|$)|^([A-Z])`)

// lowerCamel returns a variable name made of the words of text and a noun, which keeps it from being a keyword.
func lowerCamel(text, noun string) string {
	var name strings.Builder
	for _, w := range word.FindAllString(text, -1) {
		name.WriteString(naming.Field(w))
	}
	joined := name.String() + noun
	if !token.IsIdentifier(joined) {
		joined = noun + name.String()
	}
	m := leadingCapitals.FindStringSubmatch(joined)
	capitals := m[1] + m[3]
	return strings.ToLower(capitals) + joined[len(capitals):]
}
