package model

import (
	"slices"
	"strings"
)

// RewrittenKeys lists the keys that the provider takes and gives with underscores, in objects of any kind.
var RewrittenKeys = []string{
	"x-kubernetes-embedded-resource", "x-kubernetes-int-or-string", "x-kubernetes-list-map-keys", "x-kubernetes-list-type",
	"x-kubernetes-map-type", "x-kubernetes-preserve-unknown-fields", "x-kubernetes-validations",
}

// WireKey returns the key under which the provider, and so the model, knows a key of a Kubernetes object.
func WireKey(key string) string {
	if slices.Contains(RewrittenKeys, key) {
		return strings.ReplaceAll(key, "-", "_")
	}
	return key
}
