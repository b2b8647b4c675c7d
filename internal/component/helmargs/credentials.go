// Package helmargs adapts the encoded arguments of a Release or a Chart to what the provider can take.
package helmargs

import (
	"net/url"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
)

// HideCredentials makes the repository's password secret, and any URL that holds one.
func HideCredentials(props encode.Map) {
	props["chart"] = encode.Update(props["chart"], nil, hideLogin)
	if props["repositoryOpts"] == nil {
		return
	}
	props["repositoryOpts"] = encode.Update(props["repositoryOpts"], nil, func(opts any) any {
		if fields, ok := opts.(map[string]any); ok {
			fields["password"] = encode.Update(fields["password"], nil, hide)
			fields["repo"] = encode.Update(fields["repo"], nil, hideLogin)
		}
		return opts
	})
}

func hide(value any) any {
	if value == nil || value == "" {
		return value
	}
	return pulumi.ToSecret(value)
}

func hideLogin(value any) any {
	text, _ := value.(string)
	if u, err := url.Parse(text); err == nil && u.User != nil {
		return hide(value)
	}
	return value
}
