package parity

import (
	"go/types"
	"regexp"
	"slices"
	"strings"
)

type knownDifference struct {
	reason string
	covers func(difference) bool
}

// knownDifferences are the deliberate gaps in the exported API. One that covers nothing fails TestSurface.
var knownDifferences = []knownDifference{
	{
		"A plain XPatch is X, so it and its outputs have the field types of X.",
		func(d difference) bool {
			// X is compared under its own name. An XPatchArgs has to match, alias or not.
			name := d.object.Name()
			return d.member != nil && d.problem != missing &&
				strings.Contains(name, "Patch") && !strings.HasSuffix(name, "Args") && d.isAlias(d.object)
		},
	},
	{
		"There are no ToXPatchOutput methods for a nested type.",
		func(d difference) bool {
			if d.member == nil || d.problem != missing || !toPatchOutput.MatchString(d.member.Name()) {
				return false
			}
			output, ok := resultType(d.member).(*types.Named)
			return ok && d.isAlias(output.Obj())
		},
	},
	{
		"Free-form accessors do not return pulumi.AnyOutput.",
		func(d difference) bool {
			return d.member != nil && d.problem != missing &&
				resultType(d.member).String() == "github.com/pulumi/pulumi/sdk/v3/go/pulumi.AnyOutput"
		},
	},
	{
		"Package utilities has no CallPlain: no Kubernetes resource has a method for it to call.",
		func(d difference) bool { return d.object.Name() == "CallPlain" && d.problem == missing },
	},
	{
		"A List is a component, so it has no ID, and its fields are not decoded from the wire.",
		func(d difference) bool {
			return d.isList(d.object.Name()) && d.member != nil && (d.member.Name() == "CustomResourceState" || d.problem == wrongTag)
		},
	},
	{
		"A List has no Get.",
		func(d difference) bool {
			list := strings.TrimSuffix(strings.TrimPrefix(d.object.Name(), "Get"), "State")
			return d.member == nil && d.problem == missing && list != d.object.Name() && d.isList(list)
		},
	},
	{
		"A List has no Output family.",
		func(d difference) bool {
			list := outputFamily.ReplaceAllString(d.object.Name(), "")
			if d.problem != missing || !d.isList(list) {
				return false
			}
			_, isMethod := d.member.(*types.Func)
			return isMethod || list != d.object.Name()
		},
	},
}

var (
	toPatchOutput = regexp.MustCompile(`^To\w+Patch\w*Output(WithContext)?$`)
	outputFamily  = regexp.MustCompile(`(Array|Map)?(Input|Output)?$`)
)

// explain returns the index of the known difference that covers d, or -1.
func explain(d difference) int {
	return slices.IndexFunc(knownDifferences, func(known knownDifference) bool { return known.covers(d) })
}

// isAlias reports whether our type of the same name as an official one is an alias.
func (d difference) isAlias(object types.Object) bool {
	name, ok := d.surface.counterpart(object).(*types.TypeName)
	return ok && name.IsAlias()
}

// isList reports whether name is a List resource in the package of d.
func (d difference) isList(name string) bool {
	return strings.HasSuffix(name, "List") && d.object.Pkg().Scope().Lookup("New"+name) != nil
}

// resultType returns the type of a field, or what a method with one result returns.
func resultType(member types.Object) types.Type {
	if method, ok := member.Type().(*types.Signature); ok && method.Results().Len() == 1 {
		return method.Results().At(0).Type()
	}
	return member.Type()
}
