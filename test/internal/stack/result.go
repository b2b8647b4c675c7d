package stack

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/events"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// A Result is what one operation did, or would do.
type Result struct {
	Steps       []apitype.StepEventMetadata // the finished ones, unchanged resources included
	Diagnostics []apitype.DiagnosticEvent   // warnings, errors and the program's log
	Outputs     auto.OutputMap              // the program's exports, after Up only
	Log         string                      // what the engine printed, if the operation succeeded
}

// Changes lists the steps that create, update, replace, import or delete something, sorted, each in the form
// "update kubernetes:apps/v1:Deployment web". It leaves out the stack itself and default providers.
func (r Result) Changes() []string {
	changing := []apitype.OpType{apitype.OpCreate, apitype.OpUpdate, apitype.OpReplace, apitype.OpImport, apitype.OpDelete}
	var changes []string
	for _, step := range r.Steps {
		urn := resource.URN(step.URN)
		if slices.Contains(changing, step.Op) && !implicit(urn) {
			changes = append(changes, fmt.Sprint(step.Op, " ", urn.Type(), " ", urn.Name()))
		}
	}
	slices.Sort(changes)
	return changes
}

// WantChanges fails the test unless [Result.Changes] is want, in any order.
func (r Result) WantChanges(t testing.TB, want ...string) {
	t.Helper()
	got, want := r.Changes(), slices.Sorted(slices.Values(want))
	if !slices.Equal(got, want) {
		t.Fatalf("got changes:\n\t%s\nwant:\n\t%s\n%s", strings.Join(got, "\n\t"), strings.Join(want, "\n\t"), r.Log)
	}
}

// implicit reports whether the engine makes the resource unasked.
func implicit(urn resource.URN) bool {
	isProvider := strings.HasPrefix(urn.Type().String(), "pulumi:providers:")
	return urn.Type() == resource.RootStackType || isProvider && strings.HasPrefix(urn.Name(), "default")
}

// A recorder collects the engine's events during one operation.
type recorder struct {
	events    chan events.EngineEvent
	stop      chan struct{}
	collected chan Result
}

func record() recorder {
	r := recorder{events: make(chan events.EngineEvent), stop: make(chan struct{}), collected: make(chan Result, 1)}
	go func() { r.collected <- r.collect() }()
	return r
}

func (r recorder) collect() (result Result) {
	for {
		select {
		case event, ok := <-r.events:
			switch {
			case !ok:
				return result
			case event.ResOutputsEvent != nil:
				result.Steps = append(result.Steps, event.ResOutputsEvent.Metadata)
			case event.DiagnosticEvent != nil:
				result.Diagnostics = append(result.Diagnostics, *event.DiagnosticEvent)
			}
		case <-r.stop: // an operation that fails before the engine starts never closes the channel
			return result
		}
	}
}

// result ends the recording. By the time that an operation returns, it has delivered all its events.
func (r recorder) result(log string) Result {
	close(r.stop)
	result := <-r.collected
	result.Log = log
	return result
}
