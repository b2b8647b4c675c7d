package migrate

import (
	"bytes"
	"cmp"
	"slices"
)

// An edit replaces the bytes from start up to end.
type edit struct {
	start, end int
	text       string
}

// splice applies edits that do not overlap.
func splice(src []byte, edits []edit) []byte {
	slices.SortStableFunc(edits, func(a, b edit) int { return cmp.Compare(a.start, b.start) })
	var out bytes.Buffer
	done := 0
	for _, e := range edits {
		out.Write(src[done:e.start])
		out.WriteString(e.text)
		done = e.end
	}
	out.Write(src[done:])
	return out.Bytes()
}
