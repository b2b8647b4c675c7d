package request

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/encode"
)

const (
	// LastApplied is the annotation in which a manifest that was saved from a cluster repeats a Secret's data.
	LastApplied = lastApplied
	// InputsCopy is the output in which the provider repeats an object's inputs. On a Secret it drops the secret marks
	// from all but the data.
	InputsCopy = "__inputs"
)

// hideLastApplied makes that annotation secret, if the object brings it along.
func (r *Request) hideLastApplied(object encode.Map) {
	metadata, _ := object["metadata"].(map[string]any)
	if annotations, _ := metadata["annotations"].(map[string]any); annotations[LastApplied] != nil {
		annotations[LastApplied] = pulumi.ToSecret(annotations[LastApplied])
		r.Options = append(r.Options, pulumi.AdditionalSecretOutputs([]string{InputsCopy}))
	}
}
