package request

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// await returns the value of one node of a tree.
func await(node any) (value any, known bool, err error) {
	o, ok := node.(pulumi.Output)
	if !ok {
		return node, true, nil
	}
	result, err := internals.UnsafeAwaitOutput(context.Background(), o)
	return result.Value, result.Known, err
}
