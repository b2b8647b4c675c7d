// Package near finds the word that a misspelt one was meant to be.
package near

import (
	"strconv"
	"strings"
)

// Closest returns the candidate nearest to word, if one is near enough for word to be a slip of it. Case counts for
// nothing; a missing, extra or wrong character, or two that are swapped, is one slip, and longer words may hold more.
// Of equally near candidates the first in sort order wins, so the order of candidates does not matter.
func Closest(word string, candidates []string) (string, bool) {
	lower := []rune(strings.ToLower(word))
	best, limit, found := "", allowance(len(lower)), false
	for _, candidate := range candidates {
		d := distance(lower, []rune(strings.ToLower(candidate)), limit)
		if d < limit || d == limit && (!found || candidate < best) {
			best, limit, found = candidate, d, true
		}
	}
	return best, found
}

// Hint returns `; did you mean "x"?` for the [Closest] candidate, to end a message, or "" if none is near.
func Hint(word string, candidates []string) string {
	if best, ok := Closest(word, candidates); ok {
		return "; did you mean " + strconv.Quote(best) + "?"
	}
	return ""
}

// allowance is the number of slips that a word of n characters may hold and still be recognised.
func allowance(n int) int {
	switch {
	case n < 3:
		return 0
	case n < 6:
		return 1
	}
	return 2
}

// distance counts the slips between a and b, or returns a number above limit if there are more. It branches only
// at a difference, so its time is linear in the length of the words.
func distance(a, b []rune, limit int) int {
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	switch {
	case len(a) == 0 || len(b) == 0:
		return len(a) + len(b)
	case limit == 0:
		return 1
	}
	rest := min(distance(a[1:], b, limit-1), distance(a, b[1:], limit-1), distance(a[1:], b[1:], limit-1))
	if len(a) > 1 && len(b) > 1 && a[0] == b[1] && a[1] == b[0] {
		rest = min(rest, distance(a[2:], b[2:], limit-1))
	}
	return rest + 1
}
