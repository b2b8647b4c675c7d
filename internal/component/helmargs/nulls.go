package helmargs

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"

	"github.com/featherkube/kubernetes/internal/register/encode"
)

// MoveNulls takes each [encode.Null] out of the values, where the core SDK would drop it, and puts it in a last
// values file. Values that have none go to the provider as they are.
func MoveNulls(props encode.Map) {
	values, files := props["values"], props["valueYamlFiles"]
	props["values"] = withoutNulls(values)
	if !encode.HasOutputs(values) {
		props["valueYamlFiles"] = addNullsFile(files, values)
		return
	}
	props["valueYamlFiles"] = encode.Later(func() (any, error) {
		all := addNullsFile(files, values)
		if !encode.HasOutputs(all) {
			return all, nil
		}
		// The core SDK would lose the dependencies of Outputs inside an Output.
		return encode.Apply(all, func(plain any) (any, error) { return plain, nil }), nil
	})
}

func withoutNulls(tree any) any {
	return encode.Walk(tree, func(leaf any) any {
		switch leaf := leaf.(type) {
		case encode.Null:
			return nil
		case pulumi.Output:
			return leaf.ApplyT(withoutNulls)
		}
		return leaf
	})
}

func addNullsFile(files, values any) any {
	var finder nullFinder
	found, _ := finder.find(values, false)
	nulls, _ := found.(map[string]any)
	if nulls == nil {
		return files
	}
	text, _ := json.Marshal(nulls) // only maps and nil; JSON is YAML
	var file any = pulumi.NewStringAsset(string(text))
	if finder.secret {
		file = pulumi.ToSecret(file)
	}
	return encode.Update(files, nil, func(files any) any {
		list, _ := files.([]any)
		return append(slices.Clip(list), file)
	})
}

type nullFinder struct {
	// secret is set once a key on the way to a null is part of a secret.
	secret bool
}

// find waits for the Outputs in tree, and returns the part of it that leads to nulls. It skips lists, which Helm
// replaces whole, and what is unknown or has failed, which the values themselves will show.
func (f *nullFinder) find(tree any, inSecret bool) (nulls any, found bool) {
	switch tree := tree.(type) {
	case encode.Null:
		return nil, true
	case pulumi.Output:
		result, _ := internals.UnsafeAwaitOutput(context.Background(), tree)
		return f.find(result.Value, inSecret || result.Secret)
	case map[string]any:
		entries := map[string]any{}
		for key, value := range tree {
			if inner, found := f.find(value, inSecret); found {
				entries[key], f.secret = inner, f.secret || inSecret
			}
		}
		if len(entries) > 0 {
			return entries, true
		}
	}
	return nil, false
}

// RevealNils takes the secret mark off each value that resolves to nil. It hides nothing there, and a Release fails
// on it.
func RevealNils(tree any) any {
	return encode.Walk(tree, func(leaf any) any {
		o, ok := leaf.(pulumi.Output)
		if !ok {
			return leaf
		}
		return encode.Later(func() (any, error) {
			result, err := internals.UnsafeAwaitOutput(context.Background(), o)
			if err == nil && result.Known && result.Value == nil {
				return pulumi.OutputWithDependencies(context.Background(), pulumi.ToOutput(nil), result.Dependencies...), nil
			}
			return o.ApplyT(RevealNils), nil
		})
	})
}
