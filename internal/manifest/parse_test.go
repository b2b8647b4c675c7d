package manifest

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// show writes a node with its lines, and with the kind and spelling of each scalar that is not a string.
func show(n *Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, show(item))
	}
	for _, f := range n.Fields {
		parts = append(parts, fmt.Sprintf("%s@%d=%s", f.Key, f.Pos.Line, show(f.Value)))
	}
	switch n.Kind {
	case List:
		return "[" + strings.Join(parts, " ") + "]"
	case Map:
		return "{" + strings.Join(parts, " ") + "}"
	case String:
		return fmt.Sprintf("%q@%d", n.Text, n.Pos.Line)
	default:
		return fmt.Sprintf("%T(%[1]v,%s)@%d", n.Value(), n.Text, n.Pos.Line)
	}
}

func outcome(objects []*Node, err error) string {
	if err != nil {
		return err.Error()
	}
	var parts []string
	for _, n := range objects {
		parts = append(parts, show(n))
	}
	return strings.Join(parts, " ")
}

func parse(text string) string { return outcome(Parse("f", []byte(text))) }

const isTemplate = `: this is an unrendered Helm template, not YAML; render it with "helm template" and pass the result`

var cases = []struct{ name, text, want string }{
	{"order and lines", "z: a\nb:\n  - c\n\n  - d: e\n", `{z@1="a"@1 b@2=["c"@3 {d@5="e"@5}]}`},
	{"spellings", "a: [0644, yes, 1e3, 0.5, ~, =, 2001-01-02, '1', 1:30]\n",
		`{a@1=[int64(420,0644)@1 bool(true,yes)@1 int64(1000,1e3)@1 float64(0.5,0.5)@1 <nil>(<nil>,~)@1 "="@1 "2001-01-02"@1 "1"@1 "1:30"@1]}`},
	{"keys that are not strings", "80: a\non: b\n0x10: c\n", `{80@1="a"@1 true@2="b"@2 16@3="c"@3}`},
	{"merge", "a: &a {p: u, q: u}\nb:\n  <<: *a\n  p: v\n", `{a@1={p@1="u"@1 q@1="u"@1} b@2={p@4="v"@4 q@1="u"@1}}`},
	{"block scalar", "a: |\n  b\n  ---\n", `{a@1="b\n---\n"@1}`},
	{"nothing", "# only a comment\n", ""},
	{"empty documents", "---\n# c\n--- # c\na: b\n---\nnull\n---\n\t\n---\nc: d\n...\n---\n", `{a@4="b"@4} {c@10="d"@10}`},
	{"joined files", "a: b\n\ufeff---\nc: d\n---\n\ufeff{\"e\": \"\\/\"}\n", `{a@1="b"@1} {c@3="d"@3} {e@5="/"@5}`},
	{"flow style", "{a: b}\n--- {c: d}\n", `{a@1="b"@1} {c@2="d"@2}`},

	{"JSON with tabs", "{\n\t\"a\":\n\t\t[1.0, true, null,\n\"\\ud83d\\ude00\"],\n\t\"<<\": {}\n}\n",
		`{a@2=[int64(1,1.0)@3 bool(true,true)@3 <nil>(<nil>,null)@3 "😀"@4] <<@5={}}`},
	{"concatenated JSON", "{\"a\":\"b\"}{\"c\":\"d\"}\n{\"e\":\"f\"}\n", `{a@1="b"@1} {c@1="d"@1} {e@2="f"@2}`},
	{"JSON with a comment", "{\"a\": \"b\"} # c\n", `{a@1="b"@1}`},

	{"List", "kind: List\nitems:\n- a: b\n- kind: List\n  items: [{c: d}]\n- {kind: List, items: }\n", `{a@3="b"@3} {c@5="d"@5}`},
	{"typed List", "apiVersion: v1\nkind: PodList\nitems:\n- a: b\n", `{apiVersion@4="v1"@4 kind@4="Pod"@4 a@4="b"@4}`},
	{"kind that ends in List", "kind: AllowList\nspec: a\n", `{kind@1="AllowList"@1 spec@2="a"@2}`},
	{"List of a map", "kind: List\nitems: {}\n", "f:2: the items of a List must be a list, not a map"},
	{"List without items", "kind: List\nitem: [{}]\n", "f:1: this List has no items field"},
	{"not an object", "a: b\n---\n- c\n", "f:3: this is a list, not a Kubernetes object with an apiVersion and a kind"},

	{"duplicate", "---\na:\n  b: 1\n  c: 2\n  b: 3\n", `f:5: the key "b" is given twice; the first is on line 3`},
	{"duplicate by meaning", "yes: 1\n'true': 2\n", `f:2: the key "true" is given twice; the first is on line 1`},
	{"duplicate around a merge", "a: 1\n<<: {a: 2}\na: 3\n", `f:3: the key "a" is given twice; the first is on line 1`},
	{"duplicate in JSON", "{\"a\": 1,\n\"a\": 2}\n", `f:2: the key "a" is given twice; the first is on line 1`},
	{"null key", "~: a\n", "f:1: a key cannot be null; quote it if it is text"},
	{"list as key", "[a]: b\n", "f:1: invalid YAML: a key cannot be a list"},
	{"infinity", "a: .inf\n", "f:1: .inf is not a number that Kubernetes can hold; quote it if it is text"},
	{"huge number", "{\"a\": 1e999}\n", "f:1: the number 1e999 is too large"},
	{"wrong tag", "a: !!int b\n", "f:1: this value does not fit its tag !!int"},
	{"binary", "a: !!binary /w==\n", "f:1: a !!binary value must be UTF-8 text in base64; remove the tag to keep the base64 itself"},
	{"merge of a string", "<<: a\n", `f:1: "<<" merges a map or a list of maps, not a string`},
	{"cycle", "a: &a\n  b: *a\n", "f:2: the alias *a lies inside its own anchor"},
	{"anchor of another document", "a: &a b\n---\nc: d\ne: *a\nf: g\n", "f:4: invalid YAML: unknown anchor 'a' referenced"},
	{"indentation", "---\na:\n  b:\n    c: 1\n    d: 2\n   e: 3\nf: 4\n",
		"f:6: invalid YAML: did not find expected key; check the indentation and the quotes"},
	{"tab", "a:\n\tb: c\n", "f:2: invalid YAML: found character that cannot start any token; indent with spaces, not tabs"},
	{"open quote", "a: b\nc: 'd\ne: f\n", "f:2: invalid YAML: found unexpected end of stream"},
	{"broken JSON", "{\n\"a\": \"b\"\n\"c\": 1\n}\n", `f:3: invalid JSON: invalid character '"' after object key:value pair`},
	{"cut JSON", "{\n\"a\": [1\n", "f:2: invalid JSON: it ends before every bracket is closed"},

	{"template value", "a: b\nc: {{ .Values.c }}\n", "f:2" + isTemplate},
	{"template block", "a: b\n---\n{{- if $x }}\nc: d\n{{- end }}\n", "f:3" + isTemplate},
	{"template with quotes", "a: b\nc: \"{{ printf \"%s\" . }}\"\n", "f:2" + isTemplate},
	{"template that is broken too", "a:\n  {{- include \"a\" . }}\n b: [\n", "f:2" + isTemplate},
	{"braces in strings", "a: '{{ .Values.a }}'\nb: up {{ $x }}\nc: |\n  {{ end }}\n",
		`{a@1="{{ .Values.a }}"@1 b@2="up {{ $x }}"@2 c@3="{{ end }}\n"@3}`},
	{"braces beside a fault", "a: |\n  {{ $labels.pod }}\nb: c: d\n",
		`f:3: invalid YAML: mapping values are not allowed in this context; check the indentation, and quote any value that holds ": "`},
}

