// Package source finds and reads manifests. Its errors name the file.
package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"
)

// A File is the text of a manifest.
type File struct {
	// Name is its path, or its URL without the parts that may hold credentials.
	Name string
	Text string
}

// IsURL reports whether a location is fetched rather than opened.
func IsURL(location string) bool {
	scheme, _, _ := strings.Cut(strings.ToLower(location), "://")
	return scheme != strings.ToLower(location) && (scheme == "http" || scheme == "https")
}

// IsPattern reports whether a path may stand for several files.
func IsPattern(path string) bool { return strings.ContainsAny(path, "*?[") }

// Read returns the files at a URL or a path, which is a pattern if glob is set. To find none is an [fs.ErrNotExist],
// and not an empty result, which would delete every object that the files once had.
func Read(ctx context.Context, location string, glob bool) ([]File, error) {
	if IsURL(location) {
		file, err := fetch(ctx, location)
		return []File{file}, err
	}
	paths := []string{location}
	if glob && IsPattern(location) {
		var err error
		if paths, err = filepath.Glob(location); err != nil {
			return nil, fmt.Errorf("%s: %w", location, err)
		}
		if len(paths) == 0 {
			return nil, fmt.Errorf("nothing matches the pattern %s: %w", location, fs.ErrNotExist)
		}
	}
	files := make([]File, len(paths))
	for i, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if files[i], err = newFile(path, data); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func newFile(name string, data []byte) (File, error) {
	if !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0 {
		return File{}, fmt.Errorf("%s is not UTF-8 text; save it as UTF-8", name)
	}
	return File{Name: name, Text: string(data)}, nil
}

func fetch(ctx context.Context, location string) (File, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, location, nil)
	if err != nil {
		return File{}, fmt.Errorf("a manifest's URL is malformed: %w", withoutURL(err))
	}
	name := (&url.URL{Scheme: request.URL.Scheme, Host: request.URL.Host, Path: request.URL.Path}).String()
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", name, withoutURL(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return File{}, fmt.Errorf("%s: the server answered %s", name, response.Status)
	}
	data, err := io.ReadAll(response.Body)
	if err != nil {
		return File{}, fmt.Errorf("%s: %w", name, err)
	}
	return newFile(name, data)
}

// withoutURL drops the part of an error that would print a URL's query.
func withoutURL(err error) error {
	if wrapper, ok := errors.AsType[*url.Error](err); ok {
		return wrapper.Err
	}
	return err
}
