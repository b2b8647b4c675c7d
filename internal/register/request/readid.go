package request

import (
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// A readID gives an unknown ID to the engine, which expects one in a preview. The core SDK would skip the request
// and leave the resource without a URN, which fails everything that depends on it.
type readID struct{ pulumi.IDInput }

// ToIDOutput waits for the ID. The core SDK calls it in the request's own goroutine.
func (id readID) ToIDOutput() pulumi.IDOutput {
	output := id.IDInput.ToIDOutput()
	if _, known, err := await(output); err == nil && !known {
		return pulumi.ID(plugin.UnknownStringValue).ToIDOutput()
	}
	return output
}
