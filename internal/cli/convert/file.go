package convert

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// file returns the whole source. The statements come first, since they decide the imports.
func (c *converter) file(resources []*resource) []byte {
	context := c.from(pulumiPath, "Context")
	pkg, depth := "main", 2
	head, tail := "func main() {\n\tpulumi.Run(func(ctx *"+context+") error {", "\n\t\treturn nil\n\t})\n}\n"
	if c.Package != "" {
		pkg, depth = c.Package, 1
		head = fmt.Sprintf("// %s declares the Kubernetes objects, each with opts.\nfunc %[1]s(ctx *%s, opts ...pulumi.ResourceOption) error {", c.Func, context)
		tail = "\n\treturn nil\n}\n"
	}
	var body bytes.Buffer
	for i, r := range resources {
		c.statement(&body, r, i == 0, depth)
	}
	if len(c.secrets) > 0 {
		head += "\n" + strings.Repeat("\t", depth) + "cfg := " + c.from(configPath, "New") + "(ctx, \"\")\n"
	}
	return slices.Concat([]byte("package "+pkg+"\n\n"+c.importBlock()+"\n"+head), body.Bytes(), []byte(tail))
}

// statement prints the call of a constructor, the test of its error, and an empty line.
func (c *converter) statement(out *bytes.Buffer, r *resource, first bool, depth int) {
	c.noteLive(r)
	assignment := "_, err = "
	if r.variable != "" {
		assignment = r.variable + ", err := "
	} else if first {
		assignment = "_, err := "
	}
	newLine(out, depth)
	constructor, args := (&walker{converter: c, resource: r}).call()
	fmt.Fprintf(out, "%s%s(ctx, %q, ", assignment, constructor, r.pulumiName)
	args.print(out, depth)
	for _, option := range c.options(r) {
		out.WriteString(", " + option)
	}
	indent := strings.Repeat("\t", depth)
	fmt.Fprintf(out, ")\n%sif err != nil {\n%[1]s\treturn err\n%[1]s}\n", indent)
}

func (c *converter) options(r *resource) []string {
	var options, variables []string
	for _, dependency := range r.dependsOn {
		variables = append(variables, dependency.variable)
	}
	if len(variables) > 0 {
		options = append(options, "pulumi.DependsOn([]pulumi.Resource{"+strings.Join(variables, ", ")+"})")
	}
	if c.Import {
		options = append(options, "pulumi.Import(pulumi.ID("+quote(r.id())+"))")
	}
	switch {
	case c.Package == "":
		return options
	case len(options) == 0:
		return []string{"opts..."}
	}
	return append(options, "pulumi.Composite(opts...)")
}
