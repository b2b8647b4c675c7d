package registry

import (
	"reflect"

	"github.com/featherkube/kubernetes/internal/model"
)

// KindOf is the reverse of [Resource]: it finds the API and the name under which a struct type was linked.
func KindOf(t reflect.Type) (gv model.GroupVersion, name string, ok bool) {
	linked.RLock()
	defer linked.RUnlock()
	for _, apis := range linked.apis {
		for _, api := range apis {
			for name, resource := range api.Resources {
				if resource == t {
					return api.GroupVersion, name, true
				}
			}
		}
	}
	return gv, "", false
}
