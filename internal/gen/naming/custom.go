package naming

import (
	"crypto/sha256"
	"fmt"
	"go/token"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

var (
	// words matches letters and digits, in parts that an underscore or a hyphen joins, none with a capital at its start.
	words = regexp.MustCompile(`^[\pL\p{Nd}]+([_-][\p{Ll}\p{Nd}][\pL\p{Nd}]*)*$`)
	// reserved matches the members that generated types have anyway, and the methods whose signature go vet prescribes.
	reserved = regexp.MustCompile(`^(ElementType|Elem|OutputState|ApplyT(WithContext)?|To.*Output(WithContext)?|OtherFields|` +
		`(Custom)?ResourceState|ID|URN|GetProvider|(Read|Unread)(Byte|Rune)|WriteByte|(Unm|M)arshal(JSON|XML)|Gob(En|De)code)$`)
	hyphen = regexp.MustCompile(`-.`)
)

// CustomField returns the Go name of a key in a CRD. It depends on the key alone and differs for any two keys, so
// that no new field can take the name of an old one, and with it the values that programs give.
//
//	proxyURL  ProxyURL     max_age  Max_age    as in the official SDK
//	ProxyURL  ProxyURL_    elem     Elem_      a capital, or a name that is taken (both: ID__)
//	max-age   Max_Age      pool-1   Pool__1    hyphens
//	a.b       AB_2E73                          all else, with a code for the key
func CustomField(key string) string {
	first, size := utf8.DecodeRuneInString(key)
	upper := unicode.ToUpper(first)
	hasTwin := unicode.IsUpper(upper) && unicode.ToUpper(unicode.ToLower(upper)) == upper
	if hasTwin && words.MatchString(key) {
		name := string(upper) + hyphen.ReplaceAllStringFunc(key[size:], unhyphenate)
		switch lower, taken := first == unicode.ToLower(upper), reserved.MatchString(name); {
		case lower && !taken:
			return name
		case lower, first == upper && !taken:
			return name + "_"
		case first == upper:
			return name + "__"
		}
	}
	return Coded(Exported(key), key)
}

func unhyphenate(match string) string {
	if next := strings.ToUpper(match[1:]); next != match[1:] {
		return "_" + next
	}
	return "__" + match[1:]
}

// Coded returns name with a short code for text, for where no name alone can tell it from other texts.
func Coded(name, text string) string {
	sum := sha256.Sum256([]byte(text))
	return fmt.Sprintf("%s_%X", name, sum[:2])
}

// Exported returns an exported name that reads like text. Many texts give the same one.
func Exported(text string) string {
	var name strings.Builder
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return !isAlphanumeric(r) }) {
		name.WriteString(Field(word))
	}
	if !token.IsExported(name.String()) {
		return "X" + name.String()
	}
	return name.String()
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

var symbols = map[rune]string{
	'!': "Not", '=': "Equal", '~': "Tilde", '<': "Less", '>': "Greater", '*': "Star", '+': "Plus", '-': "Minus",
	'/': "Slash", '.': "Dot", '&': "And", '|': "Or", '%': "Percent", '^': "Caret", '?': "Question", '#': "Hash",
	'@': "At", '$': "Dollar", ':': "Colon", ',': "Comma", ' ': "Space",
}

// Constant returns what a value of a CRD's enum adds to the name of its path: Always, _replace, _DNS_01, _NotEqual.
// Case is kept, since enums that hold a word in both cases are common.
func Constant(value string) string {
	if token.IsIdentifier(value) && token.IsExported(value) {
		return value
	}
	if value == "" {
		return "_Empty"
	}
	var name strings.Builder
	name.WriteByte('_')
	inWord := false
	for i, r := range value {
		separates := inWord && strings.ContainsRune("-./: ", r) && i < len(value)-1
		if inWord = isAlphanumeric(r); inWord {
			name.WriteRune(r)
		} else if word, ok := symbols[r]; ok && !separates {
			name.WriteString(word)
		} else {
			name.WriteByte('_')
		}
	}
	return name.String()
}

// VersionDir returns the folder and the package name for a version of a CRD, which may be any DNS label.
func VersionDir(version string) string {
	name := strings.ReplaceAll(version, "-", "_")
	if token.IsKeyword(name) || strings.HasSuffix(name, "_test") ||
		slices.Contains([]string{"main", "init", "internal", "vendor", "testdata", "documentation"}, name) {
		return name + "_"
	}
	return name
}
