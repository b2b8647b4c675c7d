package parity

import (
	"fmt"
	"reflect"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi/internals"
	"google.golang.org/protobuf/types/known/structpb"
)

// A call is one use of a constructor or a Get function, which can be made in either library.
type call struct {
	function pair
	args     map[string]any // for a constructor
	id       pulumi.ID      // for a Get function
	live     map[string]any // what the outputs have besides the inputs
	preview  bool
}

// An outcome is what one library did with a call.
type outcome struct {
	requests
	err     error                                        // the function's own
	outputs map[string]internals.UnsafeAwaitOutputResult // by the resource's Go field name
}

// run makes the call in a program of its own.
func (c call) run(t *testing.T, lib library) (o outcome) {
	t.Helper()
	live, err := structpb.NewStruct(c.live)
	if err != nil {
		t.Fatal(err)
	}
	m := &monitor{live: live}
	address, stop := m.serve(t)
	defer stop()
	configure := func(info *pulumi.RunInfo) {
		info.Project, info.Stack, info.DryRun = "project", "stack", c.preview
		info.MonitorAddr, info.EngineAddr = address, address
		info.Config = map[string]string{"featherkube:skipChecks": "true"} // samples are typed, but not valid
	}
	program := func(ctx *pulumi.Context) error {
		args, err := c.arguments(ctx, lib)
		if err != nil {
			return err
		}
		results := reflect.ValueOf(c.function[lib]).Call(args)
		if o.err, _ = results[1].Interface().(error); o.err == nil {
			o.outputs, err = awaitOutputs(ctx, results[0].Elem())
		}
		return err
	}
	if err := pulumi.RunErr(program, configure); err != nil {
		t.Fatalf("%v: %v", lib, err)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	o.requests = m.requests
	return o
}

// mustRun is like run, but fails the test if the function returns an error.
func (c call) mustRun(t *testing.T, lib library) outcome {
	t.Helper()
	o := c.run(t, lib)
	if o.err != nil {
		t.Fatalf("%v: %v", lib, o.err)
	}
	return o
}

func (c call) arguments(ctx *pulumi.Context, lib library) ([]reflect.Value, error) {
	args := []reflect.Value{reflect.ValueOf(ctx), reflect.ValueOf("subject")}
	if c.id != "" {
		return append(args, reflect.ValueOf(c.id), reflect.Zero(reflect.TypeOf(c.function[lib]).In(3))), nil
	}
	b := builder{ctx: ctx, library: lib}
	args = append(args, b.args(c.function, c.args))
	return args, b.err
}

func awaitOutputs(ctx *pulumi.Context, res reflect.Value) (map[string]internals.UnsafeAwaitOutputResult, error) {
	outputs := map[string]internals.UnsafeAwaitOutputResult{}
	for field, value := range res.Fields() {
		if wireKey(field) == "" {
			continue
		}
		result, err := internals.UnsafeAwaitOutput(ctx.Context(), value.Interface().(pulumi.Output))
		if err != nil {
			return nil, fmt.Errorf("output %s: %w", field.Name, err)
		}
		outputs[field.Name] = result
	}
	return outputs, nil
}
