package stack

import (
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optdestroy"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optpreview"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optrefresh"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optup"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// A Stack is a Pulumi stack in a test's temporary folder. A failed operation fails the test, except for the Try methods.
type Stack struct {
	Auto auto.Stack // for whatever the methods below do not cover
	dir  string
}

// New creates a stack for program. The end of the test removes its state, but nothing that it deployed.
func New(t testing.TB, program pulumi.RunFunc, opts Options) *Stack {
	t.Helper()
	dir := t.TempDir()
	s, err := Open(t.Context(), dir, program, opts)
	check(t, err)
	return &Stack{Auto: s, dir: dir}
}

// SetProgram makes later operations run program. It returns s.
func (s *Stack) SetProgram(program pulumi.RunFunc) *Stack {
	s.Auto.Workspace().SetProgram(program)
	return s
}

// Up deploys the program.
func (s *Stack) Up(t testing.TB, opts ...optup.Option) Result {
	t.Helper()
	result, err := s.TryUp(t, opts...)
	check(t, err)
	return result
}

// TryUp deploys the program. Its error quotes all that the engine printed.
func (s *Stack) TryUp(t testing.TB, opts ...optup.Option) (Result, error) {
	r := record()
	up, err := s.Auto.Up(t.Context(), append(opts, optup.EventStreams(r.events), optup.Diff())...)
	result := r.result(up.StdOut + up.StdErr)
	result.Outputs = up.Outputs
	return result, err
}

// Preview plans a deployment of the program.
func (s *Stack) Preview(t testing.TB, opts ...optpreview.Option) Result {
	t.Helper()
	result, err := s.TryPreview(t, opts...)
	check(t, err)
	return result
}

// TryPreview plans a deployment of the program. Its error quotes all that the engine printed.
func (s *Stack) TryPreview(t testing.TB, opts ...optpreview.Option) (Result, error) {
	r := record()
	preview, err := s.Auto.Preview(t.Context(), append(opts, optpreview.EventStreams(r.events), optpreview.Diff())...)
	return r.result(preview.StdOut + preview.StdErr), err
}

// PreviewNoChange fails the test unless deploying the program would change nothing.
func (s *Stack) PreviewNoChange(t testing.TB) {
	t.Helper()
	s.Preview(t, optpreview.ExpectNoChanges())
}

// Refresh reads every resource back from the cluster into the state.
func (s *Stack) Refresh(t testing.TB, opts ...optrefresh.Option) Result {
	t.Helper()
	r := record()
	refresh, err := s.Auto.Refresh(t.Context(), append(opts, optrefresh.EventStreams(r.events), optrefresh.Diff())...)
	check(t, err)
	return r.result(refresh.StdOut + refresh.StdErr)
}

// Destroy deletes every resource.
func (s *Stack) Destroy(t testing.TB, opts ...optdestroy.Option) Result {
	t.Helper()
	r := record()
	destroy, err := s.Auto.Destroy(t.Context(), append(opts, optdestroy.EventStreams(r.events))...)
	check(t, err)
	return r.result(destroy.StdOut + destroy.StdErr)
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
