package request

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/model"
	checks "github.com/featherkube/kubernetes/internal/register/check"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/registry"
)

// skipChecksKey is the stack setting that turns the checks off.
const skipChecksKey = "featherkube:skipChecks"

// check returns the mistakes in an encoded object and logs its warnings. It puts a check around each Output that
// needs one.
func check(ctx *pulumi.Context, d Declaration, object encode.Map, settings Settings) []mistake.Mistake {
	skipAll, err := skipsChecks(ctx)
	if err != nil {
		return []mistake.Mistake{{Message: err.Error()}}
	}
	r := reporter{ctx.Log, d.Site}
	found := r.mistakes(checks.Object{
		APIVersion: d.APIVersion(),
		Kind:       d.Kind,
		Tree:       object,
		Name:       d.Site.Name,
		Patch:      d.Patch,
		RangeOnly:  skipAll || settings.SkipChecks,
		Late:       r.checkLater,
	}.Check())

	missing := missingArguments(d, object)
	return append(missing, slices.DeleteFunc(found, func(m mistake.Mistake) bool {
		return slices.ContainsFunc(missing, func(other mistake.Mistake) bool { return other.Path == m.Path })
	})...)
}

func skipsChecks(ctx *pulumi.Context) (bool, error) {
	setting, ok := ctx.GetConfig(skipChecksKey)
	if !ok {
		return false, nil
	}
	skip, err := strconv.ParseBool(setting)
	if err != nil {
		return false, fmt.Errorf("the stack setting %s must be true or false", skipChecksKey)
	}
	return skip, nil
}

// A reporter tells the user of what the checks find in one resource.
type reporter struct {
	log  pulumi.Log
	site mistake.Site
}

// mistakes logs a report's warnings and returns the rest.
func (r reporter) mistakes(report checks.Report) []mistake.Mistake {
	if warnings := r.site.Err(report.Warnings...); warnings != nil {
		_ = r.log.Warn(warnings.Error(), nil) // if the engine is gone, the registration will say so
	}
	return report.Mistakes
}

// checkLater returns an Output like leaf that fails if its value has mistakes.
func (r reporter) checkLater(leaf any, check func(any) checks.Report) any {
	o, ok := leaf.(pulumi.Output)
	if !ok {
		return leaf
	}
	return o.ApplyT(func(resolved any) (any, error) {
		tree := resolved
		if v := reflect.ValueOf(resolved); v.Kind() == reflect.String {
			tree = v.String() // the encoder leaves an ID or an enum as it is
		}
		return resolved, r.site.Err(r.mistakes(check(tree))...)
	})
}

// missingArguments names the required fields of typed Args that are nil, as the official constructors do.
func missingArguments(d Declaration, object encode.Map) []mistake.Mistake {
	kind, args := registry.Kind(d.GroupVersion, d.Kind), reflect.TypeOf(d.Args)
	if d.Patch || d.Decoded || kind == nil || args == nil || args.Kind() != reflect.Pointer || args.Elem().Name() != kind.GoName+"Args" {
		return nil
	}
	var mistakes []mistake.Mistake
	for _, field := range registry.Object(model.Ref{Module: d.Module(), Name: kind.Object}).Fields {
		// A nil list is an empty one to the API server.
		value, isSet := object[field.Key]
		if field.Required && field.IsInput() && value == nil && (!isSet || field.Type.Elem == nil) {
			mistakes = append(mistakes, mistake.Mistake{Path: field.Key, Message: "missing required property " + field.Name})
		}
	}
	return mistakes
}
