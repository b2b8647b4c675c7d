// Command featherkube is the command-line companion of Featherkube's Kubernetes bindings for Pulumi.
// Run "featherkube --help" for its commands.
package main

import (
	"os"

	"github.com/featherkube/kubernetes/internal/cli"
)

func main() {
	os.Exit(cli.Run(os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
