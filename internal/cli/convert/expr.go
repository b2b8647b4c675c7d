package convert

import (
	"bytes"
	"math"
	"strings"
	"unicode/utf8"
)

// An expr is a Go expression: open, then either entries on lines of their own or pieces joined by +, then close.
//
// It prints itself as gofmt would. go/format lays out every nested literal again for each level around it, and would
// take several times as long as all the rest.
type expr struct {
	open    string
	entries []entry
	pieces  []string
	close   string
}

// An entry is an element of a composite literal. That of a list has no key.
type entry struct {
	key   string
	value expr
}

func composite(typ string, entries []entry) expr {
	if len(entries) == 0 {
		return expr{open: typ + "{}"}
	}
	return expr{open: typ + "{", entries: entries, close: "}"}
}

// maxInline is the most that the elements of a list may take up to stay on one line.
const maxInline = 60

func list(typ string, entries []entry) expr {
	var elements []string
	width := 0
	for _, e := range entries {
		if width += len(e.value.open) + len(", "); width > maxInline || !e.value.isOneLine() {
			return composite(typ, entries)
		}
		elements = append(elements, e.value.open)
	}
	return expr{open: typ + "{" + strings.Join(elements, ", ") + "}"}
}

// call returns the call of a function with e as its argument.
func (e expr) call(function string) expr {
	if e.entries == nil && e.pieces == nil {
		return expr{open: function + "(" + e.open + ")"}
	}
	e.open, e.close = function+"("+e.open, e.close+")"
	return e
}

func (e expr) isOneLine() bool {
	return e.entries == nil && e.pieces == nil && !strings.Contains(e.open, "\n")
}

// print writes e, which starts on a line that is indented by depth.
func (e expr) print(out *bytes.Buffer, depth int) {
	out.WriteString(e.open)
	for i, piece := range e.pieces {
		if i > 0 {
			out.WriteString(" +")
			newLine(out, depth+1)
		}
		out.WriteString(piece)
	}
	for rest := e.entries; len(rest) > 0; {
		n := alignedRun(rest)
		printRun(out, rest[:n], depth+1)
		if rest = rest[n:]; len(rest) == 0 {
			newLine(out, depth)
		}
	}
	out.WriteString(e.close)
}

func newLine(out *bytes.Buffer, depth int) {
	out.WriteByte('\n')
	for range depth {
		out.WriteByte('\t')
	}
}

func printRun(out *bytes.Buffer, run []entry, depth int) {
	width := 0
	for _, e := range run {
		width = max(width, utf8.RuneCountInString(e.key))
	}
	for _, e := range run {
		newLine(out, depth)
		if e.key != "" {
			out.WriteString(e.key + ": " + strings.Repeat(" ", width-utf8.RuneCountInString(e.key)))
		}
		e.value.print(out, depth)
		out.WriteByte(',')
	}
}

// The figures by which gofmt aligns values.
const (
	shortKey    = 40  // keys up to this length always align with each other
	maxKeyRatio = 2.5 // longer ones do if they are within this factor of the geometric mean of the keys above
	maxLine     = 1e6 // a longer entry counts as one of several lines
)

// alignedRun returns how many of the first entries have their values in one column. It is at least 1.
func alignedRun(entries []entry) int {
	logs := 0.0
	for i, e := range entries {
		if e.key == "" || !e.value.isOneLine() || len(e.key)+len(": ")+len(e.value.open) > maxLine {
			return max(i, 1)
		}
		if i > 0 && max(len(e.key), len(entries[i-1].key)) > shortKey {
			if ratio := float64(len(e.key)) / math.Exp(logs/float64(i)); ratio >= maxKeyRatio || ratio*maxKeyRatio <= 1 {
				return i
			}
		}
		logs += math.Log(float64(len(e.key)))
	}
	return len(entries)
}
