// Package v2 deploys manifests. [ConfigFile] takes one file, and [ConfigGroup] files, texts and objects. The provider
// registers each object as a child, CRDs and namespaces before what needs them.
//
// [github.com/featherkube/kubernetes.Child] returns one of the children.
package v2
