package emit

import (
	"fmt"
	"strconv"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/model"
)

func (f *file) types() {
	f.terse = f.shared
	for _, obj := range f.pkg.Objects {
		if f.part == nil || f.part == obj.Part {
			f.object(obj)
		}
	}
}

// object prints those of an object's types that the unit declares, and aliases for those that a part has taken.
func (f *file) object(obj *model.Object) {
	ref := refTo(f.pkg, obj.Name)
	var containers []container
	for _, t := range f.containers[ref] {
		if f.owners[f.containerID(t)] == ref {
			containers = append(containers, container{t.Shape, obj.Name + naming.Containers(t.Elem), f.plainType(t.Elem, form{})})
		}
	}
	isAlias, hasPtr := f.declaredAs(ref) != ref, f.direct[ref]

	if f.part == inputsIn(obj) {
		if !isAlias {
			f.args(obj, hasPtr)
		}
		if !isAlias && f.shared && hasRequiredScalar(obj) {
			f.patchArgs(obj, hasPtr)
		}
		for _, c := range containers {
			f.containerInput(c)
		}
	}
	if f.part != obj.Part {
		f.partAliases(obj, hasPtr, containers)
		return
	}
	if !isAlias {
		f.plainStruct(obj)
		f.output(obj, hasPtr)
		if hasPtr {
			f.ptrOutput(obj)
		}
	}
	for _, c := range containers {
		f.containerOutput(c)
	}
}

// otherFields prints the last field of an open object's plain struct, or of its Args.
func (f *file) otherFields(obj *model.Object, isArgs bool) {
	if !obj.Open {
		return
	}
	if isArgs {
		f.comment(model.OtherFields + " takes keys that the schema allows but does not name. They are sent beside the fields above.")
	}
	f.code("%s map[string]any `pulumi:%q`", model.OtherFields, model.OtherFieldsTag)
}

// accessors prints a method of an output for each field, in the form that as gives.
func (f *file) accessors(receiver string, obj *model.Object, as func(*model.Field) form) {
	for _, field := range obj.Fields {
		f.accessor(receiver, field, f.outputType(field.Type, as(field)))
	}
	f.otherFieldsAccessor(receiver, obj)
}

func (f *file) otherFieldsAccessor(receiver string, obj *model.Object) {
	if obj.Open {
		f.accessor(receiver, &model.Field{Name: model.OtherFields}, f.from("pulumi", "MapOutput"))
	}
}

// tag returns a field's struct tag.
func tag(field *model.Field) string {
	tag := "pulumi:" + strconv.Quote(field.Key)
	if !strconv.CanBackquote(tag) {
		return strconv.Quote(tag)
	}
	return "`" + tag + "`"
}

func (f *file) plainStruct(obj *model.Object) {
	f.routine(plainDoc(obj), deprecated(obj.Doc))
	f.code("type %s struct {", f.declare(obj.Name))
	for _, field := range obj.Fields {
		f.comment(deprecated(field.Doc))
		f.code("%s %s %s", field.Name, f.plainType(field.Type, form{optional: !field.Required}), tag(field))
	}
	f.otherFields(obj, false)
	f.code("}")
}

func (f *file) args(obj *model.Object, hasPtr bool) {
	x := obj.Name
	f.code("")
	f.comment(objectDoc(obj)...)
	f.code("type %s struct {", f.declare(x+"Args"))
	for _, field := range obj.Fields {
		f.argsField(field, form{optional: !field.Required})
	}
	f.otherFields(obj, true)
	f.code("}")
	f.elementType(x+"Args", x)
	f.inputs = append(f.inputs, [2]string{x + "Input", x + "Args"})

	f.conversions("a", x+"Args", conversion{to: x, via: "ToOutput"})
	if !hasPtr {
		f.inputInterface(fmt.Sprintf("accepts [%sArgs] and [%[1]sOutput].", x), x)
		return
	}
	f.conversions("a", x+"Args", conversion{to: x + "Ptr", via: "ToPtrOutput"})
	f.inputInterface(fmt.Sprintf("accepts [%sArgs], [%[1]sOutput] and [%[1]sPtrOutput].", x), x, x+"Ptr")
	f.alias(x+"PtrInput", x+"Input")
	if !f.shared && f.part == nil { // a function has no alias
		f.ptrFunc(x)
	}
}

func (f *file) argsField(field *model.Field, as form) {
	f.comment(f.fieldDoc(field, !as.optional || f.shared && field.Enforced && !as.patch)...)
	f.code("%s %s %s", field.Name, f.inputType(field.Type, as), tag(field))
}

func (f *file) ptrFunc(x string) {
	f.code("\n// %sPtr returns a, which is an optional input as it is.", x)
	f.code("func %s(a *%sArgs) %[2]sPtrInput { return a }", f.declare(x+"Ptr"), x)
}

func (f *file) output(obj *model.Object, hasPtr bool) {
	x := obj.Name
	f.outputStruct(x, x, outputDoc(x))
	f.conversions("o", x+"Output", conversion{to: x})
	if hasPtr {
		f.conversions("o", x+"Output", conversion{to: x + "Ptr", via: "ToPtrOutput"})
	}
	f.accessors(x+"Output", obj, func(field *model.Field) form { return form{optional: !field.Required} })
}

func (f *file) ptrOutput(obj *model.Object) {
	x := obj.Name
	f.outputStruct(x+"Ptr", "*"+x, ptrOutputDoc(x))
	f.conversions("o", x+"PtrOutput", conversion{to: x, via: "Elem"}, conversion{to: x + "Ptr"})
	f.routine("Elem returns the value, or the zero value for nil.")
	f.method("(o %sPtrOutput) Elem() %[1]sOutput { return %[1]sOutput{OutputState: sdk.Elem(context.Background(), o)} }", x)
	f.accessors(x+"PtrOutput", obj, func(*model.Field) form { return form{optional: true} })
}
