package encode

import (
	"reflect"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// output returns an Output that resolves to the tree of o's value, with the same dependencies and secretness.
func (e *encoder) output(o pulumi.Output) any {
	if reflect.Indirect(reflect.ValueOf(o)).IsZero() {
		return Unknown() // as the core SDK sends it, but safe to apply
	}
	inList := len(e.path) > 0 && e.path[len(e.path)-1].IsIndex()
	if element := o.ElementType(); element.Kind() == reflect.String || element.Kind() == reflect.Bool {
		return o // nothing can be wrong with these, and they are most of all Outputs
	}
	late := &encoder{Options: e.Options, path: slices.Clone(e.path), depth: e.depth, secret: e.secret}
	return o.ApplyT(func(v any) (any, error) {
		late.secret = late.secret || pulumi.IsSecret(o) // o has resolved, so this does not wait
		encode := late.value
		if inList {
			encode = late.element
		}
		tree := encode(v)
		return tree, late.Site.Err(late.mistakes...)
	})
}

// Update returns tree with the value at keys replaced by what change makes of it, given nil if there is none. Where
// an Output is in the way, the change is made once it resolves. Maps in the tree are changed in place.
func Update(tree any, keys []string, change func(old any) any) any {
	if o, ok := tree.(pulumi.Output); ok {
		return o.ApplyT(func(resolved any) any { return Update(resolved, keys, change) })
	}
	if len(keys) == 0 {
		return change(tree)
	}
	object, ok := tree.(map[string]any)
	if !ok && tree != nil {
		return tree // of the wrong type, which is for the checks or the server to report
	}
	if object == nil {
		object = map[string]any{}
	}
	object[keys[0]] = Update(object[keys[0]], keys[1:], change)
	return object
}
