// Package weight holds the tests that guard users' build time without a clock: what each package imports, what its
// types reach, and how large it compiles.
package weight