func encode(t *testing.T, order unicode.Endianness, text string) string {
	t.Helper()
	encoded, err := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	if err != nil {
		t.Fatal(err)
	}
	return encoded
}

func TestParse(t *testing.T) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			crlf := strings.ReplaceAll(c.text, "\n", "\r\n")
			for saved, text := range map[string]string{
				"clean":            c.text,
				"no final newline": strings.TrimSuffix(c.text, "\n"),
				"BOM and CRLF":     "\ufeff" + crlf,
				"PowerShell":       encode(t, unicode.LittleEndian, crlf),
				"UTF-16BE":         encode(t, unicode.BigEndian, c.text),
			} {
				if got := parse(text); got != c.want {
					t.Errorf("%s:\ngot  %s\nwant %s", saved, got, c.want)
				}
			}
		})
	}
}

func TestOtherEncodingsAreRefused(t *testing.T) {
	for _, text := range []string{"a: b\nc: caf\xe9\n", "{\n\"a\": \"\xe9\"}", "\n\x00a\x00:\x00"} {
		if got := parse(text); got != "f:2: this is not UTF-8 text; save the file as UTF-8" {
			t.Errorf("%q: got %s", text, got)
		}
	}
}

func TestLimits(t *testing.T) {
	nest := func(n int, inner string) string { return strings.Repeat("[", n) + inner + strings.Repeat("]", n) }
	laughs := "l0: &l0 {a: b}\n"
	for i := range 60 {
		laughs += fmt.Sprintf("l%d: &l%[1]d {<<: [*l%d, *l%[2]d]}\n", i+1, i)
	}
	thousand := "a: &a [" + strings.Repeat("1,", 999) + "]\nb: [" + strings.Repeat("*a,", 500) + "]\n---\n"
	const deep, aliases = "nested deeper than the limit of 200", "aliases repeat more than the limit"
	for name, c := range map[string]struct{ text, want string }{
		"YAML at the depth":   {"a: " + nest(MaxDepth-1, ""), ""},
		"YAML too deep":       {"a: " + nest(MaxDepth, ""), deep},
		"YAML far too deep":   {"a: " + nest(1_000_000, ""), deep},
		"JSON at the depth":   {`{"a": ` + nest(MaxDepth-1, "") + "}", ""},
		"JSON too deep":       {`{"a": ` + nest(MaxDepth, "") + "}", deep},
		"too deep by alias":   {"a: &a " + nest(100, "") + "\nb: " + nest(100, "*a"), deep},
		"aliases at limit":    {strings.Repeat(thousand, 2), ""},
		"aliases of one file": {strings.Repeat(thousand, 3), aliases},
		"aliases of aliases":  {laughs, aliases},
		"aliases of text":     {"a: &a " + strings.Repeat("x", 1<<20) + "\nb: [" + strings.Repeat("*a,", 65) + "]", aliases},
	} {
		_, err := Parse("f", []byte(c.text))
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, c := range cases {
		f.Add([]byte(c.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		objects, err := Parse("f", data)
		if e, ok := errors.AsType[*Error](err); err != nil && (!ok || e.Pos.File != "f" || e.Pos.Line < 1) {
			t.Errorf("this error has no place: %v", err)
		}
		for _, n := range objects {
			if _, ok := n.Value().(map[string]any); !ok || n.Pos.Line < 1 {
				t.Errorf("got %s, want a map with a line", show(n))
			}
		}
	})
}

func TestPastedTextIsExplained(t *testing.T) {
	for text, want := range map[string]string{
		"```yaml\nkind: Pod\n```\n":        "remove the ``` lines of Markdown",
		"kind: Pod\n```\n":                 "remove the ``` lines of Markdown",
		"apiVersion:\u00a0v1\nkind: Pod\n": "followed by a no-break space, where YAML needs a plain one",
		"// a note\n{\"kind\": \"Pod\"}\n": `JSON has no comments, and those of YAML start with "#"`,
	} {
		if _, err := Parse("in", []byte(text)); err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("%q: got %v, want it to end with %s", text, err, want)
		}
	}
}
