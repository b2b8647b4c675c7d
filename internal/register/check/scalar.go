package check

import (
	"math"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/featherkube/kubernetes/internal/model"
)

func (s *schema) scalar(n *node, f *field, t *model.Type) {
	if !s.custom {
		decodable(n, t.Format)
		if isZero(n.raw) {
			return
		}
	}
	if t.Minimum != nil || t.Maximum != nil {
		n.within(valueOr(t.Minimum, math.Inf(-1)), valueOr(t.Maximum, math.Inf(1)))
	}
	text, ok := n.raw.(string)
	if !ok {
		return
	}
	if f.allowed != nil {
		n.enum(f.allowed...)
	}
	if t.MaxLength != nil && utf8.RuneCountInString(text) > *t.MaxLength {
		n.longest(*t.MaxLength)
	}
	if t.MinLength != nil && utf8.RuneCountInString(text) < *t.MinLength {
		n.reject("is shorter than " + strconv.Itoa(*t.MinLength) + " characters")
	}
	if t.Pattern != "" && !matches(t.Pattern, text) {
		n.reject("does not match the pattern " + strconv.Quote(t.Pattern))
	}
	s.format(n, t.Format)
}

func valueOr(p *float64, fallback float64) float64 {
	if p == nil {
		return fallback
	}
	return *p
}

// decodable checks the strings that the server reads into other Go types.
func decodable(n *node, format string) {
	text, ok := n.raw.(string)
	switch {
	case !ok:
	case format == model.FormatQuantity:
		if message := quantityProblem(n); message != "" {
			n.undecodable(message)
		}
	case format == model.FormatBytes:
		base64Text(n)
	case format == model.FormatTime && !n.lenient: // the provider removes the times in metadata
		if _, err := time.Parse(time.RFC3339, text); err != nil {
			n.reject(`is not a time such as "2006-01-02T15:04:05Z"`)
		}
	}
}

func base64Text(n *node) {
	if _, ok := n.bytes(); !ok {
		n.undecodable("is not base64")
	}
}

// format checks the formats that every server reads alike. It leaves the rest to the server.
func (s *schema) format(n *node, format string) {
	switch format {
	case "k8s-short-name":
		dnsLabel(n)
	case "k8s-long-name":
		dnsName(n)
	}
	if s.custom { // 1.34 ignores other formats of Kubernetes' own in a CRD
		return
	}
	switch format {
	case "k8s-long-name-caseless":
		lowered(dnsName)(n)
	case "k8s-label-key", "k8s-prefixed-label-key", "k8s-extended-resource-name":
		qualifiedName(n)
	case "k8s-label-value":
		labelValue(n)
	case "k8s-path-segment-name":
		pathSegment(n)
	}
}

func hasShape(raw any, shape model.Shape) bool {
	switch v := raw.(type) {
	case string:
		return shape == model.String || shape == model.IntOrString || shape == model.Any
	case float64:
		return shape == model.Number || shape == model.Any ||
			v == math.Trunc(v) && (shape == model.Integer || shape == model.IntOrString)
	case bool:
		return shape == model.Boolean || shape == model.Any
	case []any:
		return shape == model.List || shape == model.Any
	case map[string]any:
		return shape == model.Struct || shape == model.Map || shape == model.Any
	}
	return false
}

func isNumericQuantity(n *node, t *model.Type) bool {
	_, ok := n.number()
	return ok && t.Format == model.FormatQuantity
}

// isByteList reports whether bytes are given one by one, which Go's decoders take too.
func isByteList(n *node, t *model.Type) bool {
	_, ok := n.raw.([]any)
	return ok && t.Format == model.FormatBytes
}

func shapeName(shape model.Shape) string {
	switch shape {
	case model.Integer:
		return "an integer"
	case model.IntOrString:
		return "an integer or a string"
	case model.Struct:
		return "an object"
	}
	return "a " + string(shape)
}

func valueName(raw any) string {
	switch v := raw.(type) {
	case string:
		return "a string"
	case float64:
		if v != math.Trunc(v) {
			return "a fraction"
		}
		return "a number"
	case bool:
		return "a boolean"
	case []any:
		return "a list"
	}
	return "an object"
}
