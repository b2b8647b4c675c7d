// Package kubernetes holds the provider and the helpers shared by Featherkube's typed Kubernetes resources for Pulumi.
package kubernetes
