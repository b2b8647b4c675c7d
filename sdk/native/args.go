package native

import (
	"fmt"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/goobject"
)

// Args returns what is set in value as an A: the Args of the same type in the bindings, an Array for a slice, or a Map
// for a map. It gives what one would have written by hand, with Args, Arrays and Maps at every level, so any field can
// be replaced by an output, or asserted and appended to. A field that is not set is nil.
//
// It fails if a field that is set has no place in A, rather than lose it. Only an object's status is dropped.
func Args[A pulumi.Input](value any) (A, error) {
	var args, none A
	if err := goobject.ToArgs(value, &args); err != nil {
		return none, fmt.Errorf("converting %T to %T: %w", value, args, err)
	}
	return args, nil
}
