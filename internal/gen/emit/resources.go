package emit

import (
	"fmt"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
)

func (f *file) resources() {
	for _, kind := range f.pkg.Kinds {
		f.resource(variant{kind, f.pkg.Object(kind.Object), kind.GoName, false})
		f.resource(variant{kind, f.pkg.Object(kind.Object), kind.GoName + "Patch", true})
		if kind.HasList {
			f.list(kind)
		}
	}
}

// A variant is a kind as a whole resource, or as a Patch.
type variant struct {
	kind  *model.Kind
	obj   *model.Object
	name  string
	patch bool
}

// handle returns the expression by which package sdk knows the variant.
func (v variant) handle() string {
	if v.patch {
		return fmt.Sprintf("api.Patch(%q)", v.kind.Name)
	}
	return fmt.Sprintf("api.Resource(%q)", v.kind.Name)
}

// outputForm follows the official SDK: what a whole resource takes as input, it gives back as a value.
func (v variant) outputForm(field *model.Field) form {
	return form{optional: v.patch || !field.IsInput() && !field.Required, patch: v.patch}
}

func (f *file) resource(v variant) {
	f.code("")
	f.comment(f.resourceDoc(v)...)
	f.code("type %s struct {\npulumi.CustomResourceState\n", f.declare(v.name))
	for _, field := range v.obj.Fields {
		f.comment(deprecated(field.Doc))
		f.code("%s %s %s", field.Name, f.outputType(field.Type, v.outputForm(field)), tag(field))
	}
	if v.obj.Open { // the core SDK gives the remaining outputs to the field with an empty tag
		f.code("%s pulumi.MapOutput `pulumi:\"\"`", model.OtherFields)
	}
	f.code("}")
	f.elementType("*"+v.name, "*"+v.name)
	f.conversions("r", "*"+v.name, conversion{to: v.name, via: "ToOutput"})

	f.resourceArgs(v)
	f.constructor(v)
	f.readers(v)

	f.resourceFamily(v.name, v.obj.Fields, v.outputForm)
	f.otherFieldsAccessor(v.name+"Output", v.obj)
}

// resourceFamily prints the Input, Output, Array and Map types of a resource.
func (f *file) resourceFamily(name string, outputs []*model.Field, formOf func(*model.Field) form) {
	f.inputInterface(fmt.Sprintf("accepts a pointer to [%s], and [%[1]sOutput].", name), name)
	f.outputStruct(name, "*"+name, fmt.Sprintf("is a pointer to [%s] that resolves later.", name))
	f.conversions("o", name+"Output", conversion{to: name})
	for _, field := range outputs {
		f.accessor(name+"Output", field, f.outputType(field.Type, formOf(field)))
	}
	for _, shape := range []model.Shape{model.List, model.Map} {
		f.containerInput(container{shape, name, "*" + name})
		f.containerOutput(container{shape, name, "*" + name})
	}
}

func (f *file) resourceArgs(v variant) {
	f.code("\n// %sArgs are the arguments of [New%[1]s].", v.name)
	f.code("type %s struct {", f.declare(v.name+"Args"))
	for _, field := range v.obj.Fields {
		switch {
		case field.Key == "apiVersion" || field.Key == "kind":
			f.code("// %s is ignored: the constructor sends the right value.", field.Name)
			f.code("%s %s %s", field.Name, f.inputType(field.Type, form{optional: true}), tag(field))
		case field.IsInput():
			f.argsField(field, form{optional: v.patch || !field.Required, patch: v.patch})
		}
	}
	f.otherFields(v.obj, true)
	f.code("}")
	f.elementType(v.name+"Args", v.name+"Args")
}

// constructor prints a function that calls the engine itself, so that the engine reports its caller's line.
func (f *file) constructor(v variant) {
	f.code("")
	f.comment(fmt.Sprintf("New%s declares a [%[1]s]. It copies args, and checks them before anything is sent.", v.name),
		deprecated(v.kind.Doc))
	f.code("func %s(ctx *pulumi.Context, name string, args *%sArgs, opts ...pulumi.ResourceOption) (*%[2]s, error) {",
		f.declare("New"+v.name), v.name)
	f.code("req, err := %s.Create(ctx, name, args, opts)", v.handle())
	f.send(v.name, f.reachesOpen(v.obj), "ctx.RegisterResource(req.Token, name, req.Props, r, req.Options...)")
}

