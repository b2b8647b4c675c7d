package manifest

import (
	"bytes"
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
