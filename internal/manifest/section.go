package manifest

import (
	"bytes"
	"errors"
	"iter"
	"regexp"
)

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
