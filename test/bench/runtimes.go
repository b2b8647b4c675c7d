package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/featherkube/kubernetes/test/internal/cluster"
)

// workloads run under mocks, at a usual size and at ten times that.
var workloads = []struct {
	name, title string
	size        int
}{
	{"resources", "resources", 1000},
	{"env", "env vars in one object", 1000},
	{"env-outputs", "env vars that are outputs", 1000},
	{"accessors", "chains of seven accessors", 1000},
}

func (b *bench) runTimes(ctx context.Context) error {
	mocked, live := b.only.MatchString("mocks"), b.only.MatchString("real")
	if !mocked && !live {
		return nil
	}
	programs, err := b.compileWorkloads(ctx)
	if err == nil && mocked {
		err = b.underMocks(ctx, programs)
	}
	if err == nil && live {
		err = b.onTheRealStack(ctx, programs)
	}
	return err
}

// compileWorkloads returns the workload's binary for our library, and for the official one.
func (b *bench) compileWorkloads(ctx context.Context) ([2]string, error) {
	log.Print("compiling the workloads")
	programs := [2]string{filepath.Join(b.dir, "workload-ours"), filepath.Join(b.dir, "workload-official")}
	file := filepath.Join("bench", "workload", "programs.go")
	source, readErr := os.ReadFile(file)
	swapped, overlay := filepath.Join(b.dir, "programs.go"), filepath.Join(b.dir, "overlay.json")
	replacements, jsonErr := json.Marshal(map[string]map[string]string{"Replace": {file: swapped}})
	if err := errors.Join(readErr, jsonErr,
		os.WriteFile(swapped, []byte(strings.ReplaceAll(string(source), ours, official)), 0o644),
		os.WriteFile(overlay, replacements, 0o644),
	); err != nil {
		return programs, err
	}
	_, oursErr := execute(ctx, ".", nil, "go", "build", "-o", programs[0], "./bench/workload")
	_, officialErr := execute(ctx, ".", nil, "go", "build", "-overlay", overlay, "-o", programs[1], "./bench/workload")
	return programs, errors.Join(oursErr, officialErr)
}

func (b *bench) underMocks(ctx context.Context, programs [2]string) error {
	often := *b
	often.runs *= 5 // these are short, and differ by less than one run does from the next
	mocked := func(program, name string, size int) func() (sample, error) {
		// The whole process, so that start-up counts.
		return func() (sample, error) { return execute(ctx, ".", nil, program, name, strconv.Itoa(size)) }
	}
	printHeader("under mocks", "official", "Featherkube", "faster by", "memory, official", "memory, Featherkube")
	for _, w := range workloads {
		for _, size := range []int{w.size, 10 * w.size} {
			s, err := often.medians(mocked(programs[0], w.name, size), mocked(programs[1], w.name, size))
			if err != nil {
				return err
			}
			printRow(fmt.Sprint(size, " ", w.title), duration(s[1]), duration(s[0]), ratio(s[1].seconds, s[0].seconds), memory(s[1]), memory(s[0]))
		}
	}
	floor, err := often.medians(mocked(programs[0], "floor", 10*workloads[0].size))
	if err == nil {
		fmt.Printf("\nThe core SDK alone sends %d such resources in %s and %s.\n", 10*workloads[0].size, duration(floor[0]), memory(floor[0]))
	}
	return err
}

// onTheRealStack measures new stacks, each in a namespace of its own.
func (b *bench) onTheRealStack(ctx context.Context, programs [2]string) (err error) {
	c, err := cluster.Start(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Stop()) }()

	deploy := func(program, command string, size int) func() (sample, error) {
		return func() (sample, error) {
			namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{GenerateName: "bench-"}}
			if err := c.Client.Create(ctx, namespace); err != nil {
				return sample{}, err
			}
			s, err := execute(ctx, ".", nil, program, "resources", strconv.Itoa(size),
				command, filepath.Join(b.dir, namespace.Name), c.Kubeconfig, namespace.Name)
			if err == nil { // the workload prints the time of the command alone
				s.seconds, err = strconv.ParseFloat(strings.TrimSpace(s.stdout), 64)
			}
			return s, err
		}
	}
	if _, err := deploy(programs[0], "up", 2)(); err != nil { // the first client waits for the API server to build its schemas
		return err
	}
	printHeader("on the real stack", "official", "Featherkube", "faster by")
	for _, size := range []int{100, 1000} {
		for _, command := range []string{"preview", "up"} {
			s, err := b.medians(deploy(programs[0], command, size), deploy(programs[1], command, size))
			if err != nil {
				return err
			}
			printRow(fmt.Sprintf("%s of %d resources", command, size), duration(s[1]), duration(s[0]), ratio(s[1].seconds, s[0].seconds))
		}
	}
	return nil
}
