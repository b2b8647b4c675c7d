// Command workload runs one program of the benchmark.
//
//	workload PROGRAM SIZE                                       under mocks
//	workload PROGRAM SIZE preview|up DIR KUBECONFIG NAMESPACE   on a new, real stack; prints the seconds it took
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
		return errors.New("usage: workload PROGRAM SIZE [preview|up DIR KUBECONFIG NAMESPACE]")
	}
	size, err := strconv.Atoi(args[1])
	if err != nil {
		return err
	}
	program := func(ctx *pulumi.Context) error { return programs[args[0]](ctx, size) }
	if len(args) < 6 {
		return pulumi.RunErr(program, pulumi.WithMocks("project", "stack", echo{}))
	}
	command, dir, kubeconfig, namespace := args[2], args[3], args[4], args[5]
	s, err := stack.Open(ctx, dir, program, stack.Options{
		Kubeconfig: kubeconfig,
		Config:     map[string]string{"kubernetes:namespace": namespace},
		// Otherwise nearly all the time goes on the provider's rate limit, and on saving the whole state at each step.
		Env: map[string]string{"PULUMI_K8S_CLIENT_QPS": "10000", "PULUMI_K8S_CLIENT_BURST": "10000", "PULUMI_SKIP_CHECKPOINTS": "true"},
	})
	if err != nil {
		return err
	}
	start := time.Now()
	if command == "up" {
		_, err = s.Up(ctx)
	} else {
		_, err = s.Preview(ctx)
	}
	fmt.Println(time.Since(start).Seconds())
	return err
}

// echo answers each request with its inputs.
type echo struct{}

func (echo) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	return args.Name, args.Inputs, nil
}

func (echo) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) { return args.Args, nil }
