package legacy

import (
	"fmt"
	"maps"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Resources holds children by "apiVersion/kind::name", where the name is the one in Pulumi.
type Resources = map[string]pulumi.Resource

// Get returns a child, or nil. It takes no namespace and "default" as the same.
func Get(resources Resources, gvk, name, namespace string) pulumi.Resource {
	if namespace == "" || namespace == "default" {
		if r, ok := resources[gvk+"::"+name]; ok {
			return r
		}
		namespace = "default"
	}
	return resources[fmt.Sprintf("%s::%s/%s", gvk, namespace, name)]
}

// Sorted returns the children in the order of their keys.
func Sorted(resources Resources) []pulumi.Resource {
	var sorted []pulumi.Resource
	for _, key := range slices.Sorted(maps.Keys(resources)) {
		sorted = append(sorted, resources[key])
	}
	return sorted
}
