package e2e

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

func TestMain(m *testing.M) { cluster.Main(m) }

// stackIn returns a stack whose default provider deploys to a namespace of the shared cluster.
func stackIn(t *testing.T, namespace string, program pulumi.RunFunc) *stack.Stack {
	t.Helper()
	return stack.New(t, program, stack.Options{
		Kubeconfig: cluster.Shared(t).Kubeconfig,
		Config:     map[string]string{"kubernetes:namespace": namespace},
	})
}
