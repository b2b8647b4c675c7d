package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// A project is a program's files, by their paths, written against our library.
type project struct {
	name, title string
	files       map[string]string
	// vet says whether go vet is measured too. For the official helm/v3 it would double the length of the run.
	vet bool
}

func mainFile(imports string, functions ...string) string {
	var calls strings.Builder
	for _, function := range functions {
		fmt.Fprintf(&calls, "%s(ctx, %q), ", function, "EDIT")
	}
	return fmt.Sprintf(`package main

import (
	"errors"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
%s)

func main() {
	pulumi.Run(func(ctx *pulumi.Context) error { return errors.Join(%s) })
}
`, imports, &calls)
}

// projects returns the floor, which imports no bindings, and then the others.
func projects() ([]project, error) {
	var errs []error
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join("bench", "testdata", name))
		errs = append(errs, err)
		return string(text)
	}
	app := map[string]string{"main.go": mainFile("", "App"), "app.go": read("app/app.go")}
	with := func(changes map[string]string) map[string]string {
		files := maps.Clone(app)
		maps.Copy(files, changes)
		return files
	}
	imports, err := importEverything()
	return []project{
		{name: "floor", title: "Pulumi core SDK alone", files: with(map[string]string{"app.go": read("floor/app.go")})},
		{name: "configmap", title: "one ConfigMap", files: with(map[string]string{"app.go": read("configmap/app.go")})},
		{name: "typical", title: "typical app", files: app, vet: true},
		{name: "helm", title: "with Helm and YAML", files: with(map[string]string{
			"main.go": mainFile("", "App", "Charts"), "charts.go": read("helm/charts.go"),
		})},
		{name: "every", title: "every package", files: with(map[string]string{"main.go": mainFile(imports, "App")})},
		{name: "ten", title: "ten packages", files: tenPackages(app["app.go"])},
	}, errors.Join(append(errs, err)...)
}

// importEverything returns a blank import of each API version, Helm, YAML and Kustomize.
func importEverything() (string, error) {
	files, err := fs.Glob(os.DirFS(".."), "*/v[0-9]*")
	var imports strings.Builder
	for _, dir := range append(files, "apiextensions", "kustomize", "yaml") {
		if path.Ext(dir) == "" {
			fmt.Fprintf(&imports, "\t_ %q\n", ours+"/"+dir)
		}
	}
	return imports.String(), err
}

func tenPackages(app string) map[string]string {
	files := map[string]string{}
	var imports strings.Builder
	var functions []string
	for i := range 10 {
		name := fmt.Sprint("part", i)
		files[name+"/app.go"] = strings.Replace(app, "package main", "package "+name, 1)
		fmt.Fprintf(&imports, "\t%q\n", "PROJECT/"+name)
		functions = append(functions, name+".App")
	}
	files["main.go"] = mainFile(imports.String(), functions...)
	return files
}

// write puts the project in a folder of the module at root, importing the given library. edit makes it differ from
// every earlier version.
func (p project) write(root, dir, library, edit string) error {
	replacer := strings.NewReplacer(ours, library, "PROJECT", moduleName+"/"+dir, "EDIT", edit)
	for name, text := range p.files {
		file := filepath.Join(root, dir, filepath.FromSlash(name))
		if err := os.MkdirAll(filepath.Dir(file), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(file, []byte(replacer.Replace(text)), 0o644); err != nil {
			return err
		}
	}
	return nil
}
