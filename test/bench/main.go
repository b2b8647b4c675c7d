// Command bench measures the bindings beside the official SDK, on the same source with only the import changed.
// It prints Markdown tables of medians. Run it from the test module's folder, on a machine that is otherwise idle.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"time"
)

// The import prefixes of the two libraries.
const (
	ours     = "github.com/featherkube/kubernetes"
	official = "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
)

// A bench is one run.
type bench struct {
	dir    string
	only   *regexp.Regexp
	runs   int
	budget time.Duration
}

func main() {
	log.SetFlags(log.Ltime)
	if err := run(context.Background()); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context) (err error) {
	var b bench
	only := flag.String("only", "", "measure only the programs whose names match this `pattern`")
	chart := flag.String("chart", "", "draw the build times in this SVG `file`")
	flag.IntVar(&b.runs, "runs", 5, "take the median of this many runs")
	flag.DurationVar(&b.budget, "budget", 5*time.Minute, "repeat a comparison no more once one side has taken this long")
	flag.Parse()
	if b.only, err = regexp.Compile(*only); err != nil {
		return err
	}
	if b.dir, err = os.MkdirTemp("", "featherkube-bench-"); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, os.RemoveAll(b.dir)) }()

	fmt.Printf("%s on %s/%s with %d cores\n", runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU())
	builds, err := b.builds(ctx)
	if err != nil {
		return err
	}
	printBuilds(builds)
	if *chart != "" && len(builds) > 1 {
		if err := os.WriteFile(*chart, drawChart(builds[1:]), 0o644); err != nil {
			return err
		}
	}
	return b.runTimes(ctx)
}
