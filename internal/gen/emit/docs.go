package emit

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

// sentences joins those that are not empty.
func sentences(all ...string) string {
	return strings.Join(slices.DeleteFunc(all, func(s string) bool { return s == "" }), " ")
}

// described returns the paragraphs of a comment: our facts, the source's description, and any deprecation.
func described(facts string, doc model.Doc) []string {
	return slices.Concat([]string{facts}, strings.Split(doc.Text, "\n\n"), []string{deprecated(doc)})
}

func deprecated(doc model.Doc) string {
	if doc.Deprecated == "" {
		return ""
	}
	return "Deprecated: " + doc.Deprecated
}

func see(doc model.Doc) string {
	switch {
	case doc.Link == "":
		return ""
	case strings.HasPrefix(doc.Link, "["):
		return "See " + doc.Link + "."
	}
	return "See " + doc.Link // a full stop would be read as part of the address
}

func since(h model.History) string {
	if h.Since == 0 {
		return ""
	}
	return fmt.Sprintf("Since Kubernetes 1.%d.", h.Since)
}

// linkList returns a sentence that links to each name, or nothing if there is none.
func linkList(label string, names []string) string {
	if len(names) == 0 {
		return ""
	}
	return label + ": [" + strings.Join(names, "], [") + "]."
}

func (f *file) packageDoc() {
	var current, former []string
	for _, kind := range f.pkg.Kinds {
		if kind.Doc.Deprecated == "" {
			current = append(current, kind.GoName)
		} else {
			former = append(former, kind.GoName)
		}
	}
	first := slices.Concat(current, former)[0]
	writeComment(&f.doc,
		fmt.Sprintf("Package %s declares Pulumi resources of the Kubernetes API %s. By convention it is imported as %s.",
			path.Base(f.pkg.ImportPath), f.pkg.Module(), naming.Import(f.pkg.ImportPath)),
		f.pkg.Doc.Text,
		linkList("Kinds", current), linkList("Deprecated kinds", former),
		fmt.Sprintf("Each kind has the same functions. [New%s] manages a whole object, [New%[1]sPatch] manages some "+
			"fields of an object that exists already, and [Get%[1]s] reads one. Programs write the types that end in "+
			"Args, and read those that end in Output.", first),
		see(f.pkg.Doc))
}

func (f *file) resourceDoc(v variant) []string {
	token := "Its Pulumi type is " + f.pkg.Token(v.kind.Name)
	if v.patch {
		return []string{
			fmt.Sprintf("%s manages some fields of an existing [%s] by server-side apply. Deleting it gives those "+
				"fields up, and leaves the object. %sPatch.", v.name, v.kind.GoName, token),
			deprecated(v.kind.Doc),
		}
	}
	scope := "namespaced"
	if v.kind.ClusterScoped {
		scope = "cluster-scoped"
	}
	summary := fmt.Sprintf("%s is a %s object of the API %s.", v.name, scope, f.pkg.APIVersion())
	return described(sentences(summary, token+".", since(v.kind.History), see(v.kind.Doc)), v.kind.Doc)
}

func plainDoc(obj *model.Object) string {
	return fmt.Sprintf("%s is the plain struct that [%[1]sOutput] resolves to.", obj.Name)
}

// The comments below follow the name of their type.

func outputDoc(x string) string { return "is a value of type [" + x + "] that resolves later." }

func ptrOutputDoc(x string) string {
	return "is an optional [" + x + "] that resolves later. Where it is nil, so are its fields."
}

func acceptsDoc(stem string) string { return fmt.Sprintf("accepts [%s] and [%[1]sOutput].", stem) }

func (c container) inputDoc() string {
	_, _, noun := c.names()
	return fmt.Sprintf("is %s of [%sInput].", noun, c.elem)
}

func (c container) outputDoc() string {
	_, _, noun := c.names()
	return fmt.Sprintf("is %s of [%sOutput] values that resolves later.", noun, c.elem)
}

func objectDoc(obj *model.Object) []string {
	facts := []string{fmt.Sprintf("%sArgs sets the fields of [%[1]s].", obj.Name)}
	for _, union := range obj.Unions {
		amount := "exactly"
		if union.Optional {
			amount = "at most"
		}
		facts = append(facts, fmt.Sprintf("Set %s one of %s.", amount, quoted(union.Keys)))
	}
	return described(sentences(append(facts, since(obj.History), see(obj.Doc))...), obj.Doc)
}

func (f *file) fieldDoc(field *model.Field, required bool) []string {
	need := "optional"
	if required {
		need = "required"
	}
	facts := []string{fmt.Sprintf("%s is the %s field %q.", field.Name, need, field.Key)}
	facts = append(facts, f.typeFacts(field.Type)...)
	if field.Default != "" {
		facts = append(facts, "Default: "+field.Default+".")
	}
	if field.FeatureGate != "" {
		facts = append(facts, "Feature gate: "+field.FeatureGate+".")
	}
	facts = append(facts, since(field.History), see(field.Doc))
	paragraphs := described(sentences(facts...), field.Doc)
	if f.shared { // most descriptions are one short sentence
		return slices.Replace(paragraphs, 0, 2, sentences(paragraphs[0], paragraphs[1]))
	}
	return paragraphs
}

// notations explains the formats that the Go type does not show.
var notations = map[string]string{
	model.FormatQuantity: `Quantities are written like "500m" or "1Gi".`,
	model.FormatBytes:    "Bytes are written in base64.",
	model.FormatTime:     "Times are written as in RFC 3339.",
}

func (f *file) typeFacts(t *model.Type) []string {
	inner := t.Innermost()
	facts := []string{notations[inner.Format], f.allowedValues(inner.Enum)}
	if inner.Shape == model.IntOrString {
		facts = append(facts, "Takes an integer or a string.")
	}
	if inner.Minimum != nil {
		facts = append(facts, "Minimum: "+strconv.FormatFloat(*inner.Minimum, 'f', -1, 64)+".")
	}
	if inner.Maximum != nil {
		facts = append(facts, "Maximum: "+strconv.FormatFloat(*inner.Maximum, 'f', -1, 64)+".")
	}
	if t.MaxLength != nil {
		facts = append(facts, fmt.Sprintf("Maximum length: %d.", *t.MaxLength))
	}
	if len(t.ListKeys) > 0 {
		facts = append(facts, "Elements are merged by "+quoted(t.ListKeys)+".")
	}
	return facts
}

func (f *file) allowedValues(ref model.Ref) string {
	if ref.Name == "" {
		return ""
	}
	enum := f.enumByRef[ref]
	var values []string
	seen := map[string]bool{}
	for _, value := range enum.Values {
		if value.Gone == 0 && !seen[value.Value] {
			seen[value.Value] = true
			values = append(values, value.Value)
		}
	}
	switch {
	case len(values) == 0:
		return ""
	case enum.Closed:
		return "Allowed values: " + quoted(values) + "."
	}
	return "Known values: " + quoted(values) + "."
}

func quoted(words []string) string {
	all := make([]string, len(words))
	for i, word := range words {
		all[i] = strconv.Quote(word)
	}
	return strings.Join(all, ", ")
}
