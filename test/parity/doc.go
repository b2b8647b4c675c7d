// Package parity holds the tests that compare the bindings with the official SDK.
package parity
