package model

import (
	"path"
	"strings"
)

// A Part is an internal package that takes over declarations from a [Package], so that they compile on their own.
// It has the plain structs and the outputs of its objects.
type Part struct {
	ImportPath string
	// Whole is set where it has their inputs too. Other packages then need not import the one that it belongs to.
	Whole bool
	Doc   Doc
}

// PartsDir is where parts lie, each in a folder below the relative path of its package.
const PartsDir = "/internal/parts/"

// PublicPath returns the import path by which programs name a type that is declared in the package at pkgPath.
func PublicPath(pkgPath string) string {
	if root, part, ok := strings.Cut(pkgPath, PartsDir); ok {
		return path.Join(root, path.Dir(part))
	}
	return pkgPath
}
