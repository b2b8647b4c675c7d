package convert

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"
	"golang.org/x/mod/modfile"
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

// Project returns the files of a Pulumi project in dir. Its go.mod requires the given version of Featherkube, or names
// the checkout in source.
func Project(dir string, program []byte, version, source string) (Files, error) {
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
	if version != "" {
		goMod += "\nrequire " + rootPath + " " + version + "\n"
	}
	if source != "" {
		goMod += "\nreplace " + rootPath + " => " + modfile.AutoQuote(filepath.ToSlash(source)) + "\n"
	}
	return Files{"Pulumi.yaml": settings, "go.mod": []byte(goMod), "main.go": program}, nil
}

// Create writes all the files into dir or, if one of them exists or cannot be written, none.
func (files Files) Create(dir string) error {
	if err := os.MkdirAll(dir, 0o750); err != nil {
		return err
	}
	var created []string
	for _, name := range slices.Sorted(maps.Keys(files)) {
		path := filepath.Join(dir, name)
		f, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
		if errors.Is(err, fs.ErrExist) {
			err = fmt.Errorf("%s exists already; move it away, or choose another folder", path)
		} else if err == nil {
			created = append(created, path)
			_, err = f.Write(files[name])
			err = errors.Join(err, f.Close())
		}
		if err != nil {
			for _, path := range created {
				err = errors.Join(err, os.Remove(path))
			}
			return err
		}
	}
	return nil
}
