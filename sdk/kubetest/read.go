package kubetest

import (
	"errors"
	"fmt"
	"reflect"

	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// readObjects returns the objects in the arguments of an option.
func readObjects(option string, values []any) ([]object, error) {
	var objects []object
	for i, value := range values {
		read, err := readValue(fmt.Sprintf("object %d of %s", i+1, option), value)
		if err != nil {
			return nil, err
		}
		objects = append(objects, read...)
	}
	return objects, nil
}

func readValue(place string, value any) ([]object, error) {
	switch text := value.(type) {
	case string:
		return parseObjects(place, []byte(text))
	case []byte:
		return parseObjects(place, text)
	}
	tree, err := goobject.Encode(value)
	o, ok := tree.(object)
	if err == nil && !ok {
		err = fmt.Errorf("got %T, want an object or YAML", value)
	}
	if err == nil {
		err = addKind(reflect.TypeOf(value), o)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", place, err)
	}
	return []object{o}, nil
}

func addKind(t reflect.Type, o object) error {
	gv, kind, err := goobject.Kind(t, o)
	if err != nil {
		return err
	}
	o["apiVersion"], o["kind"] = gv.APIVersion(), kind
	return identified(o)
}

// parseObjects reads YAML in which each object must say what it is.
func parseObjects(name string, text []byte) ([]object, error) { return parse(name, text, identified) }

// parse returns the documents in YAML or JSON. Each must pass check, unless that is nil.
func parse(name string, text []byte, check func(object) error) ([]object, error) {
	nodes, err := manifest.Parse(name, text)
	if err != nil {
		return nil, err
	}
	objects := make([]object, len(nodes))
	for i, node := range nodes {
		objects[i], _ = node.Value().(object)
		if check == nil {
			continue
		}
		if err := check(objects[i]); err != nil {
			return nil, node.Pos.Errorf("%w", err)
		}
	}
	return objects, nil
}

func identified(o object) error {
	if text(o, "apiVersion") == "" || text(o, "kind") == "" || text(o, "metadata", "name") == "" {
		return errors.New("an object needs an apiVersion, a kind and a metadata.name")
	}
	return nil
}
