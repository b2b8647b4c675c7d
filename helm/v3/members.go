package helm

import (
	"cmp"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	internal "github.com/featherkube/kubernetes/internal/component/family"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/internal/registry"
)

func (r *Release) withFamily(ctx *pulumi.Context) *Release {
	r.family = internal.OfRelease(ctx, func() pulumi.Output {
		return pulumi.All(r.ResourceNames, r.Status.Namespace().Elem()).ApplyT(func(both []any) []internal.Member {
			return releaseMembers(both[0].(map[string][]string), both[1].(string))
		})
	})
	return r
}

// releaseMembers reads the provider's list of objects, whose keys are as in "Deployment.apps/apps/v1".
func releaseMembers(names map[string][]string, namespace string) []internal.Member {
	var members []internal.Member
	for key, ofKind := range names {
		groupKind, apiVersion, _ := strings.Cut(key, "/")
		kind, _, _ := strings.Cut(groupKind, ".")
		t := request.Type{GroupVersion: model.ParseAPIVersion(apiVersion), Kind: kind}
		for _, name := range ofKind {
			if !strings.Contains(name, "/") && !isClusterScoped(t) {
				name = cmp.Or(namespace, "default") + "/" + name
			}
			members = append(members, internal.Member{Type: t, Name: name})
		}
	}
	return members
}

// isClusterScoped may say no for an unknown kind: the provider ignores a namespace that does not apply.
func isClusterScoped(t request.Type) bool {
	kind := registry.Kind(t.GroupVersion, t.Kind)
	return kind != nil && kind.ClusterScoped
}
