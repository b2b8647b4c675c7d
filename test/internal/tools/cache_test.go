package tools

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
)

func useEmptyCache(t *testing.T) {
	t.Helper()
	t.Setenv("XDG_CACHE_HOME", t.TempDir()) // Linux
	t.Setenv("HOME", t.TempDir())           // macOS
}

func TestInstallsOncePerSetOfPins(t *testing.T) {
	useEmptyCache(t)
	var installs atomic.Int32
	install := func(_ context.Context, dir string) error {
		installs.Add(1)
		return os.Mkdir(dir, 0o755)
	}
	var wg sync.WaitGroup
	for _, pin := range []string{"1", "1", "1", "2", "2", "2"} {
		wg.Go(func() {
			if _, err := (tool{name: "sample", task: "installing", pins: []string{pin}, install: install}).ensure(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	wg.Wait()
	if got := installs.Load(); got != 2 {
		t.Errorf("installed %d times for two sets of pins", got)
	}
}

func TestFailedInstallStartsOver(t *testing.T) {
	useEmptyCache(t)
	interrupted := errors.New("interrupted")
	sample := tool{name: "sample", task: "installing", install: func(_ context.Context, dir string) error {
		return errors.Join(os.MkdirAll(filepath.Join(dir, "partial"), 0o755), interrupted)
	}}
	if _, err := sample.ensure(t.Context()); !errors.Is(err, interrupted) {
		t.Fatalf("got %v, want the installer's error", err)
	}
	sample.install = func(_ context.Context, dir string) error { return os.Mkdir(dir, 0o755) }
	dir, err := sample.ensure(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(filepath.Join(dir, "partial")); err == nil {
		t.Error("the failed installation's files are still there")
	}
}
