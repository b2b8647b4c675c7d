// Command pulumi-resource-kubernetes serves the official Kubernetes provider.
//
// The provider's own main package does not build from its Go module, which lacks two embedded files.
package main

import "github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"

// version is set by the linker to the plugin version that the bindings ask for.
var version string

// schema is the least that the engine accepts. The provider needs the full one only to fill in inputs on import.
const schema = `{"name":"kubernetes"}`

func main() {
	provider.Serve("kubernetes", version, []byte(schema), nil)
}
