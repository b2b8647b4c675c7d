// The driver runs converted functions, which the test adds to it as the package converted.
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"sync"

	"github.com/pulumi/pulumi/sdk/v3/go/auto/optpreview"
	"github.com/pulumi/pulumi/sdk/v3/go/auto/optup"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/test/convert/testdata/driver/converted"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

// A job is read from standard input. With a kubeconfig its one function is deployed; otherwise all run under mocks.
type job struct {
	Funcs      []string
	Config     map[string]string
	Dir        string
	Kubeconfig string
	SkipAwait  bool
}

func main() {
	var j job
	check(json.NewDecoder(os.Stdin).Decode(&j))
	if j.Kubeconfig != "" {
		check(json.NewEncoder(os.Stdout).Encode(j.deploy()))
		return
	}
	recorded := map[string]*recorder{}
	for _, name := range j.Funcs {
		r := new(recorder)
		err := pulumi.RunErr(func(ctx *pulumi.Context) error { return converted.All[name](ctx) },
			pulumi.WithMocks(stack.Project, stack.Name, r), func(info *pulumi.RunInfo) { info.Config = j.Config })
		if recorded[name] = r; err != nil {
			r.Error = err.Error()
		}
	}
	check(json.NewEncoder(os.Stdout).Encode(recorded))
}

// deploy returns the number of steps of each type, and fails if a preview then shows a change.
func (j job) deploy() map[string]int {
	var opts []pulumi.ResourceOption
	if j.SkipAwait {
		opts = append(opts, kubernetes.SkipAwait())
	}
	ctx := context.Background()
	s, err := stack.Open(ctx, j.Dir, func(ctx *pulumi.Context) error { return converted.All[j.Funcs[0]](ctx, opts...) },
		stack.Options{Kubeconfig: j.Kubeconfig, Config: j.Config})
	check(err)
	up, err := s.Up(ctx, optup.Diff(), optup.ProgressStreams(os.Stderr))
	check(err)
	_, err = s.Preview(ctx, optpreview.ExpectNoChanges(), optpreview.Diff())
	check(err)
	return *up.Summary.ResourceChanges
}

type recorder struct {
	mu      sync.Mutex
	Objects []map[string]any
	Error   string
}

func (r *recorder) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.Objects = append(r.Objects, args.Inputs.MapRepl(nil, reveal))
	return args.Name, nil, nil
}

func (*recorder) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) { return nil, nil }

func reveal(v resource.PropertyValue) (any, bool) {
	if !v.IsSecret() {
		return nil, false
	}
	return v.SecretValue().Element.MapRepl(nil, reveal), true
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
