package kubernetes

import (
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// A CheckError holds all the mistakes found in one resource. Constructors return a *CheckError, and [pulumi.RunErr]
// wraps one for a mistake in an Output; find either with [errors.As].
//
// Its fields are File and Line, which locate the call of the constructor; Kind and Name, the resource's kind and its
// name in Pulumi; and Mistakes, a slice of [Mistake] in the order of their paths.
type CheckError = mistake.Error

// A Mistake is one fault in an object. Its Path leads to the field, as in spec.ports[0].name, and its Message gives
// the cause. Neither holds a secret value.
type Mistake = mistake.Mistake

// SkipChecks sends a resource without checking it, for a cluster that takes what the checks refuse. The stack setting
// featherkube:skipChecks does the same for every resource.
//
// An integer that does not fit its field is still an error, since the provider would send another number.
func SkipChecks() pulumi.ResourceOption {
	return request.Settings{SkipChecks: true}.Option()
}
