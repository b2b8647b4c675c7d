package emit

import (
	"bytes"
	"cmp"
	"fmt"
	"go/format"
	"maps"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/featherkube/kubernetes/internal/gen/naming"
)

// Packages that generated code refers to by their own names.
var wellKnown = map[string]string{
	"context": "context",
	"reflect": "reflect",
	"pulumi":  "github.com/pulumi/pulumi/sdk/v3/go/pulumi",
	"sdk":     "github.com/featherkube/kubernetes/sdk",
}

// commentWidth is where comments wrap.
const commentWidth = 110

// A file collects declarations and the imports that they need.
type file struct {
	*unit
	name    string
	doc     bytes.Buffer
	body    bytes.Buffer
	imports map[string]string // name by import path
	// terse leaves out the To…Output methods that take no context, and the comments that are alike for all types.
	terse bool
	// formatted is set if the body is printed as gofmt would have it, which saves most of the time.
	formatted bool
}

func (u *unit) newFile(name string) *file {
	f := &file{unit: u, name: name, imports: map[string]string{}}
	u.files = append(u.files, f)
	return f
}

// code prints a line of Go, and imports the well-known packages that its format refers to. It must not hold text
// from the model, which belongs in args.
func (f *file) code(format string, args ...any) {
	for name := range wellKnown {
		if strings.Contains(format, name+".") {
			f.imports[wellKnown[name]] = ""
		}
	}
	fmt.Fprintf(&f.body, format+"\n", args...)
}

// from returns a name in a well-known package.
func (f *file) from(pkg, name string) string {
	f.imports[wellKnown[pkg]] = ""
	return pkg + "." + name
}

// qualified returns a name in a generated package.
func (f *file) qualified(importPath, name string) string {
	if importPath == f.importPath() {
		return name
	}
	if f.imports[importPath] == "" {
		as := naming.Import(importPath)
		for slices.Contains(slices.Collect(maps.Values(f.imports)), as) { // a CRD's group may start with "meta."
			as += "_"
		}
		f.imports[importPath] = as
	}
	return f.imports[importPath] + "." + name
}

// comment prints the paragraphs that are not empty. It reflows them, so that no text can end the comment or start
// a directive.
func (f *file) comment(paragraphs ...string) {
	writeComment(&f.body, paragraphs...)
}

// routine prints a comment that says the same of every type, after an empty line.
func (f *file) routine(paragraphs ...string) {
	f.code("")
	if !f.terse {
		f.comment(paragraphs...)
	}
}

func writeComment(w *bytes.Buffer, paragraphs ...string) {
	separator := ""
	for _, paragraph := range paragraphs {
		words := strings.FieldsFunc(strings.ToValidUTF8(paragraph, " "), func(r rune) bool {
			return unicode.IsSpace(r) || !unicode.IsGraphic(r)
		})
		if len(words) == 0 {
			continue
		}
		w.WriteString(separator + "//")
		separator = "//\n"
		column := 2
		for _, word := range words {
			if column > 2 && column+len(word) >= commentWidth {
				w.WriteString("\n//")
				column = 2
			}
			if column == 2 && word == "+build" {
				word = `"+build"`
			}
			w.WriteString(" " + word)
			column += 1 + len(word)
		}
		w.WriteByte('\n')
	}
}

// source returns the formatted file.
func (f *file) source(header string) ([]byte, error) {
	var src bytes.Buffer
	fmt.Fprintf(&src, "%s\n\n%spackage %s\n\n", header, &f.doc, cmp.Or(f.pkg.GoName, path.Base(f.pkg.ImportPath)))
	f.writeImports(&src)
	var rest []byte
	if f.formatted {
		rest = f.body.Bytes()
	} else {
		src.Write(f.body.Bytes())
	}
	formatted, err := format.Source(src.Bytes())
	if err != nil {
		return nil, fmt.Errorf("formatting %s/%s: %w", f.importPath(), f.name, err)
	}
	return append(formatted, rest...), nil
}

func (f *file) writeImports(w *bytes.Buffer) {
	if len(f.imports) == 0 {
		return
	}
	var standard, others strings.Builder
	for _, importPath := range slices.Sorted(maps.Keys(f.imports)) {
		group := &others
		if !strings.Contains(importPath, "/") {
			group = &standard
		}
		fmt.Fprintf(group, "%s %q\n", f.imports[importPath], importPath)
	}
	fmt.Fprintf(w, "import (\n%s\n%s)\n", &standard, &others)
}
