package crd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// importPath returns the import path of a folder, which need not exist yet.
func importPath(dir string) (string, error) {
	at, err := filepath.Abs(dir)
	if err != nil {
		return "", err
	}
	for below := ""; ; at, below = filepath.Dir(at), path.Join(filepath.Base(at), below) {
		file := filepath.Join(at, "go.mod")
		text, err := os.ReadFile(file)
		switch {
		case err == nil && modfile.ModulePath(text) == "":
			return "", fmt.Errorf("%s has no module line", file)
		case err == nil:
			root := path.Join(modfile.ModulePath(text), below)
			return root, module.CheckImportPath(root)
		case !errors.Is(err, fs.ErrNotExist):
			return "", err
		case at == filepath.Dir(at):
			return "", errors.New(`there is no go.mod in it or above; run "go mod init" first, or pass --import-path`)
		}
	}
}
