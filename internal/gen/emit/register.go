package emit

import (
	"fmt"
	"strings"
)

// schema prints the package's schema as a constant, with a line for each object so that diffs stay small.
func (f *file) schema() {
	// In JSON these two characters can only be inside strings, and a raw string can hold neither.
	text := strings.NewReplacer("`", `\u0060`, "\ufeff", `\ufeff`, `{"name":"#`, "\n"+`{"name":"#`).Replace(f.pkg.Schema)
	f.code("\n// schema is what objects are checked against.")
	f.code("const schema = `%s`", text)
}

// registration prints the package's tables. They are static data, which costs less to compile than calls would.
func (f *file) registration() {
	f.code("\n// This fails to compile against a version of package sdk that cannot run this code.")
	f.code("const _ = sdk.SupportsVersion1")
	f.code("\nfunc init() {\ntypes.Register()")
	if len(f.pkg.Kinds) > 0 && f.part == nil {
		f.code("api.Register()\n}")
		f.kindTable()
	} else {
		f.code("}")
	}
	f.typeTable()
}

func (f *file) kindTable() {
	f.code("\nvar api = sdk.API{\nGroup: %q,\nVersion: %q,", f.pkg.Group, f.pkg.Version)
	f.code("Kinds: []sdk.Kind{")
	for _, kind := range f.pkg.Kinds {
		versions := ""
		if kind.Versions != nil {
			versions = fmt.Sprintf(", Versions: %#v", kind.Versions)
		}
		f.code("{Name: %q, Resource: (*%s)(nil), Patch: (*%[2]sPatch)(nil)%s},", kind.Name, kind.GoName, versions)
	}
	f.code("},")
	if f.pkg.Schema != "" {
		f.code("Schema: schema,")
	}
	f.code("}")
}

func (f *file) typeTable() {
	f.code("\nvar types = sdk.Types{")
	if len(f.inputs) > 0 {
		f.code("Inputs: []sdk.Input{")
		for _, input := range f.inputs {
			f.code("{Interface: (*%s)(nil), Concrete: (*%s)(nil)},", input[0], input[1])
		}
		f.code("},")
	}
	f.code("Outputs: []pulumi.Output{")
	for _, output := range f.outputs {
		f.code("%s{},", output)
	}
	f.code("},\n}")
}
