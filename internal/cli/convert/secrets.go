package convert

import (
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/manifest"
)

// A Secret is a value that the program reads from the stack's configuration.
type Secret struct {
	// Key is made of letters, digits and hyphens, and does not start with a hyphen.
	Key string
	// Path and Pos say where the input has the value. The configuration takes it as it stands there.
	Path string
	Pos  manifest.Pos
}

// A secrecy says how much of the value at hand is secret.
type secrecy uint8

const (
	public   secrecy = iota
	inSecret         // it is a Secret, or a part of one that may be shown
	hidden
	hiddenBase64
)

// enter returns the secrecy of what the map n holds under key. A Secret counts at any depth, as in a template.
func (s secrecy) enter(n *manifest.Node, key string) secrecy {
	if s >= hidden {
		return s
	}
	if s == inSecret && slices.Contains(copies, key) {
		return hidden
	}
	within, matters := secretParts[key]
	if matters && n.Get("kind").Str() == "Secret" && n.Get("apiVersion").Str() == "v1" {
		return within
	}
	return s
}

var secretParts = map[string]secrecy{"data": hiddenBase64, "stringData": hidden, "metadata": inSecret}

func (w *walker) hides(n *manifest.Node) bool {
	return w.secrecy >= hidden && !w.InlineSecrets && n.Text != ""
}

// secret returns the expression that reads n from the configuration.
func (w *walker) secret(n *manifest.Node) expr {
	words := word.FindAllString(w.resource.pulumiName+" "+w.key, -1)
	if len(words) == 0 {
		words = []string{"secret"}
	}
	if w.secrecy == hiddenBase64 {
		words = append(words, "base64") // so that nobody sets it to plain text
	}
	key := w.configKeys.claim(strings.Join(words, "-"), "-")
	w.secrets = append(w.secrets, Secret{Key: key, Path: w.path.String(), Pos: n.Pos})
	return expr{open: "cfg.RequireSecret(" + quote(key) + ")"}
}
