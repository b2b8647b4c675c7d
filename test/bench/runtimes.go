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

// runWorkload returns a sample for each time that the workload prints.
func runWorkload(ctx context.Context, program string, args ...string) ([]sample, error) {
	process, err := execute(ctx, ".", nil, program, args...)
	if err != nil {
		return nil, err
	}
	var samples []sample
	for field := range strings.FieldsSeq(process.stdout) {
		seconds, err := strconv.ParseFloat(field, 64)
		if err != nil {
			return nil, err
		}
		samples = append(samples, sample{seconds: seconds, megabytes: process.megabytes})
	}
	return samples, nil
}

func (b *bench) underMocks(ctx context.Context, programs [2]string) error {
	mocked := func(program, name string, size int) func() (sample, error) {
		// The whole process, so that start-up counts.
		return func() (sample, error) { return execute(ctx, ".", nil, program, name, strconv.Itoa(size)) }
	}
	printHeader("under mocks", "official", "Featherkube", "faster by", "memory, official", "memory, Featherkube")
	for _, w := range workloads {
		for _, size := range []int{w.size, 10 * w.size} {
			s, err := b.medians(mocked(programs[0], w.name, size), mocked(programs[1], w.name, size))
			if err != nil {
				return err
			}
			printRow(fmt.Sprint(size, " ", w.title), duration(s[1]), duration(s[0]), ratio(s[1].seconds, s[0].seconds), memory(s[1]), memory(s[0]))
		}
	}
	floor, err := b.medians(mocked(programs[0], "floor", 10*workloads[0].size))
	if err == nil {
		fmt.Printf("\nThe core SDK alone sends %d such resources in %s and %s.\n", 10*workloads[0].size, duration(floor[0]), memory(floor[0]))
	}
	return err
}

// onTheRealStack measures once: nearly all of the time is the engine's, the provider's and the API server's.
func (b *bench) onTheRealStack(ctx context.Context, programs [2]string) (err error) {
	c, err := cluster.Start(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, c.Stop()) }()

	printHeader("on the real stack", "official", "Featherkube", "faster by")
	const warmUp = 2 // the first client waits for the API server to build its schemas
	for _, size := range []int{warmUp, 100, 1000} {
		var samples [2][]sample
		for i, program := range programs {
			namespace := fmt.Sprintf("bench-%d-%d", size, i)
			if err := c.Client.Create(ctx, &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: namespace}}); err != nil {
				return err
			}
			samples[i], err = runWorkload(ctx, program, "resources", strconv.Itoa(size), filepath.Join(b.dir, namespace), c.Kubeconfig, namespace)
			if err != nil {
				return err
			}
		}
		if size == warmUp {
			continue
		}
		for step, command := range []string{"preview", "up"} {
			ours, official := samples[0][step], samples[1][step]
			printRow(fmt.Sprintf("%s of %d resources", command, size), duration(official), duration(ours), ratio(official.seconds, ours.seconds))
		}
	}
	return nil
}
