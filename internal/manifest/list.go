package manifest

import (
	"slices"
	"strings"
)

// appendObjects appends the objects that a document holds: none, itself, or the items of a List.
func appendObjects(objects []*Node, n *Node) ([]*Node, error) {
	if n.Kind == Null {
		return objects, nil
	}
	if n.Kind != Map {
		return nil, n.Pos.Errorf("this is %s, not a Kubernetes object with an apiVersion and a kind", n.Kind)
	}
	itemKind, named := strings.CutSuffix(n.Get("kind").Str(), "List")
	items := n.Get("items")
	switch {
	case !named:
		return append(objects, n), nil
	case items != nil && (items.Kind == List || items.Kind == Null):
		return appendItems(objects, n, itemKind)
	case itemKind != "": // a custom resource such as an AllowList
		return append(objects, n), nil
	case items != nil:
		return nil, items.Pos.Errorf("the items of a List must be a list, not %s", items.Kind)
	}
	return nil, n.Pos.Errorf("this List has no items field")
}

func appendItems(objects []*Node, list *Node, itemKind string) (_ []*Node, err error) {
	for _, item := range list.Get("items").Items {
		// The API server leaves the type out of the items of, say, a PodList.
		if item.Kind == Map && itemKind != "" {
			item = withDefault(item, "kind", itemKind)
			item = withDefault(item, "apiVersion", list.Get("apiVersion").Str())
		}
		if objects, err = appendObjects(objects, item); err != nil {
			return nil, err
		}
	}
	return objects, nil
}

func withDefault(object *Node, key, value string) *Node {
	if value == "" || object.Get(key) != nil {
		return object
	}
	field := Field{key, object.Pos, &Node{Kind: String, Text: value, Pos: object.Pos}}
	return &Node{Kind: Map, Pos: object.Pos, Fields: slices.Concat([]Field{field}, object.Fields)}
}
