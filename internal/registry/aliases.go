// Package registry knows the kinds: which versions of each exist, their schemas, and which ones this program linked.
// It holds strings and tables, and imports no generated package.
package registry

import (
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
)

// A kind is a name, with every module in which a stack may hold it.
type kind struct {
	name    string
	modules []string
}

// usualVersions are those through which a custom resource is likely to move. The list may grow, but never shrink:
// a stack that loses an alias deletes the object.
var usualVersions = []string{
	"v1alpha1", "v1alpha2", "v1alpha3", "v1beta1", "v1beta2", "v1beta3", "v1",
	"v2alpha1", "v2alpha2", "v2beta1", "v2beta2", "v2", "v3",
}

// Aliases returns the other APIs under which a stack may hold an object of this kind. A built-in kind aliases every
// kind of its name. Any other aliases the usual versions of its group, and those that linked packages declare.
func Aliases(gv model.GroupVersion, name string) []model.GroupVersion {
	var all []model.GroupVersion
	if i, ok := slices.BinarySearchFunc(kinds, name, func(k kind, name string) int { return strings.Compare(k.name, name) }); ok {
		for _, module := range kinds[i].modules {
			all = append(all, model.ParseAPIVersion(module))
		}
	}
	if !slices.Contains(all, gv) {
		all = slices.DeleteFunc(all, func(other model.GroupVersion) bool { return other.Group != gv.Group })
		for _, version := range slices.Concat(usualVersions, linkedVersions(gv, name)) {
			if other := (model.GroupVersion{Group: gv.Group, Version: version}); !slices.Contains(all, other) {
				all = append(all, other)
			}
		}
	}
	return slices.DeleteFunc(all, func(other model.GroupVersion) bool { return other == gv })
}
