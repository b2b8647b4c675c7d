package request

import (
	"sync"
	"sync/atomic"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// An adoption tells when the core SDK has recorded a resource as its parent's child. It does so in the request's own
// goroutine, and until then DependsOn the parent would miss the child.
//
// That goroutine reads the import ID, records the child, and asks for the parent's URN, with no wait in between. So an
// adoption poses as an empty import ID and as the parent.
type adoption struct {
	pulumi.Resource
	started atomic.Bool
	done    func()
}

// adopt returns the options that make a resource the child of parent. wg is done once the core SDK knows that.
func adopt(parent pulumi.Resource, wg *sync.WaitGroup) pulumi.ResourceOption {
	wg.Add(1)
	a := &adoption{Resource: parent, done: sync.OnceFunc(wg.Done)}
	return pulumi.Composite(pulumi.Parent(a), pulumi.Import(noImport{adoption: a}))
}

func (a *adoption) URN() pulumi.URNOutput {
	if a.started.Load() {
		a.done()
	}
	return a.Resource.URN()
}

type noImport struct {
	pulumi.ID
	adoption *adoption
}

func (n noImport) ToIDOutput() pulumi.IDOutput {
	n.adoption.started.Store(true)
	return n.ID.ToIDOutput()
}
