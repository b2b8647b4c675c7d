package check

import (
	"encoding/base64"
	"encoding/json"
)

const dataLimit = 1 << 20

func configMap(n *node) {
	n.may("data", dataKeys)
	n.may("binaryData", dataKeys)
	text := n.get("data")
	for _, entry := range n.get("binaryData").entries() {
		if entry.given() && isKnown(text.lookup(entry.key)) {
			entry.fail("is also a key in data")
		}
	}
	withinDataLimit(text, n.get("binaryData"))
}

func dataKeys(n *node) {
	for _, entry := range n.entries() {
		filled(dataKey)(entry.keyNode())
	}
}

// withinDataLimit adds up plain values and base64 ones. Where both have a key, the plain one counts.
func withinDataLimit(plain, encoded *node) {
	var plainSize, encodedSize int
	for _, entry := range plain.entries() {
		s, _ := entry.text()
		plainSize += len(s)
	}
	for _, entry := range encoded.entries() {
		if plain.lookup(entry.key) == nil {
			data, _ := entry.bytes()
			encodedSize += len(data)
		}
	}
	if plainSize+encodedSize <= dataLimit {
		return
	}
	if encodedSize > plainSize {
		plain = encoded
	}
	plain.fail("brings the object's data to more than 1 MiB")
}

func (n *node) bytes() ([]byte, bool) {
	s, ok := n.raw.(string)
	data, err := base64.StdEncoding.DecodeString(s)
	return data, ok && err == nil
}

func secret(n *node) {
	plain, encoded := n.get("stringData"), n.get("data")
	plain.apply(dataKeys)
	encoded.apply(dataKeys)
	withinDataLimit(plain, encoded)
	kind, _ := n.get("type").text()
	if kind == "kubernetes.io/service-account-token" {
		n.get("metadata", "annotations").needWhen("kubernetes.io/service-account.name", "in a Secret of type "+kind)
	}
	// The rule goes to the one map that may hold the data, so that it can wait for a map that is late.
	switch {
	case plain.empty() && encoded.absent():
		secretKeys(kind, true, nil)(encoded)
	case plain.empty():
		encoded.apply(secretKeys(kind, true, nil))
	case encoded.empty():
		plain.apply(secretKeys(kind, false, nil))
	case plain.given() && encoded.given():
		others := map[string]bool{}
		for _, entry := range plain.entries() {
			others[entry.key] = true
		}
		secretKeys(kind, true, others)(encoded)
	}
}

// secretKeys makes the rule for the keys that a type of Secret calls for, apart from those found elsewhere.
func secretKeys(kind string, encoded bool, elsewhere map[string]bool) rule {
	return func(data *node) {
		missing := func(key string) bool { return !elsewhere[key] && data.get(key).absent() }
		need := func(key string, rules ...rule) {
			if missing(key) {
				data.get(key).fail("is required in a Secret of type " + kind)
			} else if !elsewhere[key] {
				data.may(key, rules...)
			}
		}
		switch kind {
		case "kubernetes.io/tls":
			need("tls.crt")
			need("tls.key")
		case "kubernetes.io/ssh-auth":
			need("ssh-privatekey", (*node).require)
		case "kubernetes.io/dockerconfigjson":
			need(".dockerconfigjson", jsonObject(encoded))
		case "kubernetes.io/dockercfg":
			need(".dockercfg", jsonObject(encoded))
		case "kubernetes.io/basic-auth":
			if missing("username") && missing("password") {
				data.fail("needs username or password in a Secret of type " + kind)
			}
		}
	}
}

func jsonObject(encoded bool) rule {
	return func(n *node) {
		s, ok := n.raw.(string)
		data := []byte(s)
		if encoded {
			data, ok = n.bytes()
		}
		if ok && json.Unmarshal(data, new(map[string]json.RawMessage)) != nil {
			n.fail("must hold a JSON object")
		}
	}
}

func namespaceSpec(n *node) {
	n.each("finalizers", filled(qualifiedName))
	n.each("finalizers", prefixedFinalizer)
}
