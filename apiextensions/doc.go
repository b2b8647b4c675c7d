// Package apiextensions declares objects of any kind, for which there need be no Go type. [CustomResource] manages a
// whole object, [CustomResourcePatch] some of its fields, and [GetCustomResource] reads one.
//
// The definitions of such kinds are in [github.com/featherkube/kubernetes/apiextensions/v1]. For typed bindings,
// run featherkube crd on them.
package apiextensions
