// Package cli is the featherkube command: arguments, flags and messages. The work is done in other packages.
// Each subcommand has a file of its own and a line in newRoot.
package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/featherkube/kubernetes/internal/cli/library"
)

// Exit codes.
const (
	exitOK     = 0
	exitFailed = 1 // the command could not do its work
	exitUsage  = 2 // the command line is wrong
)

// errNoInput is for the commands that read manifests.
var errNoInput = errors.New(`name a file, a folder or "-"`)

// Run runs the command line args, which leave out the program's name, and returns the exit code.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	root := newRoot(library.Current())
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	// Cobra checks the command line before it calls this hook.
	started := false
	root.PersistentPreRunE = func(cmd *cobra.Command, _ []string) error {
		if err := cmd.ValidateRequiredFlags(); err != nil {
			return err
		}
		if err := cmd.ValidateFlagGroups(); err != nil {
			return err
		}
		started = true
		return nil
	}

	cmd, err := root.ExecuteC()
	switch {
	case err == nil:
		return exitOK
	case started:
		_, _ = fmt.Fprintf(stderr, "%s: %v\n", cmd.CommandPath(), err)
		return exitFailed
	default:
		_, _ = fmt.Fprintf(stderr, "%s: %v\nRun '%[1]s --help' for usage.\n", cmd.CommandPath(), err)
		return exitUsage
	}
}

func newRoot(origin library.Origin) *cobra.Command {
	root := &cobra.Command{
		Use:           "featherkube",
		Short:         "Tools for Featherkube, the typed Kubernetes bindings for Pulumi programs in Go",
		Version:       cmp.Or(origin.Version, "(development build)"),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	root.AddCommand(
		newConvert(origin),
		newCRD(),
		newMigrate(origin),
	)
	return root
}
