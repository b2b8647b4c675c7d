// Command setup builds or installs the programs that the tests run. The tests would do that themselves, but go test
// hides their progress and counts the time against its timeout.
package main

import (
	"context"
	"log"

	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/test/internal/tools"
)

func main() {
	log.SetFlags(0)
	ctx := context.Background()
	if _, err := tools.ControlPlane(ctx); err != nil {
		log.Fatal(err)
	}
	if _, _, err := stack.Install(ctx); err != nil {
		log.Fatal(err)
	}
}
