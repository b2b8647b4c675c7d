package manifest

import (
	"bytes"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

var libraryError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)`)

// maxSearched is the largest section in which syntaxError looks for the exact line.
const maxSearched = 2 << 20

// syntaxError places an error of the YAML library. For many faults the library gives no line, or the one where the
// enclosing map begins, so this finds the first line at which the text fails in the same way.
func (s section) syntaxError(err error) error {
	m := libraryError.FindStringSubmatch(err.Error())
	line, _ := strconv.Atoi(m[1]) // 0 if there is none
	if strings.Contains(m[2], "exceeded max depth") {
		return tooDeep(s.pos(max(line, 1)))
	}
	if len(s.text) > maxSearched {
		return s.pos(max(line, 1)).Errorf("%w YAML here or below: %s", errSyntax, m[2])
	}
	var ends []int
	end := 0
	for l := range bytes.Lines(s.text) {
		end += len(l)
		ends = append(ends, end)
	}
	i := sort.Search(len(ends)-1, func(i int) bool {
		_, prefixErr := syntaxTrees(s.text[:ends[i]])
		return prefixErr != nil && prefixErr.Error() == err.Error()
	})
	return s.pos(i+1).Errorf("%w YAML: %s", errSyntax, explain(m[2], s.text[:ends[i]]))
}

var (
	endsWithTabbedLine = regexp.MustCompile(`(^|\n) *\t.*\n$`)
	endsWithFence      = regexp.MustCompile("(^|\n)```.*\n$")
	noBreakAfterKey    = regexp.MustCompile(`(?m)^[ -]*[\w./-]+:\x{A0}`)
)

// explain adds the usual cause to the library's message, given the text up to the faulty line.
func explain(message string, text []byte) string {
	switch {
	case endsWithTabbedLine.Match(text):
		return message + "; indent with spaces, not tabs"
	case endsWithFence.Match(text):
		return message + "; remove the ``` lines of Markdown"
	case noBreakAfterKey.Match(text):
		return message + "; a key here or above is followed by a no-break space, where YAML needs a plain one"
	case bytes.HasPrefix(text, []byte("//")):
		return message + `; JSON has no comments, and those of YAML start with "#"`
	case strings.Contains(message, "expected key"), strings.Contains(message, "expected '-'"):
		return message + "; check the indentation and the quotes"
	case strings.Contains(message, "mapping values are not allowed"):
		return message + `; check the indentation, and quote any value that holds ": "`
	}
	return message
}

var (
	action = regexp.MustCompile(`(?s)\{\{.*?\}\}`)
	// actionLine matches a line that holds only actions, once each has been replaced by a NUL.
	actionLine = regexp.MustCompile(`(?m)^[ \t\x00]*\x00[ \t\r]*$`)
	// bareAction matches an action that starts a line, an item or a value, where YAML does not take it for text.
	bareAction = regexp.MustCompile(`(?m)^[ \t-]*(?:[^\s#"'][^\n#"']*?:[ \t]+)?\{\{`)
	helmAction = regexp.MustCompile(bareAction.String() + `[^}]*(?:\.(?:Values|Release|Chart|Capabilities)\.|include ")`)
)

// findTemplate tells whether a section that does not parse is a template, and where that first shows. Braces alone
// do not say so: alerting rules and dashboards hold them in strings, and may have an ordinary fault beside them.
func (s section) findTemplate() (Pos, bool) {
	if !bytes.Contains(s.text, []byte("{{")) {
		return Pos{}, false
	}
	at := helmAction.FindIndex(s.text)
	if at == nil && !parsesWithoutActions(s.text) {
		return Pos{}, false
	}
	if bare := bareAction.FindIndex(s.text); bare != nil {
		at = bare
	} else if at = action.FindIndex(s.text); at == nil {
		return Pos{}, false
	}
	return s.pos(1 + bytes.Count(s.text[:at[0]], []byte("\n"))), true
}

func parsesWithoutActions(text []byte) bool {
	if _, err := syntaxTrees(text); err == nil {
		return bareAction.Match(text) // the fault is a map used as a key
	}
	text = actionLine.ReplaceAll(action.ReplaceAll(text, []byte{0}), nil)
	_, err := syntaxTrees(bytes.ReplaceAll(text, []byte{0}, []byte("x")))
	return err == nil
}
