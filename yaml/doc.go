// Package yaml deploys manifests through the older components. The program itself registers the children of a
// [ConfigFile] or a [ConfigGroup]. So a [Transformation] can edit them, and they are checked like typed resources.
//
// The components of [github.com/featherkube/kubernetes/yaml/v2] also take Outputs, and deploy CRDs and namespaces
// before the objects that need them. The two name their children differently, so moving between them replaces objects.
package yaml
