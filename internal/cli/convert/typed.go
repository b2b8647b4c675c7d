package convert

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
)

// withoutField lists the keys that some Kubernetes release had, but that the types lack, as those of the official SDK do.
var withoutField = map[model.Ref][]string{
	{Module: "core/v1", Name: "VolumeResourceRequirements"}:   {"claims"},
	{Module: "core/v1", Name: "TypedLocalObjectReference"}:    {"namespace", "scope"}, // only in an IngressClass
	{Module: "resource.k8s.io/v1alpha3", Name: "BasicDevice"}: {"taints"},
}

func (w *walker) lacksField(obj *object, key string) bool {
	return slices.Contains(withoutField[model.Ref{Module: obj.api.Module(), Name: obj.Name}], key) &&
		(obj.Name != "TypedLocalObjectReference" || w.resource.kind == "IngressClass")
}

// call returns the resource's constructor and its arguments.
func (w *walker) call() (constructor string, args expr) {
	r := w.resource
	n := w.prune(r.node, setByCluster, nil)
	if r.typed != nil {
		imports, notes, secrets, faults := maps.Clone(w.imports), w.notes, w.secrets, len(w.errs)
		// The constructor sets these two.
		entries := slices.DeleteFunc(w.structFields(n, r.api.objects[r.typed.Object]), func(e entry) bool {
			return e.key == "ApiVersion" || e.key == "Kind"
		})
		if w.untypable == "" || len(w.errs) > faults { // a second walk would report the faults again
			return w.fromAPI(r.api, "New"+r.typed.GoName), composite("&"+w.fromAPI(r.api, r.typed.GoName+"Args"), entries)
		}
		w.imports, w.notes, w.secrets = imports, notes, secrets
		w.noteAt(n.Pos, "%s has no Go field, so this %s is a CustomResource", w.untypable, r.kind)
	}
	return w.from(untypedPath, "NewCustomResource"), w.untypedArgs(n)
}

var objectMeta = &model.Type{Shape: model.Struct, Object: model.Ref{Module: model.Meta.Module(), Name: "ObjectMeta"}}

func (w *walker) untypedArgs(n *manifest.Node) expr {
	entries := []entry{{"ApiVersion", w.input(n.Get("apiVersion"))}, {"Kind", w.input(n.Get("kind"))}}
	var others []entry
	for f := range w.fields(n) {
		switch f.Key {
		case "apiVersion", "kind":
		case "metadata":
			entries = append(entries, entry{"Metadata", w.typed(f.Value, objectMeta)})
		default:
			others = w.appendEntry(others, f, w.plain)
		}
	}
	if len(others) > 0 {
		entries = append(entries, entry{model.OtherFields, composite(w.from(rootPath, "UntypedArgs"), others)})
	}
	return composite("&"+w.from(untypedPath, "CustomResourceArgs"), entries)
}

func (w *walker) structFields(n *manifest.Node, obj *object) []entry {
	outer := w.object
	w.object = obj
	defer func() { w.object = outer }()

	entries := make([]entry, 0, len(n.Fields))
	var others []entry
	for f := range w.fields(n) {
		w.field = f.Key
		switch field := obj.byKey()[f.Key]; {
		case field == nil && obj.Open:
			others = w.appendEntry(others, f, w.plain)
		case field == nil && w.lacksField(obj, f.Key):
			w.untypable = w.path.String()
		case field == nil:
			w.unknownField(f, obj, outer)
		case f.Value.Kind != manifest.Null:
			entries = append(entries, entry{field.Name, w.typed(f.Value, field.Type)})
		case obj.api.custom: // a CRD can tell null from absence; a built-in type cannot
			w.noteNull(f)
		}
	}
	if len(others) > 0 {
		entries = append(entries, entry{model.OtherFields, composite("map[string]any", others)})
	}
	return entries
}

// kinds has the kind of value that each shape takes.
var kinds = map[model.Shape]manifest.Kind{
	model.String: manifest.String, model.Integer: manifest.Int, model.Number: manifest.Float, model.Boolean: manifest.Bool,
	model.Struct: manifest.Map, model.Map: manifest.Map, model.List: manifest.List,
}

