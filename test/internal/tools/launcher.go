package tools

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
)

const launcher = `#!/bin/sh
(while kill -0 $$; do kill -0 $PPID || kill -KILL $$; sleep 1; done) >/dev/null 2>&1 &
exec "$0.real" "$@"
`

// WriteLauncher writes a script in dir, under the name of the server at an absolute path, that runs the server and
// kills it if its parent dies. A test that panics or times out runs no cleanup, and would leave it running.
func WriteLauncher(dir, server string) error {
	if _, err := exec.LookPath(server); err != nil {
		return err
	}
	// A process forked while the script is open for writing would make it "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	script := filepath.Join(dir, filepath.Base(server))
	return errors.Join(os.Symlink(server, script+".real"), os.WriteFile(script, []byte(launcher), 0o755))
}
