package kubetest

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"

	"go.yaml.in/yaml/v3"

	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// A document is one object in the form in which it is written and compared.
type document struct{ title, yaml string }

func newDocument(o object) document {
	var b bytes.Buffer
	encoder := yaml.NewEncoder(&b)
	encoder.SetIndent(2)
	encoder.CompactSeqIndent()
	_ = encoder.Encode(rebuild(plain(o), quote)) // a plain tree always has a YAML form
	return document{text(o, "kind") + " " + idOf(o), b.String()}
}

// quote marks the text that the YAML library would write so that it reads back as something else.
func quote(v any) any {
	switch v := v.(type) {
	case string:
		if v == "<<" || strings.TrimLeftFunc(v, unicode.IsSpace) != v {
			return quoted(v)
		}
	case object:
		entries := make(map[any]any, len(v))
		for key, value := range v {
			entries[quote(key)] = value
		}
		return entries
	}
	return v
}

type quoted string

func (q quoted) MarshalYAML() (any, error) {
	return &yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: string(q)}, nil
}

func sortDocuments(documents []document) []document {
	slices.SortFunc(documents, func(a, b document) int { return cmp.Or(cmp.Compare(a.title, b.title), cmp.Compare(a.yaml, b.yaml)) })
	return documents
}

func join(documents []document) string {
	texts := make([]string, len(documents))
	for i, d := range documents {
		texts[i] = d.yaml
	}
	return strings.Join(texts, "---\n")
}

func (s *Stack) documents() []document {
	var documents []document
	for _, r := range s.Resources {
		if o := r.manifest(); o != nil {
			documents = append(documents, newDocument(o))
		}
	}
	return sortDocuments(documents)
}

// manifest returns the masked form of what a resource sends, or nil if it has no document.
func (r *Resource) manifest() object {
	switch {
	case r.Request == nil || !strings.HasPrefix(r.Type, tokenPrefix):
		return nil
	case r.isObject() && r.sent != nil:
		o := goobject.KubernetesKeys(mask(r.exposable())).(object)
		o["kind"] = r.kind()
		return o
	case r.Type == releaseToken || r.Request.GetRemote() && r.groupVersion().Group != "yaml":
		spec := maps.Clone(r.inputs)
		delete(spec, "compat") // a constant of the SDKs
		return object{"apiVersion": r.groupVersion().APIVersion(), "kind": r.kind(), "metadata": object{"name": r.Name}, "spec": mask(spec)}
	}
	return nil
}

// exposable returns the object that was sent, with the secret marks where a reader needs them.
func (r *Resource) exposable() object {
	o := clone(r.sent)
	// The children of a YAML component lose the marks of the text or the objects that they came from.
	if p := r.Parent; p != nil && p.Request.GetRemote() && hasSecret([]any{p.inputs["yaml"], p.inputs["objs"]}) {
		metadata, _ := at(o, "metadata").(object)
		hideEntries(o, "apiVersion", "kind", "metadata")
		hideEntries(metadata, "name", "namespace")
	}
	// A Secret's data is secret as a whole, but its keys are what other objects refer to.
	for _, key := range []string{"data", "stringData"} {
		if data, ok := at(o, key).(object); ok && r.isSecret() {
			hideEntries(data)
			o[key] = data
		}
	}
	return o
}

func hideEntries(o object, except ...string) {
	for key, value := range o {
		if !slices.Contains(except, key) {
			o[key] = hide(value)
		}
	}
}

func mask(o object) any {
	return rebuild(o, func(v any) any {
		switch v.(type) {
		case secret:
			return secretMask
		case unknown:
			return unknownMask
		}
		return v
	})
}
