package migrate

import (
	"os"
	"path/filepath"
)

func realPath(path string) (string, error) {
	if !filepath.IsAbs(path) {
		// Not filepath.Abs, which would resolve ".." against a working directory that may be a link.
		wd, err := os.Getwd()
		if err != nil {
			return "", err
		}
		path = wd + string(filepath.Separator) + path
	}
	return filepath.EvalSymlinks(path)
}

func within(dir, path string) bool {
	rel, err := filepath.Rel(dir, path)
	return err == nil && filepath.IsLocal(rel)
}

func exists(dir, name string) bool {
	_, err := os.Stat(filepath.Join(dir, name))
	return err == nil
}

// findAbove returns the nearest folder, from dir upwards, that holds name.
func findAbove(dir, name string) (string, bool) {
	for !exists(dir, name) {
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", false
		}
		dir = parent
	}
	return dir, true
}
