package crd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

var errNoModule = errors.New(`there is no go.mod in it or above; run "go mod init" first, or pass --import-path`)

// moduleAround returns the top folder and the path of the module that holds dir, which need not exist yet, and the
// way from there to dir.
func moduleAround(dir string) (top, modulePath, below string, err error) {
	if top, err = filepath.Abs(dir); err != nil {
		return "", "", "", err
	}
	for ; ; top, below = filepath.Dir(top), path.Join(filepath.Base(top), below) {
		file := filepath.Join(top, "go.mod")
		text, err := os.ReadFile(file)
		switch {
		case err == nil && modfile.ModulePath(text) == "":
			return "", "", "", fmt.Errorf("%s has no module line", file)
		case err == nil:
			return top, modfile.ModulePath(text), below, nil
		case !errors.Is(err, fs.ErrNotExist):
			return "", "", "", err
		case top == filepath.Dir(top):
			return "", "", "", errNoModule
		}
	}
}

// importPath returns the import path of a folder.
func importPath(dir string) (string, error) {
	_, modulePath, below, err := moduleAround(dir)
	if err != nil {
		return "", err
	}
	root := path.Join(modulePath, below)
	return root, module.CheckImportPath(root)
}

// Locate returns the folder that has the import path root in the module around dir, or "" if root lies outside it.
func Locate(root, dir string) string {
	top, modulePath, _, err := moduleAround(dir)
	if below, ok := strings.CutPrefix(root+"/", modulePath+"/"); ok && err == nil {
		return filepath.Join(top, filepath.FromSlash(below))
	}
	return ""
}
