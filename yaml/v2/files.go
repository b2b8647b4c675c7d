package v2

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/featherkube/kubernetes/internal/component/source"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// checkFiles reads the files under a key before the provider does, at once or when their names resolve. The provider
// would not say which file is broken, and takes a pattern that matches nothing as an order to delete every object.
func checkFiles(ctx *pulumi.Context, site mistake.Site, props encode.Map, key string) error {
	check := func(value any) error {
		locations, glob := value.([]any)
		if !glob && value != nil {
			locations = []any{value}
		}
		var mistakes []mistake.Mistake
		for _, location := range locations {
			if err := checkLocation(ctx, fmt.Sprint(location), glob); err != nil {
				mistakes = append(mistakes, mistake.Mistake{Path: key, Message: err.Error()})
			}
		}
		return site.Err(mistakes...)
	}
	if !encode.HasOutputs(props[key]) {
		return check(props[key])
	}
	props[key] = encode.Apply(props[key], func(value any) (any, error) { return value, check(value) })
	return nil
}

func checkLocation(ctx *pulumi.Context, location string, glob bool) error {
	if source.IsURL(location) {
		return nil // not worth fetching twice
	}
	files, err := source.Read(ctx.Context(), location, glob)
	// The provider runs in the program's folder only if the engine started both, and then it has named the project's.
	if errors.Is(err, fs.ErrNotExist) && !filepath.IsAbs(location) && ctx.RootDirectory() == "" {
		return nil
	}
	for _, file := range files {
		err = errors.Join(err, checkManifest(file))
	}
	return err
}

// sniffLength is how far the provider's decoder looks for the brace that starts JSON.
const sniffLength = 128

func checkManifest(file source.File) error {
	decoder := yaml.NewYAMLOrJSONDecoder(strings.NewReader(file.Text), sniffLength)
	for n := 1; ; n++ {
		var object map[string]any
		switch err := decoder.Decode(&object); {
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return fmt.Errorf("%s: document %d: %w", file.Name, n, err)
		}
		if key := missingKey(object); key != "" {
			return fmt.Errorf("%s: document %d has no %s", file.Name, n, key)
		}
	}
}

// missingKey returns a key for whose lack the provider would refuse an object, quoting it but not naming its file.
func missingKey(object map[string]any) string {
	if _, isList := object["items"].([]any); isList || len(object) == 0 {
		return ""
	}
	metadata, _ := object["metadata"].(map[string]any)
	switch {
	case object["apiVersion"] == nil:
		return "apiVersion"
	case object["kind"] == nil:
		return "kind"
	case metadata["name"] == nil:
		return "metadata.name"
	}
	return ""
}
