package main

import (
	"bytes"
	"context"
	"fmt"
	"log"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"time"
)

// A sample is one measurement of a command.
type sample struct {
	seconds float64
	// megabytes is the peak resident memory of the largest process.
	megabytes float64
	stdout    string
}

func execute(ctx context.Context, dir string, env []string, name string, args ...string) (sample, error) {
	cmd := exec.CommandContext(ctx, name, args...)
	var stdout, stderr bytes.Buffer
	cmd.Dir, cmd.Env, cmd.Stdout, cmd.Stderr = dir, append(os.Environ(), env...), &stdout, &stderr
	start := time.Now()
	if err := cmd.Run(); err != nil {
		return sample{}, fmt.Errorf("%s %s: %w\n%s", name, strings.Join(args, " "), err, &stderr)
	}
	s := sample{seconds: time.Since(start).Seconds(), stdout: stdout.String()}
	s.megabytes = float64(cmd.ProcessState.SysUsage().(*syscall.Rusage).Maxrss) / 1e6
	if runtime.GOOS == "linux" { // which counts in KiB, where macOS counts bytes
		s.megabytes *= 1024
	}
	return s, nil
}

// medians takes turns among the measurements, so that a change in the machine's speed touches all alike. For the same
// reason, all stop once one has used up the budget.
func (b *bench) medians(measurements ...func() (sample, error)) ([]sample, error) {
	seconds, megabytes := make([][]float64, len(measurements)), make([][]float64, len(measurements))
	spent := make([]time.Duration, len(measurements))
	for run := 0; run < b.runs && slices.Max(spent) <= b.budget; run++ {
		for i, measure := range measurements {
			start := time.Now()
			s, err := measure()
			if err != nil {
				return nil, err
			}
			spent[i] += time.Since(start)
			seconds[i], megabytes[i] = append(seconds[i], s.seconds), append(megabytes[i], s.megabytes)
		}
	}
	log.Printf("seconds: %.3g", seconds)
	results := make([]sample, len(measurements))
	for i := range results {
		results[i] = sample{seconds: median(seconds[i]), megabytes: median(megabytes[i])}
	}
	return results, nil
}

func median(values []float64) float64 {
	slices.Sort(values)
	return (values[len(values)/2] + values[(len(values)-1)/2]) / 2
}
