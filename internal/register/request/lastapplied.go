package request

import "github.com/featherkube/kubernetes/internal/register/encode"

// LastApplied is where kubectl apply keeps a copy of the whole object, a Secret's data included.
const LastApplied = "kubectl.kubernetes.io/last-applied-configuration"

// dropLastApplied leaves that annotation out of a Secret's inputs. Marking it would not do: on a Secret the provider
// takes the secret marks off all inputs but the data. An empty one stays, as that is how a Patch clears it.
func dropLastApplied(object encode.Map) {
	object["metadata"] = updateIfSet(object["metadata"], []string{"annotations", LastApplied}, func(value any) any {
		if value == "" {
			return value
		}
		return nil
	})
}

// updateIfSet is like [encode.Update], but adds nothing on the way, and replaces an Output at the end of it whole.
func updateIfSet(tree any, keys []string, change func(old any) any) any {
	if len(keys) == 0 {
		return change(tree)
	}
	return encode.Update(tree, nil, func(resolved any) any {
		if entries, _ := resolved.(map[string]any); entries[keys[0]] != nil {
			entries[keys[0]] = updateIfSet(entries[keys[0]], keys[1:], change)
		}
		return resolved
	})
}
