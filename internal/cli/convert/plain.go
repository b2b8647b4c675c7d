package convert

import (
	"slices"
	"strconv"
	"strings"

	"github.com/featherkube/kubernetes/internal/gen/naming"
	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
)

var shapes = map[manifest.Kind]model.Shape{
	manifest.String: model.String, manifest.Int: model.Integer, manifest.Float: model.Number, manifest.Bool: model.Boolean,
}

// input returns any value as a pulumi.Input. It never uses pulumi.Any, which adds seconds to each build.
func (w *walker) input(n *manifest.Node) expr {
	switch {
	case n.Kind == manifest.Map:
		return composite(w.from(rootPath, "UntypedArgs"), w.entries(n, w.plain))
	case n.Kind == manifest.List:
		return list(w.from(pulumiPath, "Array"), w.items(n, w.input))
	case n.Kind == manifest.Null, n.Kind == manifest.String && w.hides(n):
		return w.plain(n)
	}
	return w.wrap(shapes[n.Kind], w.plain(n))
}

func (w *walker) wrap(shape model.Shape, literal expr) expr {
	return literal.call(w.from(pulumiPath, naming.Scalar(shape)))
}

// plain returns any value as a Go value that need not be an Input.
func (w *walker) plain(n *manifest.Node) expr {
	if needsQuotes(n) && w.hides(n) {
		return w.wrongType(n, manifest.String.String())
	}
	switch n.Kind {
	case manifest.Null:
		return expr{open: w.from(rootPath, "Null")}
	case manifest.Bool:
		return expr{open: strconv.FormatBool(n.Bool)}
	case manifest.Int, manifest.Float:
		return w.number(n)
	case manifest.String:
		return w.text(n)
	case manifest.List:
		if len(n.Items) > 0 && w.areLiteralStrings(n) {
			return list("[]string", w.items(n, w.plain))
		}
		return list("[]any", w.items(n, w.plain))
	default:
		return composite("map[string]any", w.entries(n, w.plain))
	}
}

func (w *walker) areLiteralStrings(list *manifest.Node) bool {
	return !slices.ContainsFunc(list.Items, func(n *manifest.Node) bool { return n.Kind != manifest.String || w.hides(n) })
}

// maxExact bounds the integers that Pulumi, which sends every number as a float64, does not round.
const maxExact = 1 << 53

func (w *walker) number(n *manifest.Node) expr {
	switch {
	case n.Kind == manifest.Float:
		return expr{open: floatLiteral(n.Float)}
	case n.Int > maxExact || n.Int < -maxExact:
		return w.fail(n.Pos, "is beyond ±2^53, so Pulumi would round it")
	case n.Int > 0 && n.Int <= 0o7777 && w.isFileMode():
		return expr{open: "0o" + strconv.FormatInt(n.Int, 8)}
	}
	return expr{open: strconv.FormatInt(n.Int, 10)}
}

// isFileMode goes by keys, so that it also knows the volumes that custom resources embed.
func (w *walker) isFileMode() bool {
	builtin := w.object != nil && !w.object.api.custom && w.object.byKey()[w.key] != nil
	return w.key == "defaultMode" || w.key == "mode" && (builtin || w.parent.Get("path") != nil)
}

// neverTemplated lists the fields of built-in types in which a template cannot be meant as text.
var neverTemplated = []string{"name", "namespace", "labels", "image"}

func (w *walker) text(n *manifest.Node) expr {
	// Longer text is often a template on purpose, for something in the cluster to fill in.
	if isTemplate(n.Text) && !strings.Contains(n.Text, "\n") {
		if slices.Contains(neverTemplated, w.field) && !w.object.api.custom {
			return w.fail(n.Pos, renderFirst)
		}
		w.noteAt(n.Pos, "%s looks like part of an unrendered Helm template; it is kept as text", w.path)
	}
	if w.hides(n) {
		return w.secret(n)
	}
	return stringLiteral(n.Text)
}
