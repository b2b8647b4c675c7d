// Command generate writes the repository's generated files. Run it from the top of the checkout.
package main

import (
	"context"
	"flag"
	"fmt"
	"os"

	"github.com/featherkube/kubernetes/internal/gen/builtin"
)

func main() {
	check := flag.Bool("check", false, "write nothing, and fail if a file is stale or left over")
	flag.Parse()
	if err := run(*check); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(check bool) error {
	plan, err := builtin.Plan(context.Background(), ".")
	if err != nil {
		return err
	}
	if check {
		return plan.Stale()
	}
	fmt.Printf("%d files to write, %d to remove\n", len(plan.Write), len(plan.Remove))
	return plan.Apply()
}
