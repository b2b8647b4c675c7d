package convert

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

func quote(text string) string { return strconv.Quote(text) }

// maxPieces bounds a chain of +, which Go's tools walk by recursion.
const maxPieces = 500

// stringLiteral returns a raw string where that reads better and keeps every byte, and otherwise a quoted one for
// each line.
func stringLiteral(text string) expr {
	lines := strings.Count(strings.TrimSuffix(text, "\n"), "\n") + 1
	canBeRaw := func(alsoAllowed string) bool {
		return !strings.ContainsFunc(text, func(r rune) bool {
			return r == '`' || r == utf8.RuneError || !strconv.IsPrint(r) && !strings.ContainsRune(alsoAllowed, r)
		})
	}
	switch {
	case lines > 1 && canBeRaw("\n\t"), strings.ContainsAny(text, `"\`) && canBeRaw(""):
		return expr{open: "`" + text + "`"}
	case lines == 1:
		return expr{open: quote(text)}
	}
	var pieces []string
	for chunk := range slices.Chunk(slices.Collect(strings.Lines(text)), (lines+maxPieces-1)/maxPieces) {
		pieces = append(pieces, quote(strings.Join(chunk, "")))
	}
	return expr{pieces: pieces}
}

func floatLiteral(f float64) string {
	if f == math.Trunc(f) && math.Abs(f) <= maxExact {
		return strconv.FormatFloat(f, 'f', -1, 64)
	}
	return strconv.FormatFloat(f, 'g', -1, 64)
}
