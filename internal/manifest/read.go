package manifest

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// Stdin is the file name in the positions of what came from standard input.
const Stdin = "<stdin>"

// Read returns the objects in the files that args name, in order. "-" stands for stdin, and a folder for the .yaml,
// .yml and .json files in it and below, sorted by name, apart from hidden ones. A file named twice is read once.
func Read(args []string, stdin io.Reader) ([]*Node, error) {
	paths, listErr := listFiles(args)
	objects := make([][]*Node, len(paths))
	errs := make([]error, len(paths))
	var g errgroup.Group
	g.SetLimit(runtime.GOMAXPROCS(0))
	for i, path := range paths {
		g.Go(func() error {
			objects[i], errs[i] = readFile(path, stdin)
			return nil
		})
	}
	_ = g.Wait() // the errors are in errs, in the order of the files
	if err := errors.Join(listErr, errors.Join(errs...)); err != nil {
		return nil, err
	}
	return slices.Concat(objects...), nil
}

func listFiles(args []string) ([]string, error) {
	var paths []string
	var errs []error
	for _, arg := range args {
		if info, err := os.Stat(arg); arg == "-" || err != nil || !info.IsDir() {
			paths = append(paths, arg) // opening it reports any error
			continue
		}
		found, err := listFolder(arg)
		if err == nil && len(found) == 0 {
			err = Pos{File: arg}.Errorf("this folder holds no .yaml, .yml or .json file")
		}
		paths, errs = append(paths, found...), append(errs, err)
	}
	seen := map[string]bool{}
	return slices.DeleteFunc(paths, func(path string) bool {
		id := identity(path)
		repeat := seen[id]
		seen[id] = true
		return repeat
	}), errors.Join(errs...)
}

// identity is the same for every name of one file.
func identity(path string) string {
	if path == "-" {
		return path
	}
	if abs, err := filepath.Abs(path); err == nil {
		path = abs
	}
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

// listFolder follows links to files but, like kubectl, not links to folders.
func listFolder(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fileError(dir, err)
	}
	var paths []string
	for _, e := range entries {
		path := filepath.Join(dir, e.Name())
		switch {
		case strings.HasPrefix(e.Name(), "."):
		case e.IsDir():
			below, err := listFolder(path)
			if err != nil {
				return nil, err
			}
			paths = append(paths, below...)
		case slices.Contains([]string{".yaml", ".yml", ".json"}, strings.ToLower(filepath.Ext(path))):
			// A pipe would block the read. A broken link stays, to be reported.
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
				paths = append(paths, path)
			}
		}
	}
	return paths, nil
}

func readFile(path string, stdin io.Reader) ([]*Node, error) {
	if path == "-" {
		return readAll(Stdin, stdin)
	}
	f, err := os.Open(path)
	if err != nil {
		return nil, fileError(path, err)
	}
	defer func() { _ = f.Close() }()
	return readAll(path, f)
}

func readAll(name string, r io.Reader) ([]*Node, error) {
	var data bytes.Buffer
	if _, err := data.ReadFrom(io.LimitReader(r, MaxFileSize+1)); err != nil {
		return nil, fileError(name, err)
	}
	return Parse(name, data.Bytes())
}

// fileError names the file once.
func fileError(name string, err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	}
	return &Error{Pos: Pos{File: name}, Err: err}
}
