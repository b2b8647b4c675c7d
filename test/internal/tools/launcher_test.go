package tools

import (
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"
)

func TestServerDiesWithItsParent(t *testing.T) {
	bin, dir := t.TempDir(), t.TempDir()
	server := "#!/bin/sh\necho started\nexec sleep 120\n"
	if err := os.WriteFile(filepath.Join(bin, "server"), []byte(server), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := WriteLauncher(dir, filepath.Join(bin, "server")); err != nil {
		t.Fatal(err)
	}
	// The server holds the pipe open for as long as it lives.
	r, w, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	parent := exec.CommandContext(t.Context(), "sh", "-c", `"$0" & wait`, filepath.Join(dir, "server"))
	parent.Stdout = w
	if err := errors.Join(parent.Start(), w.Close(), r.SetReadDeadline(time.Now().Add(time.Minute))); err != nil {
		t.Fatal(err)
	}
	if _, err := r.Read(make([]byte, 1)); err != nil {
		t.Fatalf("the server did not start: %v", err)
	}
	if err := parent.Process.Kill(); err != nil {
		t.Fatal(err)
	}
	_ = parent.Wait() // it was killed
	if _, err := io.ReadAll(r); err != nil {
		t.Errorf("the server outlived its parent: %v", err)
	}
}
