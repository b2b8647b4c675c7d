// Package naming turns names on the wire into Go names, as the official SDK spells them.
package naming

import (
	"path"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Field returns the Go name of a JSON key. There are no initialisms: podCIDRs gives PodCIDRs, but cidrs gives Cidrs.
func Field(key string) string {
	key = strings.TrimPrefix(key, "$")
	first, size := utf8.DecodeRuneInString(key)
	return string(unicode.ToUpper(first)) + key[size:]
}

// GroupDir returns the folder of a built-in API group: its first label.
func GroupDir(group string) string {
	if group == "" {
		return "core"
	}
	label, _, _ := strings.Cut(group, ".")
	return label
}

// Import returns the conventional name under which a generated package is imported, such as corev1.
func Import(importPath string) string {
	dir, version := path.Split(importPath)
	label := strings.ReplaceAll(GroupDir(path.Base(dir)), "-", "")
	if unicode.IsDigit(rune(label[0])) {
		label = "x" + label
	}
	return label + version
}

// DataType returns the name of the plain struct that holds a resource's fields, since the resource has the bare name.
func DataType(resource string) string { return resource + "Type" }
