package request

import (
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// refuseSecretMetadata returns a Secret's metadata, made to fail if a label or an annotation turns out to be secret.
// The provider takes every mark off a Secret's inputs but those on its data, and the engine then prints those inputs
// and stores them. Nothing that is sent can prevent that, so the value must not be sent.
func refuseSecretMetadata(site mistake.Site, metadata any) any {
	guarded, _ := guardMetadata(site, metadata, nil, false) // only an Output can be secret
	return guarded
}

// guardMetadata takes the node that keys lead to from the metadata.
func guardMetadata(site mistake.Site, node any, keys []string, secret bool) (any, error) {
	if o, ok := node.(pulumi.Output); ok {
		return o.ApplyT(func(v any) (any, error) { return guardMetadata(site, v, keys, secret || pulumi.IsSecret(o)) }), nil
	}
	if len(keys) == 2 && secret && node != nil {
		return nil, site.Err(mistake.Mistake{
			Path: "metadata." + keys[0],
			Message: "holds a secret, which the provider would print and store in clear because the object is a Secret; " +
				"move it into the data, or pass it through pulumi.Unsecret",
		})
	}
	entries, _ := node.(map[string]any)
	for key, entry := range entries {
		if len(keys) == 0 && key != "annotations" && key != "labels" || strings.HasPrefix(key, AnnotationPrefix) {
			continue
		}
		var err error
		if entries[key], err = guardMetadata(site, entry, append(slices.Clip(keys), key), secret); err != nil {
			return nil, err
		}
	}
	return node, nil
}
