package v2

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/featherkube/kubernetes/internal/component/source"
)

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
