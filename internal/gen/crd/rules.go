package crd

import (
	"math"
	"regexp"
	"slices"

	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/model"
)

// The model gets only rules that the server is sure to apply. oneOf, anyOf, allOf, not and CEL are left to it.

// formats are those that a doc comment explains or a check knows. int32 is not one: servers ignore it in a CRD.
var formats = []string{model.FormatBytes, model.FormatTime, "k8s-short-name", "k8s-long-name"}

func constrainScalar(n *node, t *model.Type) {
	if t.Shape == model.String || t.Shape == model.IntOrString {
		t.MinLength, t.MaxLength = n.get("minLength").count(), n.get("maxLength").count()
		t.Pattern = n.get("pattern").pattern()
	}
	if format := n.get("format").text(); t.Shape == model.String && slices.Contains(formats, format) {
		t.Format = format
	}
	if t.Shape == model.String || t.Shape == model.Boolean {
		return
	}
	t.Minimum, t.Maximum = n.get("minimum").number(), n.get("maximum").number()
	if t.Shape == model.Number { // the bound itself is left to the server
		return
	}
	if t.Minimum != nil && n.get("exclusiveMinimum").flag(false) {
		*t.Minimum = math.Floor(*t.Minimum) + 1
	}
	if t.Maximum != nil && n.get("exclusiveMaximum").flag(false) {
		*t.Maximum = math.Ceil(*t.Maximum) - 1
	}
}

func (n *node) pattern() string {
	pattern := n.text()
	err, tried := n.patterns[pattern]
	if !tried {
		_, err = regexp.Compile(pattern)
		n.patterns[pattern] = err
	}
	if err != nil {
		n.fail("is not a pattern that Kubernetes can read: %.200q", err.Error())
	}
	return pattern
}

func constrainList(n *node, t *model.Type) {
	t.MinLength, t.MaxLength = n.get("minItems").count(), n.get("maxItems").count()
	switch n.get("x-kubernetes-list-type").text() {
	case "set":
		t.Unique = true
	case "map":
		for _, key := range n.get("x-kubernetes-list-map-keys").items() {
			t.ListKeys = append(t.ListKeys, model.WireKey(key.text()))
		}
		t.Unique = len(t.ListKeys) > 0
	}
}

// readEnum gives a string its enum, and a number the bounds of one.
func readEnum(n *node, t *model.Type, at *site) {
	var (
		texts   []string
		numbers []float64
	)
	for _, value := range n.get("enum").items() {
		switch {
		case value.holds(manifest.String) && value.spend(len(at.path)+len(value.value.Text)):
			texts = append(texts, value.value.Text)
		case value.holds(manifest.Int), value.holds(manifest.Float):
			numbers = append(numbers, value.value.Float)
		}
	}
	if (t.Shape == model.Integer || t.Shape == model.Number) && len(numbers) > 0 {
		t.Minimum, t.Maximum = new(slices.Min(numbers)), new(slices.Max(numbers))
	}
	if t.Shape != model.String || len(texts) == 0 {
		return
	}
	slices.Sort(texts)
	at.enum = &model.Enum{Closed: true}
	for _, text := range slices.Compact(texts) {
		at.enum.Values = append(at.enum.Values, model.EnumValue{Value: text})
	}
	at.digest = digest(at.enum)
	at.enum.Name, t.Enum.Name = at.digest, at.digest
}
