package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"maps"
	"os/exec"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/mod/module"

	"github.com/featherkube/kubernetes/internal/cli/convert"
	"github.com/featherkube/kubernetes/internal/cli/library"
	"github.com/featherkube/kubernetes/internal/gen/crd"
	"github.com/featherkube/kubernetes/internal/manifest"
)

// A conversion is one run of convert.
type conversion struct {
	convert.Options
	origin     library.Origin
	dir        string
	crdFiles   []string
	crdPackage string
}

func newConvert(origin library.Origin) *cobra.Command {
	c := &conversion{origin: origin}
	cmd := &cobra.Command{
		Use:   "convert FILE|FOLDER|-...",
		Short: "Turn Kubernetes YAML into a Go program",
		Long: `Convert prints a main.go that declares the objects in its input, which is YAML or
JSON: files, folders, or "-" for standard input.

Built-in kinds get typed Args. Custom resources do too if you name their CRDs and
the packages that "featherkube crd" made of them. An object depends on its
Namespace and its CRD where the input has those. Status and the metadata that a
cluster sets are left out. An unknown field or a wrong type is an error.

The values of Secrets stay out of the source: the program reads them from the
stack's configuration, and standard error lists the keys to set.`,
		Example: `  # Print a program
  featherkube convert deploy.yaml

  # Make a project that adopts what is running
  kubectl get deploy,svc -n shop -o yaml | featherkube convert --import -o shop -

  # Write a function for an existing program, with typed custom resources
  featherkube convert --package certs -o certs \
    --crd cert-manager.yaml --crd-package example.com/infra/crds issuers/`,
		Args: c.checkArgs,
		RunE: c.run,
	}
	flags := cmd.Flags()
	flags.StringVarP(&c.dir, "output", "o", "", "write a Pulumi project, or with --package one file, into `dir`")
	flags.StringVar(&c.Package, "package", "", "write a function in the package of this `name`, not a program")
	flags.StringVar(&c.Func, "func", "Deploy", "the `name` of that function")
	flags.StringArrayVar(&c.crdFiles, "crd", nil, "a `file` or folder of CRDs, as given to \"featherkube crd\"; may be repeated")
	flags.StringVar(&c.crdPackage, "crd-package", "", "the import `path` of the folder that \"featherkube crd\" wrote")
	flags.BoolVar(&c.Import, "import", false, "adopt the objects that are in the cluster, and create none")
	flags.BoolVar(&c.InlineSecrets, "inline-secrets", false, "write the values of Secrets into the source")
	cmd.MarkFlagsRequiredTogether("crd", "crd-package")
	_ = cmd.MarkFlagDirname("output") // fails only for a flag that does not exist
	return cmd
}

func (c *conversion) checkArgs(cmd *cobra.Command, args []string) error {
	switch {
	case len(args) == 0:
		return errNoInput
	case slices.Contains(args, "-") && slices.Contains(c.crdFiles, "-"):
		return errors.New("standard input can hold the objects or the CRDs, not both")
	case cmd.Flags().Changed("func") && c.Package == "":
		return errors.New("--func needs --package")
	case cmd.Flags().Changed("crd-package"):
		return errors.Join(module.CheckImportPath(c.crdPackage), c.Check())
	}
	return c.Check()
}

func (c *conversion) run(cmd *cobra.Command, args []string) error {
	objects, err := manifest.Read(args, cmd.InOrStdin())
	if err != nil {
		return err
	}
	if err := c.readCRDs(cmd.InOrStdin()); err != nil {
		return err
	}
	result, err := convert.Convert(objects, c.Options)
	if err != nil {
		return err
	}
	report := convertReport(result)
	if c.dir == "" {
		_, err = cmd.OutOrStdout().Write(result.Source)
	} else {
		var written string
		written, err = c.write(cmd, result.Source)
		report = written + report
	}
	if err != nil {
		return err
	}
	_, err = io.WriteString(cmd.ErrOrStderr(), report)
	return err
}

func (c *conversion) readCRDs(stdin io.Reader) error {
	if len(c.crdFiles) == 0 {
		return nil
	}
	objects, err := manifest.Read(c.crdFiles, stdin)
	if err != nil {
		return err
	}
	// The generated packages, if they are at hand, say which names earlier versions of the CRDs have taken.
	dir := cmp.Or(crd.Locate(c.crdPackage, c.dir), crd.Locate(c.crdPackage, "."))
	if c.Custom, err = crd.Read(objects, crd.Options{Root: c.crdPackage, Dir: dir}); err != nil {
		return fmt.Errorf("--crd: %w", err)
	}
	return nil
}

// write creates the files in the output folder, and returns what to say about them.
func (c *conversion) write(cmd *cobra.Command, source []byte) (report string, err error) {
	// With its underscores, a name such as shop_test.go or shop_js.go would keep the file out of the build.
	files := convert.Files{cmp.Or(strings.ReplaceAll(c.Package, "_", ""), "deploy") + ".go": source}
	if c.Package == "" {
		if files, err = convert.Project(c.dir, source, c.origin); err != nil {
			return "", err
		}
	}
	if c.crdPackage != "" && crd.Locate(c.crdPackage, c.dir) != "" {
		delete(files, "go.mod") // the program joins the module that has the packages
	}
	if err := files.Create(c.dir); err != nil {
		return "", err
	}
	report = fmt.Sprintf("Wrote %s in %s.\n", strings.Join(slices.Sorted(maps.Keys(files)), ", "), c.dir)
	if files["go.mod"] == nil { // the user's own go.mod is theirs to change
		return report + "Run \"go mod tidy\" there.\n", nil
	}
	tidy := exec.CommandContext(cmd.Context(), "go", "mod", "tidy")
	tidy.Dir = c.dir
	if output, err := tidy.CombinedOutput(); err != nil {
		return fmt.Sprintf("%s\"go mod tidy\" failed, so run it there before \"pulumi up\": %v\n%s", report, err, output), nil
	}
	return report + "Run \"pulumi up\" there.\n", nil
}

func convertReport(result *convert.Result) string {
	var b strings.Builder
	for _, note := range result.Notes {
		fmt.Fprintln(&b, note)
	}
	if len(result.Secrets) > 0 {
		b.WriteString("The program reads the values of Secrets from the stack's configuration. Set each as it stands in the\n" +
			"input. For one of several lines, add \"--raw < FILE\" to the command.\n")
	}
	for _, s := range result.Secrets {
		fmt.Fprintf(&b, "  pulumi config set --secret %s  # %s: %s\n", s.Key, s.Pos, s.Path)
	}
	return b.String()
}
