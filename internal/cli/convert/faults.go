package convert

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/near"
)

func (w *walker) fail(pos manifest.Pos, format string, args ...any) expr {
	if len(w.errs) <= maxErrors {
		w.failAt(pos, "%s %s", w.path, fmt.Sprintf(format, args...))
	}
	return expr{}
}

const renderFirst = `is part of an unrendered Helm template; render it with "helm template" and pass the result`

// helmAction matches what Helm's templates have and those of Kyverno, Argo or Prometheus do not.
var helmAction = regexp.MustCompile(`\{\{[^}]*(\.(Values|Release|Chart|Capabilities)\.|include ")`)

func isTemplate(text string) bool {
	return strings.Contains(text, "{{") && helmAction.MatchString(text)
}

// wrongType reports that n is not what is wanted. It shows no value that may be secret.
func (w *walker) wrongType(n *manifest.Node, wanted string) expr {
	hint := ""
	switch {
	case isTemplate(n.Str()):
		return w.fail(n.Pos, renderFirst)
	case wanted == manifest.String.String() && w.secrecy < hidden:
		hint = quoteHint(n)
	}
	return w.fail(n.Pos, "must be %s, not %s%s", wanted, n.Kind, hint)
}

// needsQuotes reports whether n would be a string if it were written in quotes.
func needsQuotes(n *manifest.Node) bool {
	return n.Kind == manifest.Bool || n.Kind == manifest.Int || n.Kind == manifest.Float
}

func quoteHint(n *manifest.Node) string {
	if needsQuotes(n) {
		return fmt.Sprintf("; write it in quotes, as %.80q", n.Text)
	}
	return ""
}

// maxListed is the most fields that a message lists.
const maxListed = 12

// unknownField reports a key that obj lacks. outer is the struct around obj, if any.
func (w *walker) unknownField(f manifest.Field, obj, outer *object) {
	if len(w.errs) > maxErrors {
		return
	}
	keys := slices.Sorted(maps.Keys(obj.byKey()))
	hint := near.Hint(f.Key, keys)
	if hint == "" {
		hint = w.misplaced(f.Key, obj, outer)
	}
	if hint == "" && len(keys) > 0 && len(keys) <= maxListed {
		hint = "; the fields here are " + strings.Join(keys, ", ")
	}
	w.fail(f.Pos, "is an unknown field%s", hint)
}

// misplaced ends a message about a key that belongs one level further out or in.
func (w *walker) misplaced(key string, obj, outer *object) string {
	if outer != nil && outer.byKey()[key] != nil {
		return "; it is known one level further out, so check the indentation"
	}
	for _, field := range obj.Fields {
		if t := field.Type.Innermost(); t.Shape == model.Struct && field.IsInput() && w.apis.object(t.Object).byKey()[key] != nil {
			return "; it is known inside " + field.Key + ", so check the indentation"
		}
	}
	return ""
}
