// Package mistake reports what is wrong with an object, at the line of the program that declared it.
package mistake

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
)

// A Mistake is one fault in an object.
type Mistake struct {
	// Path leads to the field, as in spec.ports[0].name. It is empty for the object as a whole.
	Path string
	// Message gives the cause. It never holds a secret value.
	Message string
}

// String returns the path and the message.
func (m Mistake) String() string {
	if m.Path == "" {
		return m.Message
	}
	return m.Path + ": " + m.Message
}

// An Error holds all the mistakes found in one resource.
type Error struct {
	// File and Line locate the call of the constructor.
	File string
	Line int
	// Kind and Name are the resource's kind and its name in Pulumi.
	Kind, Name string
	Mistakes   []Mistake
}

// Error returns a line for each mistake.
func (e *Error) Error() string {
	lines := make([]string, len(e.Mistakes))
	for i, m := range e.Mistakes {
		lines[i] = fmt.Sprintf("%s:%d: %s %q: %s", filepath.Base(e.File), e.Line, e.Kind, e.Name, m)
	}
	return strings.Join(lines, "\n")
}

// A Site is a constructor call. It outlives the call, for mistakes in values that resolve later.
type Site struct {
	Kind, Name string
	pc         uintptr
}

// Caller returns the site of the call that is skip frames above the function that calls Caller.
func Caller(skip int, kind, name string) Site {
	var pcs [1]uintptr
	runtime.Callers(skip+2, pcs[:])
	return Site{Kind: kind, Name: name, pc: pcs[0]}
}

// Err returns an [*Error] with the mistakes in the order of their paths, or nil if there are none.
func (s Site) Err(mistakes ...Mistake) error {
	if len(mistakes) == 0 {
		return nil
	}
	frame, _ := runtime.CallersFrames([]uintptr{s.pc}).Next()
	sorted := slices.Clone(mistakes)
	slices.SortStableFunc(sorted, func(a, b Mistake) int { return cmp.Compare(a.Path, b.Path) })
	return &Error{File: frame.File, Line: frame.Line, Kind: s.Kind, Name: s.Name, Mistakes: sorted}
}
