package cli

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/featherkube/kubernetes/internal/cli/library"
	"github.com/featherkube/kubernetes/internal/cli/migrate"
)

func newMigrate(current library.Origin) *cobra.Command {
	var (
		chosen   library.Origin
		diffOnly bool
	)
	cmd := &cobra.Command{
		Use:   "migrate [dir]",
		Short: "Move a program from the official Kubernetes SDK to Featherkube",
		Long: `Migrate rewrites the imports of the official v3 and v4 Kubernetes SDKs in dir
(by default the current folder) and below, and updates each go.mod concerned.
Every other byte stays as it is. If a file does not parse, nothing is written.

It then lists, by file and line, the code that meets a known difference between
the two libraries, and the commands to run next. It needs no network.

go.mod will require the release that this command belongs to. A development
build points go.mod at the checkout that it was built from.`,
		Example: `  # See what would change
  featherkube migrate --diff

  # Migrate every module under ./infra
  featherkube migrate infra

  # Use a checkout of Featherkube instead of a release
  featherkube migrate --replace ../featherkube`,
		Args: cobra.MaximumNArgs(1),
		ValidArgsFunction: func(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
			return nil, cobra.ShellCompDirectiveFilterDirs
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := "."
			if len(args) > 0 {
				dir = args[0]
			}
			return runMigrate(cmd, dir, cmp.Or(chosen, current), diffOnly)
		},
	}
	flags := cmd.Flags()
	flags.BoolVar(&diffOnly, "diff", false, "print the changes as a unified diff and write nothing")
	flags.StringVar(&chosen.Version, "require", "", "the `version` of Featherkube for go.mod to require")
	flags.StringVar(&chosen.Checkout, "replace", "", "point go.mod at the checkout of Featherkube in `dir`")
	// These two fail only for a flag that does not exist.
	_ = cmd.MarkFlagDirname("replace")
	_ = cmd.RegisterFlagCompletionFunc("require", cobra.NoFileCompletions)
	return cmd
}

func runMigrate(cmd *cobra.Command, dir string, origin library.Origin, diffOnly bool) error {
	plan, err := migrate.NewPlan(dir, origin)
	if err != nil {
		return fmt.Errorf("nothing was written:\n%w", err)
	}
	if diffOnly {
		if _, err := cmd.OutOrStdout().Write(plan.Diff()); err != nil {
			return err
		}
		// Standard output holds the patch alone, so that it can be piped.
		_, err = io.WriteString(cmd.ErrOrStderr(), migrateReport(plan, false))
		return err
	}
	if err := plan.Apply(); err != nil {
		return err
	}
	_, err = io.WriteString(cmd.OutOrStdout(), migrateReport(plan, true))
	return err
}

func migrateReport(plan *migrate.Plan, applied bool) string {
	var b strings.Builder
	files := "files"
	if len(plan.Changes) == 1 {
		files = "file"
	}
	switch {
	case len(plan.Changes) == 0:
		b.WriteString("Nothing to rewrite.\n")
	case applied:
		fmt.Fprintf(&b, "Rewrote %d %s.\n", len(plan.Changes), files)
	default:
		fmt.Fprintf(&b, "Would rewrite %d %s.\n", len(plan.Changes), files)
	}
	if len(plan.Findings) > 0 {
		b.WriteString("\n")
	}
	for _, f := range plan.Findings {
		fmt.Fprintln(&b, f)
	}
	if applied && len(plan.Next) > 0 {
		fmt.Fprintf(&b, "\nNext, run:\n  %s\n  pulumi preview\n", strings.Join(plan.Next, "\n  "))
	}
	return b.String()
}
