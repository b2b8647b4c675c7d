// Package tools supplies the real programs that tests run: the Pulumi engine, the Kubernetes provider, kube-apiserver
// and etcd.
//
// Each is built or installed on first use, with progress on standard error, into a folder under
// os.UserCacheDir()/featherkube whose name holds a hash of its pins. Any number of processes may ask at once.
package tools

import (
	"bytes"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

// A tool is one cached installation.
type tool struct {
	name    string
	task    string   // what installing does, for progress lines
	pins    []string // everything that decides the result
	install func(ctx context.Context, dir string) error
}

// ensure returns the tool's folder, installing into it first if no earlier installation finished.
func (t tool) ensure(ctx context.Context) (string, error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", t.pins))
	dir := filepath.Join(cache, "featherkube", fmt.Sprintf("%s-%x", t.name, sum[:6]))
	if complete(dir) {
		return dir, nil
	}
	defer showProgress(t.task)()
	if err := t.installOnce(ctx, dir); err != nil {
		return "", fmt.Errorf("%s: %w", t.task, err)
	}
	return dir, nil
}

// installOnce installs in place, under a lock, because a conda environment cannot be moved afterwards.
func (t tool) installOnce(ctx context.Context, dir string) error {
	if err := os.MkdirAll(filepath.Dir(dir), 0o755); err != nil {
		return err
	}
	lock := flock.New(dir + ".lock")
	if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
		return err
	}
	defer lock.Close()
	if complete(dir) {
		return nil
	}
	if err := os.RemoveAll(dir); err != nil {
		return err
	}
	if err := t.install(ctx, dir); err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, completeMarker), nil, 0o644)
}

const completeMarker = ".complete"

func complete(dir string) bool {
	_, err := os.Stat(filepath.Join(dir, completeMarker))
	return err == nil
}

// showProgress reports on task until the returned function is called.
func showProgress(task string) (stop func()) {
	fmt.Fprintf(os.Stderr, "%s (first use only)\n", task)
	start, done := time.Now(), make(chan struct{})
	go func() {
		for tick := time.Tick(20 * time.Second); ; {
			select {
			case <-tick:
				fmt.Fprintf(os.Stderr, "  still %s: %s\n", task, time.Since(start).Round(time.Second))
			case <-done:
				return
			}
		}
	}()
	return func() { close(done) }
}

// output runs cmd and returns its trimmed standard output. An error quotes the command and its standard error.
func output(cmd *exec.Cmd) (string, error) {
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", cmd, err, &stderr)
	}
	return strings.TrimSpace(string(out)), nil
}
