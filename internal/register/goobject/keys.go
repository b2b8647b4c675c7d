package goobject

import "github.com/featherkube/kubernetes/internal/model"

// wireKeys are the keys that the provider and the bindings spell with underscores, by their spelling in Kubernetes.
var wireKeys, kubernetesKeys = func() (wire, kubernetes map[string]string) {
	wire, kubernetes = map[string]string{}, map[string]string{}
	for _, dashed := range model.RewrittenKeys {
		wire[dashed] = model.WireKey(dashed)
		kubernetes[wire[dashed]] = dashed
	}
	return wire, kubernetes
}()

// WireKeys returns a copy of tree with its keys spelt as in the bindings.
func WireKeys(tree any) any { return rename(tree, wireKeys) }

// KubernetesKeys returns a copy of tree with its keys spelt as in Kubernetes.
func KubernetesKeys(tree any) any { return rename(tree, kubernetesKeys) }

func rename(tree any, names map[string]string) any {
	switch tree := tree.(type) {
	case map[string]any:
		object := make(map[string]any, len(tree))
		for key, value := range tree {
			if name, ok := names[key]; ok {
				key = name
			}
			object[key] = rename(value, names)
		}
		return object
	case []any:
		list := make([]any, len(tree))
		for i, value := range tree {
			list[i] = rename(value, names)
		}
		return list
	}
	return tree
}
