// Package remote declares the components that the provider builds: it registers their children, not the program.
package remote

import (
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// Prepare copies args, and returns them with the options to register the component with. required has the keys of the
// fields that must be set.
func Prepare(args any, encoding encode.Options, opts []pulumi.ResourceOption, required ...string) (encode.Map, []pulumi.ResourceOption, error) {
	settings, _, err := request.ReadOptions(opts)
	if err != nil {
		return nil, nil, err
	}
	props, mistakes := encode.Object(args, encoding)
	mistakes = append(mistakes, Missing(props, required...)...)
	if err := encoding.Site.Err(append(mistakes, settings.Mistakes...)...); err != nil {
		return nil, nil, err
	}
	// Ours go first, so that the user's have the last word.
	ours := []pulumi.ResourceOption{request.PluginVersion, pulumi.Transforms([]pulumi.ResourceTransform{transformChild(settings.Annotations)})}
	return props, append(ours, opts...), nil
}

// Missing returns a mistake for each of the keys that props lacks.
func Missing(props encode.Map, keys ...string) []mistake.Mistake {
	var mistakes []mistake.Mistake
	for _, key := range keys {
		if props[key] == nil {
			mistakes = append(mistakes, mistake.Mistake{Path: key, Message: "missing required property " + strings.ToUpper(key[:1]) + key[1:]})
		}
	}
	return mistakes
}
