// Command workload runs one program of the benchmark, and prints the seconds that it took.
//
//	workload PROGRAM SIZE                            under mocks
//	workload PROGRAM SIZE DIR KUBECONFIG NAMESPACE   preview and then up, on the real stack
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"strconv"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/test/internal/stack"
)

func main() {
	if err := run(context.Background(), os.Args[1:]); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, args []string) error {
	if len(args) < 2 || programs[args[0]] == nil {
		return errors.New("usage: workload PROGRAM SIZE [DIR KUBECONFIG NAMESPACE]")
	}
	size, err := strconv.Atoi(args[1])
	if err != nil {
		return err
	}
	program := func(ctx *pulumi.Context) error { return programs[args[0]](ctx, size) }
	if len(args) < 5 {
		return timed(func() error { return pulumi.RunErr(program, pulumi.WithMocks("project", "stack", echo{})) })
	}
	s, err := stack.Open(ctx, args[2], program, stack.Options{Kubeconfig: args[3], Config: map[string]string{"kubernetes:namespace": args[4]}})
	if err != nil {
		return err
	}
	return errors.Join(
		timed(func() error { _, err := s.Preview(ctx); return err }),
		timed(func() error { _, err := s.Up(ctx); return err }),
	)
}

func timed(f func() error) error {
	start := time.Now()
	err := f()
	fmt.Println(time.Since(start).Seconds())
	return err
}

// echo answers each request with its inputs.
type echo struct{}

func (echo) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name, args.Inputs, nil
}

func (echo) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }
