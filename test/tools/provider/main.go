// Command pulumi-resource-kubernetes serves the official Kubernetes provider.
//
// The provider's own main package does not build from its Go module, which lacks two embedded files.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"
)

// version is set by the linker to the plugin version that the bindings ask for.
var version string

func main() {
	schema, err := readSchema()
	if err != nil {
		log.Fatalf("reading the provider's schema: %v", err)
	}
	provider.Serve("kubernetes", version, schema, nil)
}

// readSchema reads schema.json from beside the executable. The provider fills in an imported object's inputs from it.
func readSchema() ([]byte, error) {
	self, err := os.Executable()
	if err != nil {
		return nil, err
	}
	self, err = filepath.EvalSymlinks(self)
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(filepath.Dir(self), "schema.json"))
}
