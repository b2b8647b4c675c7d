// Package option carries our own resource options among Pulumi's, whose interface no other package can implement.
package option

import (
	"encoding/json"
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// AnnotationPrefix starts the keys of the provider's annotations.
const AnnotationPrefix = "pulumi.com/"

// Settings are what our options can ask for.
type Settings struct {
	// Annotations are added to the object's own.
	Annotations map[string]string
	// WaitFor lists expressions. [Read] joins those of all options into one annotation.
	WaitFor    []string
	SkipChecks bool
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
	var waitFor []string
	for _, input := range resolved.DependsOnInputs {
		c, ok := input.(carrier)
		if !ok {
			continue
		}
		if sum.Annotations == nil {
			sum.Annotations = map[string]string{}
		}
		maps.Copy(sum.Annotations, c.settings.Annotations)
		waitFor = append(waitFor, c.settings.WaitFor...)
		sum.SkipChecks = sum.SkipChecks || c.settings.SkipChecks
		sum.Mistakes = append(sum.Mistakes, c.settings.Mistakes...)
	}
	if len(waitFor) > 0 {
		sum.Annotations[AnnotationPrefix+"waitFor"] = joinExpressions(waitFor)
	}
	return sum, resolved, nil
}

// joinExpressions returns one expression as it is, and several as a JSON array.
func joinExpressions(expressions []string) string {
	if len(expressions) == 1 {
		return expressions[0]
	}
	list, _ := json.Marshal(expressions) // strings always encode
	return string(list)
}
