package kubetest

import (
	"errors"
	"fmt"
	"runtime"
	"runtime/debug"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// T is the part of [testing.TB] that this package uses.
type T interface {
	Helper()
	Errorf(format string, args ...any)
	Fatalf(format string, args ...any)
}

// Up runs a program as pulumi up would. If the program fails, so does the test.
func Up(t T, program pulumi.RunFunc, opts ...Option) *Stack {
	t.Helper()
	stack, err := TryUp(program, opts...)
	check(t, err)
	return stack
}

// Preview runs a program as pulumi preview would before the first deployment: what only a deployed object has is
// unknown. If the program fails, so does the test.
func Preview(t T, program pulumi.RunFunc, opts ...Option) *Stack {
	t.Helper()
	stack, err := TryPreview(program, opts...)
	check(t, err)
	return stack
}

// TryUp is like [Up], but returns the program's error, with what had been registered by then.
func TryUp(program pulumi.RunFunc, opts ...Option) (*Stack, error) { return run(program, false, opts) }

// TryPreview is like [Preview], but returns the program's error, with what had been registered by then.
func TryPreview(program pulumi.RunFunc, opts ...Option) (*Stack, error) {
	return run(program, true, opts)
}

func check(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func run(program pulumi.RunFunc, preview bool, opts []Option) (*Stack, error) {
	s, err := newSettings(opts)
	if err != nil {
		return new(Stack), fmt.Errorf("kubetest: %w", err)
	}
	e := newEngine(s, preview)
	var exports map[string]pulumi.Input
	var programErr error
	err = pulumi.RunErr(func(ctx *pulumi.Context) error {
		if programErr = e.start(ctx); programErr == nil {
			programErr = guard(func() error { return program(ctx) })
		}
		exports = ctx.GetCurrentExportMap()
		return nil // the core SDK would drop the program's error in favour of a later one
	}, e.configure)

	stack := e.stack()
	if err = errors.Join(programErr, err); err == nil {
		err = stack.addExports(exports)
	}
	if err == nil && !preview {
		err = s.unused()
	}
	return stack, err
}

// guard turns a panic into an error. That is how config.Require reports a missing value, and it would end every test.
func guard(call func() error) (err error) {
	defer func() {
		cause := recover()
		_, isFault := cause.(runtime.Error)
		if reported, ok := cause.(error); ok && !isFault {
			err = fmt.Errorf("the program panicked: %w", reported)
		} else if cause != nil {
			err = fmt.Errorf("the program panicked: %v\n%s", cause, debug.Stack())
		}
	}()
	return call()
}

// configure replaces all that the core SDK has taken from the environment.
func (e *engine) configure(info *pulumi.RunInfo) {
	config, secrets := e.fullConfig()
	*info = pulumi.RunInfo{
		Project: e.project, Stack: e.stackName, RootDirectory: e.root,
		Config: config, ConfigSecretKeys: secrets,
		DryRun: e.preview, Mocks: e,
	}
}

// start prepares the context that the program is about to get.
func (e *engine) start(ctx *pulumi.Context) error {
	e.ctx = ctx
	ctx.Log = logger{Log: ctx.Log, engine: e}
	return e.seed(e.existing, e.defaultNamespace(nil))
}

// seed puts objects into the cluster. It has the mocks read each, since they answer KExists themselves, from the
// resources that they have seen.
func (e *engine) seed(objects []object, namespace string) error {
	var ids []any
	for _, o := range e.cluster.seed(objects, namespace) {
		r, token := new(anyResource), groupVersionOf(o).Token(text(o, "kind"))
		if err := e.ctx.ReadResource(token, seedPrefix+idOf(o), pulumi.ID(idOf(o)), nil, r, pulumi.Parent(parent(""))); err != nil {
			return err
		}
		ids = append(ids, r.ID())
	}
	_, err := resolve(ids)
	return err
}

// A logger keeps the program's warnings.
type logger struct {
	pulumi.Log
	engine *engine
}

func (l logger) Warn(message string, _ *pulumi.LogArgs) error {
	l.engine.mu.Lock()
	defer l.engine.mu.Unlock()
	l.engine.warnings = append(l.engine.warnings, message)
	return nil
}
