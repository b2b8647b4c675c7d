package crd

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/near"
)

// selectAPIs returns the chosen kinds of each API, the shortest names first.
func selectAPIs(definitions []*definition, opts Options) (map[model.GroupVersion][]kindVersion, error) {
	var all []kindVersion
	for _, def := range definitions {
		all = append(all, def.versions...)
	}
	all, groupErr := choose(all, "group", opts.Groups, func(v kindVersion) string { return v.group })
	all, kindErr := choose(all, "kind", opts.Kinds, func(v kindVersion) string { return v.kind })
	all, versionErr := choose(all, "version", opts.Versions, func(v kindVersion) string { return v.name })
	if err := cmp.Or(groupErr, kindErr, versionErr); err != nil {
		return nil, err
	}
	if len(all) > MaxKinds {
		return nil, fmt.Errorf("there are more than the limit of %d kinds, counting each version; choose some with --group or --kind", MaxKinds)
	}
	slices.SortFunc(all, func(a, b kindVersion) int { return shortestFirst(a.kind, b.kind) })
	apis := map[model.GroupVersion][]kindVersion{}
	for _, v := range all {
		if gv := (model.GroupVersion{Group: v.group, Version: v.name}); v.served || len(opts.Versions) > 0 {
			apis[gv] = append(apis[gv], v)
		}
	}
	if len(apis) == 0 {
		return nil, errors.New("no version of these CRDs is served; name one with --version")
	}
	return apis, nil
}

func shortestFirst(a, b string) int { return cmp.Or(cmp.Compare(len(a), len(b)), cmp.Compare(a, b)) }

// choose keeps the versions whose group, kind or name is wanted. A wish that nothing meets is an error.
func choose(all []kindVersion, what string, wanted []string, of func(kindVersion) string) ([]kindVersion, error) {
	if len(wanted) == 0 {
		return all, nil
	}
	var present []string
	for _, v := range all {
		present = append(present, of(v))
	}
	slices.Sort(present)
	present = slices.Compact(present)
	for _, name := range wanted {
		if meant, ok := near.Closest(name, present); ok && !slices.Contains(present, name) {
			return nil, fmt.Errorf("no CRD has the %s %q; did you mean %q?", what, name, meant)
		} else if !slices.Contains(present, name) {
			return nil, fmt.Errorf("no CRD has the %s %q; the choice is among %s", what, name, strings.Join(present, ", "))
		}
	}
	return slices.DeleteFunc(all, func(v kindVersion) bool { return !slices.Contains(wanted, of(v)) }), nil
}
