package kubernetes

import (
	"errors"
	"regexp"
	"strings"
	"sync"
)

// checkWaitFor finds what the provider would refuse only after creating the object, or wait for in vain.
func checkWaitFor(expression string) error {
	if condition, ok := strings.CutPrefix(expression, "condition="); ok {
		return checkCondition(condition)
	}
	if path, ok := strings.CutPrefix(expression, "jsonpath="); ok {
		return checkJSONPath(path)
	}
	return errors.New(`the expression must start with "condition=" or "jsonpath="`)
}

func checkCondition(condition string) error {
	name, status, hasStatus := strings.Cut(condition, "=")
	switch {
	case name == "" || name != strings.TrimSpace(name):
		return errors.New("write condition=Type or condition=Type=Status, without spaces")
	case hasStatus && status != "True" && status != "False" && status != "Unknown":
		return errors.New("a condition's status is True, False or Unknown")
	}
	return nil
}

func checkJSONPath(expression string) error {
	// The provider splits at each = that is not part of ==, wherever it stands.
	parts := strings.Split(strings.ReplaceAll(expression, "==", "  "), "=")
	path := parts[0]
	switch {
	case strings.HasPrefix(path, "'") || strings.HasPrefix(path, `"`):
		return errors.New("leave out the quotes that a shell needs")
	case len(parts) > 2:
		return errors.New("the provider allows one = after the path, and none inside it but ==")
	case !strings.HasPrefix(path, "{") || !strings.HasSuffix(path, "}"):
		return errors.New("write jsonpath={.path} or jsonpath={.path}=value")
	case len(parts) == 2 && parts[1] == "":
		return errors.New("a value must follow the =")
	}
	path = strings.TrimPrefix(path[1:len(path)-1], "$")
	if !strings.HasPrefix(path, ".") && !strings.HasPrefix(path, "[") {
		return errors.New("the path must start with a dot")
	}
	return checkBrackets(path)
}

var (
	quotedText = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`"(\\.|[^"\\])*"|'(\\.|[^'\\])*'`) })
	innerPair  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\[[^\[\]()"']+\]|\([^\[\]()"']*\)`) })
)

func checkBrackets(path string) error {
	path = quotedText().ReplaceAllString(path, "_")
	for innerPair().MatchString(path) {
		path = innerPair().ReplaceAllString(path, "_")
	}
	if strings.ContainsAny(path, `[](){}"'`) || strings.HasSuffix(path, ".") {
		return errors.New("the path is incomplete: look at its brackets, quotes and dots")
	}
	return nil
}
