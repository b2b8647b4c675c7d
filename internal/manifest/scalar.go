package manifest

import (
	"encoding/base64"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"go.yaml.in/yaml/v3"
)

// setScalar gives n the meaning that y has to kubectl.
func (n *Node) setScalar(y *yaml.Node) error {
	n.Kind, n.Text = String, y.Value
	if y.Style == 0 { // neither quoted nor tagged
		return n.resolve()
	}
	switch y.Tag {
	case "!!binary":
		data, err := base64.StdEncoding.DecodeString(y.Value)
		if err != nil || !utf8.Valid(data) {
			return n.Pos.Errorf("a !!binary value must be UTF-8 text in base64; remove the tag to keep the base64 itself")
		}
		n.Text = string(data)
	case "!!null", "!!bool", "!!int", "!!float":
		if err := n.resolve(); err != nil {
			return err
		}
		return n.applyTag(y.Tag)
	}
	return nil
}

// applyTag checks a resolved scalar against its explicit tag.
func (n *Node) applyTag(tag string) error {
	switch {
	case tag == "!!null" && n.Kind == Null, tag == "!!bool" && n.Kind == Bool:
	case tag == "!!int" && isInteger(n.Text):
	case tag == "!!float" && (n.Kind == Int || n.Kind == Float && !isInteger(n.Text)):
		n.setFloat(n.Float)
	default:
		return n.Pos.Errorf("this value does not fit its tag %s", tag)
	}
	return nil
}

// resolve types a plain scalar by the rules of YAML 1.1, less its dates and its numbers in base 60.
func (n *Node) resolve() error {
	switch n.Text {
	case "", "~", "null", "Null", "NULL":
		n.Kind = Null
	case "y", "Y", "yes", "Yes", "YES", "on", "On", "ON", "true", "True", "TRUE":
		n.Kind, n.Bool = Bool, true
	case "n", "N", "no", "No", "NO", "off", "Off", "OFF", "false", "False", "FALSE":
		n.Kind = Bool
	case ".nan", ".NaN", ".NAN", ".inf", ".Inf", ".INF", "+.inf", "+.Inf", "+.INF", "-.inf", "-.Inf", "-.INF":
		return n.Pos.Errorf("%s is not a number that Kubernetes can hold; quote it if it is text", n.Text)
	default:
		if first := n.Text[0]; first == '.' {
			if f, err := strconv.ParseFloat(n.Text, 64); err == nil {
				n.setFloat(f)
			}
		} else if first == '+' || first == '-' || '0' <= first && first <= '9' {
			n.setNumber(strings.ReplaceAll(n.Text, "_", ""))
		}
	}
	return nil
}

var decimal = regexp.MustCompile(`^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?$`)

// setNumber makes n the number that text spells, and reports whether it spells one.
func (n *Node) setNumber(text string) bool {
	if i, err := strconv.ParseInt(text, 0, 64); err == nil {
		n.Kind, n.Int, n.Float = Int, i, float64(i)
		return true
	}
	if u, err := strconv.ParseUint(text, 0, 64); err == nil {
		n.Kind, n.Float = Float, float64(u)
		return true
	}
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || !decimal.MatchString(text) {
		return false
	}
	n.setFloat(f)
	return true
}

// setFloat makes a whole number an Int: kubectl writes it as JSON, with no point, and reads that again.
func (n *Node) setFloat(f float64) {
	n.Kind, n.Int, n.Float = Float, 0, f
	if f != math.Trunc(f) {
		return
	}
	if i, err := strconv.ParseInt(strconv.FormatFloat(f, 'f', -1, 64), 10, 64); err == nil {
		n.Kind, n.Int = Int, i
	}
}

// isInteger reports whether text is written as an integer, which 1e3 is not.
func isInteger(text string) bool {
	if text == "" || text[0] == '_' {
		return false
	}
	text = strings.ReplaceAll(text, "_", "")
	_, signedErr := strconv.ParseInt(text, 0, 64)
	_, unsignedErr := strconv.ParseUint(text, 0, 64)
	return signedErr == nil || unsignedErr == nil
}

// keyText returns the JSON key that kubectl makes of key, which y spells.
func keyText(pos Pos, key *Node, y *yaml.Node) (string, error) {
	switch key.Kind {
	case String:
		return key.Text, nil
	case Bool:
		return strconv.FormatBool(key.Bool), nil
	case Int, Float:
		return numberKey(pos, key, y)
	case Null:
		return "", pos.Errorf("a key cannot be null; quote it if it is text")
	default:
		// This is how "{{ name }}" parses, so it counts as a syntax error.
		return "", pos.Errorf("%w YAML: a key cannot be %s", errSyntax, key.Kind)
	}
}

func numberKey(pos Pos, key *Node, y *yaml.Node) (string, error) {
	integer := isInteger(key.Text) && y.ShortTag() != "!!float"
	if integer && key.Kind == Int {
		return strconv.FormatInt(key.Int, 10), nil
	}
	// kubectl keeps only 32 bits of any other number.
	text := strconv.FormatFloat(key.Float, 'g', -1, 32)
	if integer || strings.HasSuffix(text, "Inf") {
		return "", pos.Errorf("the key %s is too large a number; quote it", key.Text)
	}
	return text, nil
}
