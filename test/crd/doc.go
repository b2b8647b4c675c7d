// Package crd tests what featherkube crd generates: with the Go compiler, and on a real cluster.
package crd

//go:generate go run github.com/featherkube/kubernetes/cmd/featherkube crd -o testdata/widgets testdata/widgets.yaml
