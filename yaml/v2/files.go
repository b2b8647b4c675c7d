package v2

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/component/source"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// checkFiles reads the files under a key before the provider does, at once or when their names resolve. The provider
// would not say which file is broken, and takes a pattern that matches nothing as an order to delete every object.
func checkFiles(ctx *pulumi.Context, site mistake.Site, props encode.Map, key string) (err error) {
	check := func(value any) (any, error) {
		locations, isList := value.([]any)
		if !isList && value != nil {
			locations = []any{value}
		}
		send := []any{}
		var mistakes []mistake.Mistake
		for _, location := range locations {
			checked, err := checkLocation(ctx, fmt.Sprint(location), isList)
			if err != nil {
				mistakes = append(mistakes, mistake.Mistake{Path: key, Message: err.Error()})
			}
			send = append(send, checked...)
		}
		if isList {
			value = send
		}
		return value, site.Err(mistakes...)
	}
	if encode.HasOutputs(props[key]) {
		props[key] = encode.Apply(props[key], check)
		return nil
	}
	props[key], err = check(props[key])
	return err
}

// checkLocation returns the locations to send for one that the program gave.
//
// The provider of an inline program runs in its project's folder, which the program is not told. It fails there on
// a path that it cannot open, but not on a pattern. So a relative pattern is sent as the paths that it matches here.
func checkLocation(ctx *pulumi.Context, location string, glob bool) ([]any, error) {
	if source.IsURL(location) {
		return []any{location}, nil // not worth fetching twice
	}
	elsewhere := isInline(ctx) && !filepath.IsAbs(location)
	expand := elsewhere && glob && source.IsPattern(location)
	files, err := source.Read(ctx.Context(), location, glob)
	switch missing := errors.Is(err, fs.ErrNotExist); {
	case missing && expand:
		return nil, fmt.Errorf("%w; an inline program looks in its own working directory, so make the pattern absolute", err)
	case missing && elsewhere:
		return []any{location}, nil
	}
	var paths []any
	for _, file := range files {
		err = errors.Join(err, checkManifest(file))
		paths = append(paths, literal.Replace(file.Name))
	}
	if expand {
		return paths, err
	}
	return []any{location}, err
}

// isInline reports whether the program runs in the Automation API's process. One that the engine starts is told the
// project's folder.
func isInline(ctx *pulumi.Context) bool { return ctx.RootDirectory() == "" && !ctx.RunningWithMocks() }

// literal keeps the provider from taking a file's name as a pattern.
var literal = strings.NewReplacer("*", "[*]", "?", "[?]", "[", "[[]")
