package convert

import (
	"bytes"
	"go/constant"
	"go/token"
	"go/types"
	"math/rand/v2"
	"strings"
	"testing"
)

func randomText(r *rand.Rand) string {
	parts := []string{"a", "key", strings.Repeat("long", 9), "é", "世", " ", "\n", "\n", "\t", `"`, `\`, "`", "\r", "\x00", "\ufeff", "\u2028", "\f", "\xff", "*/", "//"}
	parts = parts[:1+r.IntN(len(parts))]
	var text strings.Builder
	for range r.IntN(12) {
		text.WriteString(parts[r.IntN(len(parts))])
	}
	return text.String()
}

func randomExpr(r *rand.Rand, depth int) expr {
	var e expr
	if depth == 0 || r.IntN(4) > 0 {
		e = stringLiteral(randomText(r))
	} else {
		entries := make([]entry, r.IntN(9))
		keyed := r.IntN(3) > 0
		for i := range entries {
			if entries[i].value = randomExpr(r, depth-1); keyed {
				entries[i].key = quote(randomText(r))
			}
		}
		if e = list("T", entries); keyed {
			e = composite("&p.T", entries)
		}
	}
	if r.IntN(2) == 0 {
		return e.call("p.F")
	}
	return e
}

func printed(e expr) []byte {
	out := bytes.NewBufferString("package p\n\nvar _ = ")
	composite("T", []entry{{"A", e}, {"Last", expr{open: "1"}}}).print(out, 0)
	return append(out.Bytes(), '\n')
}

func TestPrintsAsGofmtDoes(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		wantFormatted(t, printed(randomExpr(r, 4)))
	}
	for extra := range 3 {
		wantFormatted(t, printed(stringLiteral(strings.Repeat("x", maxLine-len(`A: ""`)-1+extra))))
	}
}

func TestAnyTextStaysTheSameString(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 4))
	texts := []string{strings.Repeat("`\n", 10*maxPieces+1)}
	for range 3000 {
		texts = append(texts, randomText(r))
	}
	for _, text := range texts {
		var source bytes.Buffer
		stringLiteral(text).print(&source, 1)
		got, err := types.Eval(token.NewFileSet(), nil, token.NoPos, source.String())
		if err != nil || constant.StringVal(got.Value) != text {
			t.Fatalf("%q became %s: %v", text, &source, err)
		}
	}
}
