package request

import (
	"encoding/json"
	"maps"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// AnnotationPrefix starts the keys of the provider's annotations.
const AnnotationPrefix = "pulumi.com/"

// Settings are what our own resource options can ask for.
type Settings struct {
	// Annotations are added to the object's own.
	Annotations map[string]string
	// WaitFor lists expressions. [ReadOptions] joins those of all options into one annotation.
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

// Option returns an option that carries the settings among Pulumi's own, whose interface no other package can implement.
func (s Settings) Option() pulumi.ResourceOption {
	return pulumi.DependsOnInputs(carrier{settings: s})
}

// ReadOptions returns the sum of our settings in opts, and Pulumi's own options.
func ReadOptions(opts []pulumi.ResourceOption) (Settings, *pulumi.ResourceOptions, error) {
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
