package manifest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"strconv"
)

// A jsonReader builds nodes from the tokens of a section, and counts lines as it goes.
type jsonReader struct {
	section
	decoder *json.Decoder
	offset  int // the end of the last token
	line    int // of that token
}

func (s section) parseJSON() ([]*Node, error) {
	r := &jsonReader{section: s, decoder: json.NewDecoder(bytes.NewReader(s.text)), line: 1}
	r.decoder.UseNumber()
	var documents []*Node
	for len(bytes.TrimSpace(s.text[r.offset:])) > 0 {
		n, err := r.value(0)
		if err != nil {
			return nil, err
		}
		documents = append(documents, n)
	}
	return documents, nil
}

func (r *jsonReader) token() (json.Token, Pos, error) {
	token, err := r.decoder.Token()
	// No token holds a line break, so it lies on the line where the decoder stands, as does one that is refused.
	end := int(r.decoder.InputOffset())
	r.line += bytes.Count(r.text[r.offset:end], []byte("\n"))
	r.offset = end
	pos := r.pos(r.line)
	switch {
	case errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF):
		err = pos.Errorf("%w JSON: it ends before every bracket is closed", errSyntax)
	case err != nil:
		err = pos.Errorf("%w JSON: %w", errSyntax, err)
	}
	return token, pos, err
}

// value reads a value that lies inside depth lists and maps.
func (r *jsonReader) value(depth int) (*Node, error) {
	token, pos, err := r.token()
	if err != nil {
		return nil, err
	}
	n := &Node{Pos: pos}
	switch token := token.(type) {
	case nil:
		n.Text = "null"
	case bool:
		n.Kind, n.Bool, n.Text = Bool, token, strconv.FormatBool(token)
	case string:
		n.Kind, n.Text = String, token
	case json.Number:
		n.Text = token.String()
		if !n.setNumber(n.Text) {
			err = pos.Errorf("the number %s is too large", token)
		}
	case json.Delim:
		err = r.collection(n, token, depth+1)
	}
	return n, err
}

func (r *jsonReader) collection(n *Node, open json.Delim, depth int) (err error) {
	switch {
	case depth > MaxDepth:
		return tooDeep(n.Pos)
	case open == '[':
		n.Kind = List
		n.Items, err = r.items(depth)
	default:
		n.Kind = Map
		n.Fields, err = r.fields(depth)
	}
	if err == nil {
		_, _, err = r.token() // the closing bracket
	}
	return err
}

func (r *jsonReader) items(depth int) (items []*Node, _ error) {
	for r.decoder.More() {
		item, err := r.value(depth)
		if err != nil {
			return nil, err
		}
		items = append(items, item)
	}
	return items, nil
}

func (r *jsonReader) fields(depth int) ([]Field, error) {
	set := newFieldSet(0)
	for r.decoder.More() {
		token, pos, err := r.token()
		if err != nil {
			return nil, err
		}
		key, _ := token.(string) // the decoder allows nothing else here
		value, err := r.value(depth)
		if err != nil {
			return nil, err
		}
		if err := set.add(Field{key, pos, value}); err != nil {
			return nil, err
		}
	}
	return set.fields, nil
}
