package manifest

import (
	"bytes"
	"errors"
	"io"

	"go.yaml.in/yaml/v3"
)

// A size measures a value with its aliases written out.
type size struct{ values, bytes int }

func (s *size) add(o size) { s.values, s.bytes = s.values+o.values, s.bytes+o.bytes }

// A built node knows what an alias of it would cost.
type built struct {
	*Node
	size   size
	height int // the lists and maps on the longest path down from it, itself included
}

// A yamlReader builds nodes from the YAML library's syntax tree. It leaves the library's own typing aside, which is
// that of YAML 1.2.
type yamlReader struct {
	section
	anchors  map[*yaml.Node]built // the anchored nodes that are complete
	repeated *size
}

func (s section) parseYAML(repeated *size) ([]*Node, error) {
	trees, err := syntaxTrees(s.text)
	if err != nil {
		return nil, s.syntaxError(err)
	}
	r := &yamlReader{s, map[*yaml.Node]built{}, repeated}
	documents := make([]*Node, len(trees))
	for i, tree := range trees {
		b, err := r.value(tree, 0)
		if err != nil {
			return nil, err
		}
		documents[i] = b.Node
	}
	return documents, nil
}

// syntaxTrees parses text without expanding any alias.
func syntaxTrees(text []byte) ([]*yaml.Node, error) {
	decoder := yaml.NewDecoder(bytes.NewReader(text))
	var trees []*yaml.Node
	for {
		var document yaml.Node
		if err := decoder.Decode(&document); errors.Is(err, io.EOF) {
			return trees, nil
		} else if err != nil {
			return nil, err
		}
		trees = append(trees, document.Content...)
	}
}

// value builds a value that lies inside depth lists and maps.
func (r *yamlReader) value(y *yaml.Node, depth int) (b built, err error) {
	if y.Kind == yaml.AliasNode {
		return r.alias(y, depth)
	}
	b = built{Node: &Node{Pos: r.pos(y.Line)}, size: size{1, len(y.Value)}}
	switch {
	case y.Kind == yaml.ScalarNode:
		err = b.setScalar(y)
	case depth == MaxDepth:
		err = tooDeep(b.Pos)
	case y.Kind == yaml.SequenceNode:
		b.Kind, b.height = List, 1
		b.Items, err = r.items(&b, y, depth+1)
	default:
		b.Kind, b.height = Map, 1
		b.Fields, err = r.fields(&b, y, depth+1)
	}
	if y.Anchor != "" {
		r.anchors[y] = b
	}
	return b, err
}

// alias shares the anchor's node. It counts the cost all the same, since callers walk every copy.
func (r *yamlReader) alias(y *yaml.Node, depth int) (built, error) {
	pos := r.pos(y.Line)
	b, complete := r.anchors[y.Alias]
	r.repeated.add(b.size)
	switch {
	case !complete:
		return b, pos.Errorf("the alias *%s lies inside its own anchor", y.Value)
	case depth+b.height > MaxDepth:
		return b, tooDeep(pos)
	case r.repeated.values > MaxAliasValues || r.repeated.bytes > MaxFileSize:
		return b, pos.Errorf("aliases repeat more than the limit of %d values or %d MiB", MaxAliasValues, MaxFileSize>>20)
	}
	return b, nil
}

// child builds a key, a value or an item of parent, and adds to parent's measures.
func (r *yamlReader) child(parent *built, y *yaml.Node, depth int) (*Node, error) {
	b, err := r.value(y, depth)
	parent.size.add(b.size)
	parent.height = max(parent.height, b.height+1)
	return b.Node, err
}

func (r *yamlReader) items(parent *built, y *yaml.Node, depth int) (items []*Node, err error) {
	items = make([]*Node, len(y.Content))
	for i, item := range y.Content {
		if items[i], err = r.child(parent, item, depth); err != nil {
			return nil, err
		}
	}
	return items, nil
}

func (r *yamlReader) fields(parent *built, y *yaml.Node, depth int) ([]Field, error) {
	set := newFieldSet(len(y.Content) / 2)
	for i := 0; i < len(y.Content); i += 2 {
		k := y.Content[i]
		f := Field{Pos: r.pos(k.Line)}
		key, err := r.child(parent, k, depth)
		if err != nil {
			return nil, err
		}
		if f.Key, err = keyText(f.Pos, key, k); err != nil {
			return nil, err
		}
		if f.Value, err = r.child(parent, y.Content[i+1], depth); err != nil {
			return nil, err
		}
		if k.Tag == "!!merge" && k.Value == "<<" {
			err = set.merge(f.Pos, f.Value)
		} else {
			err = set.add(f)
		}
		if err != nil {
			return nil, err
		}
	}
	return set.fields, nil
}
