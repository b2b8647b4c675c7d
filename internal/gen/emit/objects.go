package emit

import (
	"fmt"
	"strconv"

	"github.com/featherkube/kubernetes/internal/model"
)

func (f *file) types() {
	for _, obj := range f.pkg.Objects {
		ref := refTo(f.pkg, obj.Name)
		f.plainStruct(obj)
		f.args(obj, f.direct[ref])
		f.output(obj, f.direct[ref])
		if f.direct[ref] {
			f.ptrOutput(obj)
		}
		for _, t := range f.containers[ref] {
			f.container(t.Shape, obj.Name+suffix(t.Elem), f.plainType(t.Elem, form{}))
		}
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
	f.code("")
	f.comment(fmt.Sprintf("%s is the resolved value of [%[1]sArgs] and [%[1]sOutput].", obj.Name), deprecated(obj.Doc))
	f.code("type %s struct {", f.declare(obj.Name))
	for _, field := range obj.Fields {
		f.comment(deprecated(field.Doc))
		f.code("%s %s %s", field.Name, f.plainType(field.Type, form{optional: !field.Required}), tag(field))
	}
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
	f.ptrFunc(x)
}

func (f *file) argsField(field *model.Field, as form) {
	f.comment(f.fieldDoc(field, !as.optional)...)
	f.code("%s %s %s", field.Name, f.inputType(field.Type, as), tag(field))
}

func (f *file) ptrFunc(x string) {
	f.code("\n// %sPtr returns a, which is an optional input as it is.", x)
	f.code("func %s(a *%sArgs) %[2]sPtrInput { return a }", f.declare(x+"Ptr"), x)
}

func (f *file) output(obj *model.Object, hasPtr bool) {
	x := obj.Name
	f.outputStruct(x, x, fmt.Sprintf("is a value of type [%s] that resolves later.", x))
	f.conversions("o", x+"Output", conversion{to: x})
	if hasPtr {
		f.conversions("o", x+"Output", conversion{to: x + "Ptr", via: "ToPtrOutput"})
	}
	for _, field := range obj.Fields {
		f.accessor(x+"Output", field, f.outputType(field.Type, form{optional: !field.Required}))
	}
}

func (f *file) ptrOutput(obj *model.Object) {
	x := obj.Name
	f.outputStruct(x+"Ptr", "*"+x, fmt.Sprintf("is an optional [%s] that resolves later. Where it is nil, so are its fields.", x))
	f.conversions("o", x+"PtrOutput", conversion{to: x, via: "Elem"}, conversion{to: x + "Ptr"})
	f.code("\n// Elem returns the value, or the zero value for nil.")
	f.method("(o %sPtrOutput) Elem() %[1]sOutput { return %[1]sOutput{sdk.Elem(context.Background(), o)} }", x)
	for _, field := range obj.Fields {
		f.accessor(x+"PtrOutput", field, f.outputType(field.Type, form{optional: true}))
	}
}
