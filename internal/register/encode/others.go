package encode

import (
	"reflect"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// isOtherFields reports whether f holds the keys of an object that its CRD allows but does not name.
func isOtherFields(f reflect.StructField, tag string) bool {
	return tag == model.OtherFieldsTag && f.Type == reflect.TypeFor[map[string]any]()
}

// spread encodes the entries of others into object, which has its named fields already.
func (e *encoder) spread(object map[string]any, others reflect.Value) {
	entries, _ := e.entries(others).(map[string]any)
	for key, tree := range entries {
		if object[key] != nil && tree != nil {
			e.path = append(e.path, mistake.Key(key))
			tree = e.fail("is set twice: by its own field, and in %s", model.OtherFields)
			e.path = e.path[:len(e.path)-1]
		}
		if tree != nil {
			object[key] = tree
		}
	}
}
