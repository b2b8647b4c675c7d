package manifest

import (
	"bytes"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Parse returns the objects in data. Their positions, and any error, give name as the file.
func Parse(name string, data []byte) ([]*Node, error) {
	text, err := decodeText(name, data)
	if err != nil {
		return nil, err
	}
	var objects []*Node
	var repeated size
	for s := range sections(name, text) {
		documents, err := s.parse(&repeated)
		if err != nil {
			return nil, err
		}
		for _, document := range documents {
			if objects, err = appendObjects(objects, document); err != nil {
				return nil, err
			}
		}
	}
	return objects, nil
}

func decodeText(name string, data []byte) ([]byte, error) {
	if len(data) > MaxFileSize {
		return nil, Pos{File: name}.Errorf("this input is larger than the limit of %d MiB; split it into several files", MaxFileSize>>20)
	}
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, fileError(name, err)
	}
	pos := Pos{File: name}
	for line := range bytes.Lines(text) {
		if pos.Line++; !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return nil, pos.Errorf("this is not UTF-8 text; save the file as UTF-8")
		}
	}
	// kubectl ends the last line too, which a block scalar at the end of the file shows.
	if !bytes.HasSuffix(text, []byte("\n")) {
		text = append(text, '\n')
	}
	return text, nil
}

// A section is the text between two "---" lines.
type section struct {
	start Pos
	text  []byte
}

// pos returns the position of a line of the section, counted from 1.
func (s section) pos(line int) Pos { return Pos{s.start.File, s.start.Line + line - 1} }

// bom may also start a line inside a file, when files have been joined.
var bom = []byte("\ufeff")

// sections splits text before it is parsed, as kubectl does, so that JSON may stand between the separators and no
// anchor reaches into the next document.
func sections(name string, text []byte) iter.Seq[section] {
	return func(yield func(section) bool) {
		start, end, startLine, line := 0, 0, 1, 0
		cut := func() section { return section{Pos{name, startLine}, bytes.TrimPrefix(text[start:end], bom)} }
		for l := range bytes.Lines(text) {
			line++
			if isSeparator(l) {
				if !yield(cut()) {
					return
				}
				start, startLine = end+len(l), line+1
			}
			end += len(l)
		}
		yield(cut())
	}
}

func isSeparator(line []byte) bool {
	rest, ok := bytes.CutPrefix(bytes.TrimPrefix(line, bom), []byte("---"))
	if !ok {
		return false
	}
	rest = bytes.TrimSpace(rest)
	return len(rest) == 0 || rest[0] == '#'
}

var (
	startsWithBracket = regexp.MustCompile(`^\s*[{\[]`)
	startsLikeJSON    = regexp.MustCompile(`^[\s\[]*\{\s*"`)
)

// parse returns the section's documents. repeated is what the file's aliases have added so far.
func (s section) parse(repeated *size) ([]*Node, error) {
	if len(bytes.TrimSpace(s.text)) == 0 {
		return nil, nil
	}
	var jsonErr error
	if startsWithBracket.Match(s.text) {
		// JSON is not all YAML: it has other escapes, and values may follow one another.
		var documents []*Node
		if documents, jsonErr = s.parseJSON(); !isSyntax(jsonErr) {
			return documents, jsonErr
		}
	}
	documents, err := s.parseYAML(repeated)
	if !isSyntax(err) {
		return documents, err
	}
	if pos, ok := s.findTemplate(); ok {
		return nil, pos.Errorf("this is an unrendered Helm template, not YAML; render it with \"helm template\" and pass the result")
	}
	if startsLikeJSON.Match(s.text) {
		return nil, jsonErr
	}
	return nil, err
}

// errSyntax marks text that is not of the format tried, as opposed to a fault in what it says.
var errSyntax = errors.New("invalid")

func isSyntax(err error) bool { return errors.Is(err, errSyntax) }

func tooDeep(pos Pos) error {
	return pos.Errorf("lists and maps are nested deeper than the limit of %d", MaxDepth)
}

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
