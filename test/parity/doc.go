// Package parity holds the tests that compare the bindings with the official SDK: the exported API, the registered
// output types, and the requests that each sends.
//
// They share one package because every test binary that links the whole official SDK is slow to build.
package parity

//go:generate go run ./gen
