package convert

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/near"
)

var (
	// Only the groups of Kubernetes itself have no dot.
	customAPIVersion = regexp.MustCompile(`^[-a-z0-9]+(\.[-a-z0-9]+)+/[-a-z0-9]+$`)
	customKind       = regexp.MustCompile(`^[A-Za-z][-A-Za-z0-9]*$`)
)

func (c *converter) checkCustomType(r *resource) {
	// A CRD in the input vouches for a kind that looks like a slip.
	if len(r.dependsOn) > 0 && customAPIVersion.MatchString(r.apiVersion) && customKind.MatchString(r.kind) {
		return
	}
	if key, problem := c.apis.mistyped(r.apiVersion, r.kind); problem != "" {
		c.failAt(r.node.Get(key).Pos, "%s", problem)
	} else if len(c.Custom) > 0 {
		hint := ""
		if p := c.apis.api(r.apiVersion); p != nil {
			hint = near.Hint(r.kind, kindNames(p))
		}
		c.noteAt(r.node.Pos, "no --crd file defines %s of %s, so it is a CustomResource%s", r.kind, r.apiVersion, hint)
	}
}

// mistyped says what is wrong with an apiVersion and a kind that have no Go type, and which of the two is to blame.
// It returns nothing if they may well be those of a custom resource.
func (a *apis) mistyped(apiVersion, kind string) (key, problem string) {
	gv := model.ParseAPIVersion(apiVersion)
	served := a.apiVersionsOf(kind)
	_, misspelt := near.Closest(apiVersion, served)
	sameGroup := slices.ContainsFunc(served, func(other string) bool { return model.ParseAPIVersion(other).Group == gv.Group })
	mayBeCustom := customAPIVersion.MatchString(apiVersion)
	if len(served) > 0 && (misspelt || sameGroup || !mayBeCustom) {
		return "apiVersion", fmt.Sprintf("%.80q is not an apiVersion of %s; it has %s", apiVersion, kind, strings.Join(served, ", "))
	}
	if p := a.api(gv.Module()); p != nil {
		// Kinds of CRDs can be close and both real, as TCPRoute and TLSRoute are.
		hint := near.Hint(kind, kindNames(p))
		if !mayBeCustom || hint != "" && !p.custom || slices.ContainsFunc(kindNames(p), func(k string) bool { return strings.EqualFold(k, kind) }) {
			return "kind", fmt.Sprintf("%s has no kind %.80q that a stack can manage%s", apiVersion, kind, hint)
		}
	}
	switch {
	case !mayBeCustom:
		return "apiVersion", fmt.Sprintf("%.80q is neither a built-in apiVersion nor one such as example.com/v1%s", apiVersion, near.Hint(apiVersion, a.modules))
	case !customKind.MatchString(kind):
		return "kind", fmt.Sprintf("%.80q cannot be a kind, which is made of letters, digits and hyphens", kind)
	}
	return "", ""
}

func (a *apis) apiVersionsOf(kind string) []string {
	var apiVersions []string
	for _, module := range a.modules {
		if p := a.api(module); p.Kind(kind) != nil {
			apiVersions = append(apiVersions, p.APIVersion())
		}
	}
	return apiVersions
}

func kindNames(p *api) []string {
	names := make([]string, len(p.Kinds))
	for i, kind := range p.Kinds {
		names[i] = kind.Name
	}
	return names
}
