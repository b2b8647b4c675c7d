// Package option carries our own resource options among Pulumi's, whose interface no other package can implement.
package option

import (
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/mistake"
)

// Settings are what our options can ask for.
type Settings struct {
	// Annotations are added to the object's own.
	Annotations map[string]string
	SkipChecks  bool
	// Mistakes are faults in the options' own arguments. The constructor reports them.
	Mistakes []mistake.Mistake
}

// A carrier is an empty list of dependencies. So it survives pulumi.Composite, and changes nothing on the wire.
type carrier struct {
	pulumi.ResourceArray
	settings Settings
}

// New returns an option that carries settings.
func New(settings Settings) pulumi.ResourceOption {
	return pulumi.DependsOnInputs(carrier{settings: settings})
}

// Read returns the sum of our settings in opts, and Pulumi's own options.
func Read(opts []pulumi.ResourceOption) (Settings, *pulumi.ResourceOptions, error) {
	var sum Settings
	resolved, err := pulumi.NewResourceOptions(opts...)
	if err != nil {
		return sum, nil, err
	}
	for _, input := range resolved.DependsOnInputs {
		c, ok := input.(carrier)
		if !ok {
			continue
		}
		if sum.Annotations == nil {
			sum.Annotations = map[string]string{}
		}
		maps.Copy(sum.Annotations, c.settings.Annotations)
		sum.SkipChecks = sum.SkipChecks || c.settings.SkipChecks
		sum.Mistakes = append(sum.Mistakes, c.settings.Mistakes...)
	}
	return sum, resolved, nil
}
