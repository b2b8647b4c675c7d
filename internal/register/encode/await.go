package encode

import (
	"context"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
)

// Walk returns a copy of tree in which each leaf is what visit makes of it.
func Walk(tree any, visit func(leaf any) any) any {
	switch tree := tree.(type) {
	case map[string]any:
		entries := make(map[string]any, len(tree))
		for key, value := range tree {
			entries[key] = Walk(value, visit)
		}
		return entries
	case []any:
		list := make([]any, len(tree))
		for i, value := range tree {
			list[i] = Walk(value, visit)
		}
		return list
	}
	return visit(tree)
}

// HasOutputs reports whether any part of tree resolves later.
func HasOutputs(tree any) (found bool) {
	Walk(tree, func(leaf any) any {
		_, isOutput := leaf.(pulumi.Output)
		found = found || isOutput
		return nil
	})
	return found
}

// Later returns at once an Output of what fn returns, which may wait for other Outputs, and may be one.
func Later(fn func() (any, error)) pulumi.Output {
	return pulumi.Bool(true).ToBoolOutput().ApplyT(func(bool) (any, error) { return fn() })
}

// Apply calls fn with a copy of tree in which every Output has resolved, unless one of them is unknown or fails. The
// result has their dependencies and secretness.
func Apply(tree any, fn func(plain any) (any, error)) pulumi.Output {
	return Later(func() (any, error) {
		var marks []any
		var resolve func(leaf any) any
		resolve = func(leaf any) any {
			o, ok := leaf.(pulumi.Output)
			if !ok {
				return leaf
			}
			marks = append(marks, o.ApplyT(func(any) bool { return true }))
			result, _ := internals.UnsafeAwaitOutput(context.Background(), o) // the mark fails too
			if id, ok := result.Value.(pulumi.ID); ok {
				return string(id)
			}
			return Walk(result.Value, resolve)
		}
		plain := Walk(tree, resolve)
		return pulumi.All(marks...).ApplyT(func([]any) (any, error) { return fn(plain) }), nil
	})
}
