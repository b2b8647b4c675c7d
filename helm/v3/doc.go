// Package helm deploys Helm charts in two ways. A [Release] is installed by Helm itself, hooks included, and is one
// resource. The older [Chart] is rendered, and the program registers each object as a child, so transformations can
// edit them; [github.com/featherkube/kubernetes/helm/v4] has its successor.
//
// [github.com/featherkube/kubernetes.Child] returns one object of either, and [github.com/featherkube/kubernetes.Null]
// deletes one of a chart's defaults.
package helm
