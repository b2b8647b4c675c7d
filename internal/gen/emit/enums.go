package emit

import (
	"fmt"

	"github.com/featherkube/kubernetes/internal/model"
)

func (f *file) enums() {
	for _, enum := range f.pkg.Enums {
		if len(enum.Values) == 0 {
			continue
		}
		summary := fmt.Sprintf("Values of %s.", enum.Name)
		typ := ""
		if enum.Untyped {
			summary += " They are untyped, to serve as map keys."
		} else {
			typ = f.from("pulumi", "String")
		}
		f.code("")
		f.comment(sentences(summary, see(enum.Doc)), enum.Doc.Text)
		f.code("const (")
		for _, value := range enum.Values {
			f.enumValue(value, typ)
		}
		f.code(")")
	}
}

func (f *file) enumValue(value model.EnumValue, typ string) {
	if value.Gone != 0 {
		f.comment(fmt.Sprintf("Deprecated: Kubernetes 1.%d and later do not have this value.", value.Gone))
	}
	f.code("%s %s = %q", f.declare(value.Name), typ, value.Value)
}
