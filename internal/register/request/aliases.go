package request

import (
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

type aliasKey struct {
	model.GroupVersion
	kind, name string
}

// aliasOptions caches a []pulumi.ResourceOption for each aliasKey.
var aliasOptions sync.Map

// addAliases lets a resource move between the versions of its kind without being replaced.
func (r *Request) addAliases(gv model.GroupVersion, kind, name string) {
	key := aliasKey{gv, kind, name}
	opts, ok := aliasOptions.Load(key)
	if !ok {
		opts, _ = aliasOptions.LoadOrStore(key, newAliasOptions(key))
	}
	r.Options = append(r.Options, opts.([]pulumi.ResourceOption)...)
}

func newAliasOptions(key aliasKey) []pulumi.ResourceOption {
	var aliases []pulumi.Alias
	for _, other := range registry.Aliases(key.GroupVersion, key.kind) {
		// An Output, or the core SDK would start a goroutine to make one for every resource.
		aliases = append(aliases, pulumi.Alias{Type: pulumi.String(other.Token(key.name)).ToStringOutput()})
	}
	if aliases == nil {
		return nil
	}
	return []pulumi.ResourceOption{pulumi.Aliases(aliases)}
}
