package crd

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
)

// A site is a path in a kind's schema at which an object or an enum stands, alone or inside lists and maps.
// Until it is named, its object or enum bears a digest of its content, by which others refer to it.
type site struct {
	// path has the Go names from the kind down, joined by dots.
	path string
	// held is the type of the field.
	held   *model.Type
	digest string
	object *model.Object
	enum   *model.Enum
}

// A schemaReader reads the schema of one version of a kind.
type schemaReader struct {
	keepsUnknown bool
	sites        []*site
}

var (
	anyType        = model.Type{Shape: model.Any}
	stringType     = model.Type{Shape: model.String}
	objectMetaType = model.Type{Shape: model.Struct, Object: model.Ref{Module: model.Meta.Module(), Name: "ObjectMeta"}}
)

// readKind returns the sites of a kind. The last is that of the whole object.
func readKind(v kindVersion, goName string) []*site {
	n := v.schema
	s := &schemaReader{keepsUnknown: v.keepsUnknown || n.value == nil}
	if typ := n.get("type"); typ.value != nil && typ.text() != "object" {
		typ.fail(`must be "object" at the top of a schema`)
	}
	root := &site{path: goName}
	root.held = &model.Type{Shape: model.List, Elem: s.object(n, root, topLevel)} // as the items of its List
	root.object.AlsoAs = model.List
	return append(s.sites, root)
}

// field returns the type of the property at path, and records its site if it has one.
func (s *schemaReader) field(n *node, path string) *model.Type {
	at := &site{path: path}
	at.held = s.typeOf(n, at)
	if at.digest != "" {
		s.sites = append(s.sites, at)
	}
	return at.held
}

func (s *schemaReader) typeOf(n *node, at *site) *model.Type {
	if ref := n.get("$ref"); ref.value != nil {
		ref.fail("is not allowed in a CRD; write the schema out in its place")
	}
	t := &model.Type{Shape: shapeOf(n)}
	switch t.Shape {
	case model.Struct:
		return s.objectOrMap(n, at)
	case model.List:
		t.Elem = s.element(n.get("items"), at)
		constrainList(n, t)
	case model.Any:
	default:
		constrainScalar(n, t)
		readEnum(n, t, at)
	}
	return t
}

var shapes = map[string]model.Shape{
	"string": model.String, "integer": model.Integer, "number": model.Number, "boolean": model.Boolean,
	"array": model.List, "object": model.Struct,
}

func shapeOf(n *node) model.Shape {
	switch typ := n.get("type").text(); {
	case n.get("x-kubernetes-int-or-string").flag(false):
		return model.IntOrString
	case shapes[typ] != "":
		return shapes[typ]
	case typ != "":
		n.get("type").fail("must be array, boolean, integer, number, object or string, not %.80q", typ)
	case preserves(n):
	// Authors of v1beta1 CRDs often left out the type where other keywords imply it.
	case n.get("properties").value != nil:
		return model.Struct
	case n.get("items").value != nil:
		return model.List
	}
	return model.Any
}

func preserves(n *node) bool { return n.get("x-kubernetes-preserve-unknown-fields").flag(false) }

// element returns the type of what a list or a map holds. In place of a schema, v1beta1 also had true, or a tuple.
func (s *schemaReader) element(n *node, at *site) *model.Type {
	if n.holds(manifest.Bool) || n.holds(manifest.List) {
		return new(anyType)
	}
	t := s.typeOf(n, at)
	if at.object != nil {
		n.spend(len(at.path) + len(naming.Containers(t)))
	}
	return t
}

func (s *schemaReader) objectOrMap(n *node, at *site) *model.Type {
	if len(n.get("properties").entries()) > 0 {
		if n.get("x-kubernetes-embedded-resource").flag(false) {
			return s.object(n, at, embedded)
		}
		return s.object(n, at, nested)
	}
	values := n.get("additionalProperties")
	t := &model.Type{Shape: model.Map, Elem: s.element(values, at)}
	if values.holds(manifest.Map) { // otherwise the server may prune keys before it counts them
		t.MinLength, t.MaxLength = n.get("minProperties").count(), n.get("maxProperties").count()
	}
	return t
}

// A role says how much of an object Kubernetes itself defines.
type role int

const (
	nested   role = iota
	embedded      // it has apiVersion, kind and metadata, whatever the schema says
	topLevel      // and it is a Pulumi resource too
)

func (s *schemaReader) object(n *node, at *site, as role) *model.Type {
	others := n.get("additionalProperties")
	obj := &model.Object{Open: s.keepsUnknown || preserves(n) || others.holds(manifest.Map) || others.flag(false)}
	fields := map[string]*model.Field{}
	if as != nested {
		for key, t := range map[string]model.Type{"apiVersion": stringType, "kind": stringType, "metadata": objectMetaType} {
			fields[key] = newField(key, &t)
		}
	}
	if n.spend(len(at.path)) {
		s.addProperties(n, at.path, as, obj, fields)
	}
	if as == topLevel && obj.Open {
		for _, key := range []string{"spec", "status"} {
			fields[key] = cmp.Or(fields[key], newField(key, new(anyType)))
		}
	}
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		field := fields[key]
		// The Args of a Patch, which required scalars call for, can only hold Input interfaces.
		field.Required = field.Enforced && !(obj.Open && field.Type.IsScalar())
		obj.Fields = append(obj.Fields, field)
	}
	at.object, at.digest = obj, digest(obj)
	obj.Name, obj.Path, obj.Doc.Text = at.digest, at.path, n.get("description").text()
	return &model.Type{Shape: model.Struct, Object: model.Ref{Name: at.digest}}
}

func newField(key string, t *model.Type) *model.Field {
	return &model.Field{Key: key, Name: naming.CustomField(key), Type: t}
}

func (s *schemaReader) addProperties(n *node, path string, as role, obj *model.Object, fields map[string]*model.Field) {
	required, keyByName := map[string]bool{}, map[string]string{}
	for _, key := range n.get("required").items() {
		required[key.text()] = true
	}
	for _, p := range n.get("properties").entries() {
		key := model.WireKey(p.key)
		if fields[key] != nil || !p.spend(len(key)) {
			continue
		}
		if !canBeField(key, as) {
			obj.Open = true
			continue
		}
		field := newField(key, nil)
		if other, taken := keyByName[field.Name]; taken {
			p.fail("would have the same Go name as %q", other)
			continue
		}
		keyByName[field.Name], fields[key] = key, field
		field.Type, field.Doc.Text = s.field(p, path+"."+field.Name), p.get("description").text()
		if value := p.get("default").value; value != nil {
			field.Default = jsonText(value.Value())
		}
		// A null would do for a nullable field, and programs cannot send one. The cluster sets the status.
		field.Enforced = required[p.key] && field.Default == "" && !p.get("nullable").flag(false) &&
			(as != topLevel || field.IsInput())
	}
}

// canBeField reports whether the core SDK can tie a struct field to the key. A tag ends at a comma, and every
// resource has an id and a urn of its own.
func canBeField(key string, as role) bool {
	return key != "" && !strings.Contains(key, ",") && (as != topLevel || key != "id" && key != "urn")
}

// digest names an object or an enum by all that matters at run time, which leaves out descriptions.
func digest(v any) string {
	sum := sha256.Sum256([]byte(jsonText(v)))
	return fmt.Sprintf("#%x", sum[:8])
}

func jsonText(v any) string {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v) // only a number that is not finite could fail, and a manifest holds none
	return strings.TrimSuffix(text.String(), "\n")
}
