package check

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// A schema walks an object of one kind along its model.
type schema struct {
	kind *model.Kind // nil if the kind is unknown
	root model.Ref
	// custom is set for the kind of a CRD, where an empty string or a zero is a value like any other.
	custom    bool
	rangeOnly bool
	// drops is set if the provider decodes the object into upstream's struct, and loses the fields that it lacks.
	drops bool
}

func schemaOf(o Object) *schema {
	gv := model.ParseAPIVersion(o.APIVersion)
	s := &schema{kind: registry.Kind(gv, o.Kind), rangeOnly: o.RangeOnly}
	if s.kind != nil {
		s.root = model.Ref{Module: gv.Module(), Name: s.kind.Object}
		s.custom = !registry.IsBuiltin(s.root.Module)
		s.drops = !s.custom && s.kind.Gone == 0 &&
			!slices.Contains([]string{"Secret", "CustomResourceDefinition", "APIService"}, o.Kind)
	}
	return s
}

func (s *schema) apply(root *node) {
	root.run.inSchema = true
	if s.kind != nil {
		s.object(root, s.root)
		return
	}
	// Of an unknown kind, only the metadata is known.
	objectMeta := &model.Type{Shape: model.Struct, Object: model.Ref{Module: model.Meta.Module(), Name: "ObjectMeta"}}
	s.field(root.get("metadata"), &field{Field: &model.Field{Key: "metadata", Type: objectMeta}, constrained: true})
}

func (s *schema) object(n *node, ref model.Ref) {
	l := layoutOf(ref)
	if l == nil {
		return
	}
	n.lenient = n.lenient || !s.custom && ref.Name == "Volume" && isImageVolume(n)
	for key, raw := range n.raw.(map[string]any) {
		switch f := l.fields[key]; {
		case raw == nil || key == "status" && n.parent == nil:
		case f == nil:
			s.unknownField(n.entry(key), l)
		case f.Gone != 0 || f.constrained || !hasShape(raw, f.Type.Shape) || f.Type.Elem != nil:
			s.field(n.get(key), f)
		}
	}
	if !s.rangeOnly {
		s.presence(n, l)
	}
}

func (s *schema) field(n *node, f *field) {
	if f.Gone != 0 && s.drops && !s.rangeOnly {
		n.warn("left Kubernetes in 1." + strconv.Itoa(f.Gone) + ", so the provider drops it and no cluster will see it")
	}
	// The server reads little of the metadata and status of an object that is nested in another.
	n.lenient = n.lenient || f.gated || !s.custom && (f.Key == "metadata" || f.Key == "status")
	n.unread = n.unread || f.unread
	s.value(n, f, f.Type)
}

// unknownField only warns: the field may be newer than the schema, or a CRD may keep what it does not declare.
func (s *schema) unknownField(n *node, l *layout) {
	// In YAML, these keys have dashes where the schema has underscores.
	if s.rangeOnly || strings.HasPrefix(n.key, "x-kubernetes-") || n.key == "apiVersion" || n.key == "kind" {
		return
	}
	if hint := n.keyNode().hint(slices.Collect(maps.Keys(l.fields))); hint != "" || !s.custom {
		n.warn("is not a known field, and may be dropped" + hint)
	}
}

func (s *schema) presence(n *node, l *layout) {
	for _, f := range l.enforced {
		if n.parent == nil && !f.IsInput() {
			continue
		}
		if n.lookup(f.Key) == nil {
			n.get(f.Key).require()
		}
	}
	for _, union := range l.Unions {
		if !union.Optional {
			n.anyOf(union.Keys...)
		}
		n.atMostOne(slices.DeleteFunc(slices.Clone(union.Keys), func(key string) bool {
			return l.fields[key] == nil || l.fields[key].gated
		})...)
	}
}

// value checks a field, or an element at any depth in it, whose type is t.
func (s *schema) value(n *node, f *field, t *model.Type) {
	switch {
	case n.late():
		if f.constrained && t.Shape != model.Any && (!s.rangeOnly || t.Innermost().Shape != model.String) {
			lenient, unread := n.lenient, n.unread
			n.apply(func(resolved *node) {
				resolved.run.inSchema, resolved.lenient, resolved.unread = true, lenient, unread
				s.value(resolved, f, t)
			})
		}
	case !n.given():
	case !hasShape(n.raw, t.Shape) && !isNumericQuantity(n, t):
		if !s.rangeOnly && !isByteList(n, t) {
			n.undecodable("must be " + shapeName(t.Shape) + ", not " + valueName(n.raw))
		}
	case t.Shape == model.Struct:
		s.object(n, t.Object)
	case t.Shape == model.List:
		s.elements(n, n.items(), f, t)
	case t.Shape == model.Map:
		s.elements(n, n.entries(), f, t)
	case t.Shape != model.Any && s.fits(n, t) && !s.rangeOnly:
		s.scalar(n, f, t)
	}
}

// undecodable reports what the server cannot read, which it refuses even in a field that it would then ignore.
func (n *node) undecodable(message string) {
	if n.unread {
		n.warn(message)
		return
	}
	n.run.add(&n.run.Mistakes, n, message)
}

func (s *schema) fits(n *node, t *model.Type) bool {
	number, ok := n.number()
	if ok && (t.Format == model.FormatInt32 || t.Shape == model.IntOrString && !s.custom) &&
		(number < math.MinInt32 || number > math.MaxInt32) {
		n.run.add(&n.run.Mistakes, n, n.show()+" does not fit in this field's 32 bits")
		return false
	}
	return true
}

func (s *schema) elements(n *node, elements []*node, f *field, t *model.Type) {
	for _, element := range elements {
		s.value(element, f, t.Elem)
	}
	if s.rangeOnly {
		return
	}
	known := 0
	for _, element := range elements {
		if element.given() {
			known++
		}
	}
	if t.MaxLength != nil && known > *t.MaxLength {
		n.fail("has more than " + strconv.Itoa(*t.MaxLength) + " elements")
	}
	if t.MinLength != nil && len(elements) < *t.MinLength && n.whole() && (s.custom || len(elements) > 0) {
		n.fail("has fewer than " + strconv.Itoa(*t.MinLength) + " elements")
	}
	if t.Unique && t.Shape == model.List {
		unique(elements, t.ListKeys)
	}
}

// unique refuses a repeated element. One that lacks a key, which a default may fill, is not compared.
func unique(elements []*node, keys []string) {
	identities := seen{}
	for _, element := range elements {
		parts := []*node{element}
		if len(keys) > 0 {
			parts = parts[:0]
			for _, key := range keys {
				parts = append(parts, element.get(key))
			}
		}
		if identity, ok := identityOf(parts); ok {
			identities.add(parts[0], identity)
		}
	}
}

func identityOf(parts []*node) (identity string, ok bool) {
	for _, part := range parts {
		switch v := part.raw.(type) {
		case string:
			identity += strconv.Quote(v)
		case float64:
			identity += "(" + formatNumber(v) + ")"
		default:
			return "", false
		}
	}
	return identity, true
}
