// Command demo deploys the sample program through the real Pulumi engine and the real Kubernetes provider. The
// provider is in render mode, so it needs no cluster and writes a manifest for each resource.
//
// Usage:
//
//	demo DIR
//
// DIR must not exist. It gets the manifests and the stack's state.
package main

import (
	"context"
	"fmt"
	"io"
	"log"
	"os"
	"os/signal"
	"path/filepath"

	"github.com/featherkube/kubernetes/test/internal/sample"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: demo DIR")
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, os.Args[1], os.Stdout)
	stop()
	if err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, dir string, out io.Writer) error {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o755); err != nil {
		return err
	}
	s, err := stack.Open(ctx, dir, sample.Release{Version: "1.29", Replicas: 2}.Deploy, stack.Options{})
	if err != nil {
		return err
	}
	if _, err := s.Up(ctx); err != nil {
		return err
	}
	state, err := stack.Export(ctx, s)
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "Resources:")
	for _, r := range state {
		fmt.Fprintf(out, "    %-62s %s\n", r.Type, r.URN.Name())
	}
	manifests, err := filepath.Glob(filepath.Join(stack.ManifestDir(dir), "*", "*.yaml"))
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "Manifests:")
	for _, file := range manifests {
		fmt.Fprintln(out, "   ", file)
	}
	return nil
}
