package crd

import (
	"os"
	"path/filepath"
	"strings"
)

// Locate returns the folder that has the import path root in the module around dir, or "" if root lies outside it.
func Locate(root, dir string) string {
	at, err := filepath.Abs(dir)
	for ; err == nil; at = filepath.Dir(at) {
		here, err := importPath(at)
		if below, ok := strings.CutPrefix(root+"/", here+"/"); ok && err == nil {
			return filepath.Join(at, filepath.FromSlash(below))
		}
		if _, err := os.Stat(filepath.Join(at, "go.mod")); err == nil || at == filepath.Dir(at) {
			break
		}
	}
	return ""
}
