package emit

import (
	"fmt"

	"github.com/featherkube/kubernetes/internal/model"
)

// The pieces that the Pulumi types of structs, resources and their containers have in common.

// A conversion is a pair of To…Output methods, which the core SDK finds by name.
type conversion struct {
	// to is the stem of the result's name.
	to string
	// via is the function in package sdk that does the work. It is empty if the receiver is the result.
	via string
	// extra follows the receiver in the call.
	extra string
}

// method prints a method that is one call into package sdk. The compiler adds a twin with a pointer receiver to
// each, and inlining into those would cost a tenth of the build.
func (f *file) method(format string, args ...any) {
	f.code("//go:noinline\nfunc "+format, args...)
}

func (f *file) conversions(receiver, typ string, conversions ...conversion) {
	for _, c := range conversions {
		head := fmt.Sprintf("(%s %s) To%sOutput", receiver, typ, c.to)
		if c.via == "" {
			if !f.terse {
				f.code("\nfunc %s() %s { return %s }\n", head, typ, receiver)
			}
			f.code("func %sWithContext(context.Context) %s { return %s }", head, typ, receiver)
			continue
		}
		f.code("")
		if !f.terse {
			f.method("%s() %sOutput { return %[2]sOutput{OutputState: sdk.%s(context.Background(), %s)} }\n", head, c.to, c.via, receiver+c.extra)
		}
		f.method("%sWithContext(ctx context.Context) %sOutput { return %[2]sOutput{OutputState: sdk.%s(ctx, %s)} }", head, c.to, c.via, receiver+c.extra)
	}
}

func (f *file) elementType(typ, element string) {
	f.code("")
	f.method("(%s) ElementType() reflect.Type { return sdk.ElementType((*%s)(nil)) }", typ, element)
}

// inputInterface prints an interface whose values convert to each of the stems' outputs. It is an alias because the
// compiler makes a function for each method of the literal, and would make another for a defined type.
func (f *file) inputInterface(doc string, stems ...string) {
	f.routine(stems[0] + "Input " + doc)
	f.code("type %s = interface {\npulumi.Input\n", f.declare(stems[0]+"Input"))
	for _, stem := range stems {
		if !f.terse {
			f.code("To%sOutput() %[1]sOutput", stem)
		}
		f.code("To%sOutputWithContext(context.Context) %[1]sOutput", stem)
	}
	f.code("}")
}

func (f *file) outputStruct(stem, element, doc string) {
	f.routine(stem + "Output " + doc)
	f.code("type %s struct{ *pulumi.OutputState }", f.declare(stem+"Output"))
	f.elementType(stem+"Output", element)
	f.code("\nfunc (%sOutput) ToOutput(context.Context) (_ sdk.Witness[%s]) { return }", stem, element)
	f.outputs = append(f.outputs, stem+"Output")
}

// wrap returns an output of the given type around the state that a call returns.
func wrap(outputType, call string) string {
	return outputType + "{OutputState: " + call + "}"
}

func (f *file) accessor(receiver string, field *model.Field, result string) {
	f.code("")
	if !f.shared {
		f.comment(fmt.Sprintf("%s returns the field %q.", field.Name, field.Key), deprecated(field.Doc))
	}
	call := fmt.Sprintf("%s(o, %q)", f.from("sdk", "Field"), field.Name)
	f.method("(o %s) %s() %s { return %s }", receiver, field.Name, result, wrap(result, call))
}

// A container is a list or a map of the type with the stem elem, whose plain type is plainElem.
type container struct {
	shape           model.Shape
	elem, plainElem string
}

func (c container) names() (stem, brackets, noun string) {
	if c.shape == model.Map {
		return c.elem + "Map", "map[string]", "a map"
	}
	return c.elem + "Array", "[]", "a list"
}

func (f *file) containerInput(c container) {
	stem, brackets, _ := c.names()
	f.routine(stem + " " + c.inputDoc())
	f.code("type %s %s%sInput", f.declare(stem), brackets, c.elem)
	f.elementType(stem, brackets+c.plainElem)
	f.conversions("a", stem, conversion{to: stem, via: "ToOutput"})

	f.inputInterface(acceptsDoc(stem), stem)
	f.inputs = append(f.inputs, [2]string{stem + "Input", stem})
}

func (f *file) containerOutput(c container) {
	stem, brackets, _ := c.names()
	f.outputStruct(stem, brackets+c.plainElem, c.outputDoc())
	f.conversions("o", stem+"Output", conversion{to: stem})
	if c.shape == model.Map {
		f.routine("MapIndex returns the entry for a key, or the zero value if there is none.")
		f.method("(o %sOutput) MapIndex(k pulumi.StringInput) %sOutput { return %[2]sOutput{OutputState: sdk.MapIndex(o, k)} }", stem, c.elem)
	} else {
		f.routine("Index returns the element at a position, or the zero value if there is none.")
		f.method("(o %sOutput) Index(i pulumi.IntInput) %sOutput { return %[2]sOutput{OutputState: sdk.Index(o, i)} }", stem, c.elem)
	}
}

func (f *file) alias(name, target string) {
	if !f.terse {
		f.code("\n// %s is another name for [%s].", name, target)
	}
	f.code("type %s = %s", f.declare(name), target)
}
