package cli

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/mod/module"

	"github.com/featherkube/kubernetes/internal/gen/crd"
	"github.com/featherkube/kubernetes/internal/gen/tree"
	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
)

func newCRD() *cobra.Command {
	var (
		opts  crd.Options
		check bool
	)
	cmd := &cobra.Command{
		Use:   "crd -o DIR FILE|FOLDER|-...",
		Short: "Generate typed packages from CustomResourceDefinitions",
		Long: `Crd writes a Go package for each group and version of the CRDs in its input, at
DIR/<group>/<version>. DIR belongs in your own module.

The input is YAML or JSON: files, folders, or "-" for standard input. Objects of
other kinds are passed over. Give all the CRDs for one DIR in one run: generated
files that the run does not produce are removed. No other file is touched, and
if anything fails, DIR stays as it was.`,
		Example: `  # From an operator's install manifest
  featherkube crd -o crds cert-manager.yaml

  # Two kinds from a cluster
  kubectl get crd -o yaml | featherkube crd -o crds --kind Gateway,HTTPRoute -

  # In CI: fail if crds is out of date
  featherkube crd -o crds --check cert-manager.yaml`,
		Args: func(_ *cobra.Command, args []string) error { return checkCRDArgs(args, opts) },
		RunE: func(cmd *cobra.Command, args []string) error { return runCRD(cmd, args, opts, check) },
	}
	flags := cmd.Flags()
	flags.StringVarP(&opts.Dir, "output", "o", "", "the `dir` to write the packages into (required)")
	flags.StringSliceVar(&opts.Groups, "group", nil, "generate only these API `groups`")
	flags.StringSliceVar(&opts.Kinds, "kind", nil, "generate only these `kinds`")
	flags.StringSliceVar(&opts.Versions, "version", nil, "generate only these `versions` (default: all that are served)")
	flags.StringVar(&opts.Root, "import-path", "", "the import `path` of DIR (default: from go.mod)")
	flags.BoolVar(&check, "check", false, "write nothing, and fail if DIR is out of date")
	_ = cmd.MarkFlagDirname("output") // fails only for a flag that does not exist
	return cmd
}

func checkCRDArgs(args []string, opts crd.Options) error {
	switch {
	case len(args) == 0:
		return errNoInput
	case opts.Dir == "":
		return errors.New("name the output folder with -o")
	case opts.Root != "":
		return module.CheckImportPath(opts.Root)
	}
	return nil
}

func runCRD(cmd *cobra.Command, args []string, opts crd.Options, check bool) error {
	objects, err := manifest.Read(args, cmd.InOrStdin())
	if err != nil {
		return err
	}
	packages, plan, err := crd.Plan(objects, opts)
	if err != nil {
		return err
	}
	if check {
		if err := plan.Stale(); err != nil {
			return fmt.Errorf("run it again without --check:\n%w", err)
		}
		return nil
	}
	if err := plan.Apply(); err != nil {
		return err
	}
	_, err = io.WriteString(cmd.OutOrStdout(), crdReport(packages, plan))
	return err
}

func crdReport(packages []*model.Package, plan *tree.Plan) string {
	var b strings.Builder
	for _, pkg := range packages {
		kinds := make([]string, len(pkg.Kinds))
		for i, kind := range pkg.Kinds {
			kinds[i] = kind.GoName
		}
		slices.Sort(kinds)
		fmt.Fprintf(&b, "%s: %s\n", pkg.ImportPath, strings.Join(kinds, ", "))
	}
	fmt.Fprintf(&b, "Files written: %d. Removed: %d.\n", len(plan.Write), len(plan.Remove))
	return b.String()
}
