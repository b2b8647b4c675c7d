package convert

import (
	"cmp"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/modfile"

	"github.com/featherkube/kubernetes/internal/atomicfs"
	"github.com/featherkube/kubernetes/internal/cli/library"
)

// Files holds the content of files by their names.
type Files map[string][]byte

// maxProjectName is Pulumi's limit.
const maxProjectName = 100

func projectName(dir string) (string, error) {
	abs, err := filepath.Abs(dir)
	name := strings.Join(word.FindAllString(filepath.Base(abs), -1), "-")
	return cmp.Or(name[:min(len(name), maxProjectName)], "infra"), err
}

// Project returns the files of a Pulumi project in dir, whose go.mod gets Featherkube from origin.
func Project(dir string, program []byte, origin library.Origin) (Files, error) {
	name, err := projectName(dir)
	if err != nil {
		return nil, err
	}
	settings, err := yaml.Marshal(map[string]string{"name": name, "runtime": "go"})
	if err != nil {
		return nil, err
	}
	// A bare name could be that of a standard package. "go mod tidy" adds the rest, and raises the go line.
	goMod := "module example.com/" + name + "\n\ngo 1.26\n"
	if origin.Version != "" {
		goMod += "\nrequire " + library.Module + " " + origin.Version + "\n"
	}
	if origin.Checkout != "" {
		goMod += "\nreplace " + library.Module + " => " + modfile.AutoQuote(filepath.ToSlash(origin.Checkout)) + "\n"
	}
	return Files{"Pulumi.yaml": settings, "go.mod": []byte(goMod), "main.go": program}, nil
}

// Create writes all the files into dir or, if one of them exists or cannot be written, none.
func (files Files) Create(dir string) error {
	var changes []atomicfs.Change
	for _, name := range slices.Sorted(maps.Keys(files)) {
		changes = append(changes, atomicfs.Change{Path: filepath.Join(dir, name), New: files[name]})
	}
	return atomicfs.Apply(changes)
}