func (f *file) send(resource string, open bool, call string) {
	f.code("if err != nil {\nreturn nil, err\n}")
	f.code("r := new(%s)", resource)
	f.code("if err := req.Done(r, %s); err != nil {\nreturn nil, err\n}", call)
	if open {
		f.code("sdk.KeepOtherFields(r, &r.ResourceState)")
	}
	f.code("return r, nil\n}")
}

func (f *file) readers(v variant) {
	id := `"namespace/name"`
	if v.kind.ClusterScoped {
		id = "the object's name"
	}
	f.code("")
	f.comment(fmt.Sprintf("Get%s reads an object that this stack does not manage. The ID is %s; state may be nil.", v.name, id),
		deprecated(v.kind.Doc))
	f.code("func %s(ctx *pulumi.Context, name string, id pulumi.IDInput, state *%sState, opts ...pulumi.ResourceOption) (*%[2]s, error) {",
		f.declare("Get"+v.name), v.name)
	f.code("req, err := %s.Read(name, id, opts)", v.handle())
	f.send(v.name, f.reachesOpen(v.obj), "ctx.ReadResource(req.Token, name, req.ID, nil, r, req.Options...)")

	f.code("")
	f.comment(fmt.Sprintf("%sExists reports whether there is an object with the ID that [Get%[1]s] takes.", v.name),
		deprecated(v.kind.Doc))
	f.code("func %s(ctx *pulumi.Context, id pulumi.StringInput, state *%sState, opts ...pulumi.ResourceOption) pulumi.BoolOutput {",
		f.declare(v.name+"Exists"), v.name)
	f.code("return %s.Exists(ctx, id, opts)\n}", v.handle())

	f.code("\n// %sState is empty: the ID alone selects an object.", v.name)
	f.code("type %s struct{}", f.declare(v.name+"State"))
	f.elementType(v.name+"State", v.name+"State")
}

func (f *file) list(kind *model.Kind) {
	name := kind.GoName + "List"
	listMeta := &model.Type{Shape: model.Struct, Object: model.Ref{Module: model.Meta.Module(), Name: "ListMeta"}}

	f.code("")
	f.comment(fmt.Sprintf("%s is a component whose children are its items, each a [%s].", name, kind.GoName),
		deprecated(kind.Doc))
	f.code("type %s struct {\npulumi.ResourceState\n", f.declare(name))
	f.code("ApiVersion pulumi.StringOutput\nItems %sArrayOutput\nKind pulumi.StringOutput\nMetadata %s\n}",
		kind.Object, f.outputType(listMeta, form{}))

	f.code("\n// %sArgs are the arguments of [New%[1]s].", name)
	f.code("type %s struct {", f.declare(name+"Args"))
	f.code(strings.ReplaceAll(`// ApiVersion is ignored: the constructor sends the right value.
		ApiVersion pulumi.StringPtrInput 'pulumi:"apiVersion"'
		// Items is required. An item with a name keeps its identity wherever it stands in the list.
		Items %sArrayInput 'pulumi:"items"'
		// Kind is ignored: the constructor sends the right value.
		Kind pulumi.StringPtrInput 'pulumi:"kind"'
		// Metadata only comes back as an output: a cluster stores no lists.
		Metadata %s 'pulumi:"metadata"'
	}`, "'", "`"), kind.Object, f.inputType(listMeta, form{optional: true}))
	f.elementType(name+"Args", name+"Args")

	f.code("")
	f.comment(fmt.Sprintf("New%s declares a [%[1]s] and its items. It waits for the items' names to resolve.", name),
		deprecated(kind.Doc))
	f.code("func %s(ctx *pulumi.Context, name string, args *%sArgs, opts ...pulumi.ResourceOption) (*%[2]s, error) {",
		f.declare("New"+name), name)
	f.code("req, err := api.Resource(%q).CreateList(ctx, name, args, opts)", kind.Name)
	f.send(name, false, "ctx.RegisterComponentResource(req.Token, name, r, req.Options...)")
}
