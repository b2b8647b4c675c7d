package emit

import "github.com/featherkube/kubernetes/internal/model"

// pluginResources prints all of each resource but its constructor, which is written by hand. So is the package's
// type family, through which the resource's children are found.
func (f *file) pluginResources() {
	formOf := func(field *model.Field) form { return form{optional: !field.Required} }
	for _, r := range f.pkg.PluginResources {
		state := "CustomResourceState"
		if r.Component {
			state = "ResourceState"
		}
		f.code("")
		f.comment(r.Doc.Text)
		f.code("type %s struct {\npulumi.%s\nfamily\n", f.declare(r.Name), state)
		for _, field := range r.Outputs {
			f.comment(field.Doc.Text)
			f.code("%s %s %s", field.Name, f.outputType(field.Type, formOf(field)), tag(field))
		}
		f.code("}")
		f.elementType("*"+r.Name, "*"+r.Name)
		f.conversions("r", "*"+r.Name, conversion{to: r.Name, via: "ToOutput"})

		f.code("\n// %sArgs are the arguments of [New%[1]s].", r.Name)
		f.code("type %s struct {", f.declare(r.Name+"Args"))
		for _, field := range r.Inputs {
			f.comment(field.Doc.Text)
			f.code("%s %s %s", field.Name, f.inputType(field.Type, formOf(field)), tag(field))
		}
		f.code("}")
		f.elementType(r.Name+"Args", r.Name+"Args")

		f.resourceFamily(r.Name, r.Outputs, formOf)
	}
}