// typed returns the Input for a value of type t.
func (w *walker) typed(n *manifest.Node, t *model.Type) expr {
	isNumber := n.Kind == manifest.Int || n.Kind == manifest.Float
	switch {
	case t.Shape == model.IntOrString && n.Kind != manifest.Int && n.Kind != manifest.String:
		return w.wrongType(n, "an integer or a string")
	case t.IsFreeForm():
		return w.freeForm(n)
	case t.Format == model.FormatQuantity && isNumber:
		text, _ := json.Marshal(n.Value()) // as kubectl would send it; a manifest holds only finite numbers
		return w.wrap(model.String, expr{open: quote(string(text))})
	case t.Shape == model.Number && isNumber:
		return w.wrap(model.Number, expr{open: floatLiteral(n.Float)})
	case n.Kind != kinds[t.Shape]:
		return w.wrongType(n, kinds[t.Shape].String())
	case t.Format == model.FormatInt32 && n.Int != int64(int32(n.Int)):
		return w.fail(n.Pos, "does not fit in 32 bits")
	case t.Shape == model.Struct:
		obj := w.apis.object(t.Object)
		return composite("&"+w.fromAPI(obj.api, obj.Name+"Args"), w.structFields(n, obj))
	case t.Elem != nil:
		return w.container(n, t)
	}
	if constant, ok := w.constant(n, t.Enum); ok {
		return constant
	}
	return w.input(n)
}

func (w *walker) container(n *manifest.Node, t *model.Type) expr {
	element := func(n *manifest.Node) expr { return w.typed(n, t.Elem) }
	if t.Shape == model.Map {
		return composite(w.containerType(t), w.entries(n, element))
	}
	if t.Elem.Shape == model.String && t.Elem.Enum.Name == "" && len(n.Items) > 1 && w.areLiteralStrings(n) {
		return list("[]string", w.items(n, w.plain)).call(w.from(pulumiPath, "ToStringArray"))
	}
	return list(w.containerType(t), w.items(n, element))
}

func (w *walker) containerType(t *model.Type) string {
	inner := t.Innermost()
	if inner.Shape != model.Struct {
		return w.from(pulumiPath, naming.Scalar(inner.Shape)+naming.Containers(t))
	}
	return w.fromAPI(w.apis.api(inner.Object.Module), inner.Object.Name+naming.Containers(t))
}

// constant returns the name that an enum has for the string n, unless that is deprecated.
func (w *walker) constant(n *manifest.Node, ref model.Ref) (expr, bool) {
	if ref.Name == "" || n.Kind != manifest.String || w.hides(n) {
		return expr{}, false
	}
	p := w.apis.api(ref.Module)
	enum := p.enums[ref.Name]
	i := slices.IndexFunc(enum.Values, func(v model.EnumValue) bool { return v.Value == n.Text && v.Gone == 0 })
	if i < 0 {
		return expr{}, false
	}
	constant := expr{open: w.fromAPI(p, enum.Values[i].Name)}
	if enum.Untyped {
		return w.wrap(model.String, constant), true
	}
	return constant, true
}

// subschemas lists the fields of a CRD's schema that take any Input because they hold a schema or something else.
var subschemas = []string{"items", "additionalItems", "additionalProperties", "dependencies"}

// freeForm returns the Input for a field that takes any.
func (w *walker) freeForm(n *manifest.Node) expr {
	obj := w.object
	if obj.api.custom || obj.Name != "JSONSchemaProps" {
		return w.input(n)
	}
	schema := &model.Type{Shape: model.Struct, Object: model.Ref{Module: obj.api.Module(), Name: obj.Name}}
	switch {
	case !slices.Contains(subschemas, w.field):
	case n.Kind == manifest.Map:
		return w.typed(n, schema)
	case n.Kind == manifest.List && w.field == "items":
		return w.typed(n, &model.Type{Shape: model.List, Elem: schema})
	}
	return w.input(n)
}
