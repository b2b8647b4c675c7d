// Package kubernetes is the root of Featherkube, a library of typed Kubernetes resources for Pulumi programs. It holds
// the [Provider], and the options and helpers that work with resources of any kind.
//
// Featherkube has the package paths and the names of Pulumi's official Go SDK, and drives the same provider plugin.
// A program moves over by changing one import prefix. It is not a Pulumi product.
//
//	import corev1 "github.com/featherkube/kubernetes/core/v1"
//
//	func main() {
//		pulumi.Run(func(ctx *pulumi.Context) error {
//			_, err := corev1.NewConfigMap(ctx, "settings", &corev1.ConfigMapArgs{
//				Data: pulumi.StringMap{"LOG_LEVEL": pulumi.String("info")},
//			})
//			return err
//		})
//	}
//
// # Packages
//
// Each version of an API group is a package, such as [github.com/featherkube/kubernetes/core/v1] or
// [github.com/featherkube/kubernetes/apps/v1]. A program compiles only the groups that it uses. The others are:
//
//   - [github.com/featherkube/kubernetes/helm/v4] for charts, and [github.com/featherkube/kubernetes/helm/v3] for releases
//   - [github.com/featherkube/kubernetes/yaml/v2] and [github.com/featherkube/kubernetes/kustomize/v2] for manifests
//   - [github.com/featherkube/kubernetes/apiextensions] for custom resources that have no Go type
//   - [github.com/featherkube/kubernetes/sdk/native] for the Go types of k8s.io/api
//   - [github.com/featherkube/kubernetes/sdk/kubetest] for unit tests that need no cluster
//   - [github.com/featherkube/kubernetes/cmd/featherkube], the command that migrates programs, converts YAML and
//     generates packages from CRDs
//
// # Checks and secrets
//
// A constructor checks its object before anything is sent, and returns a [CheckError] that names the caller's line
// and each faulty field. [SkipChecks] turns that off. A Secret's data and a kubeconfig's contents are Pulumi secrets
// without being marked.
//
// # Options
//
// These go to a constructor beside Pulumi's own options. [SkipAwait] and [WaitFor] say when an object is ready,
// [PatchForce] and [FieldManager] who owns its fields, and [DeletionPropagation] what is deleted with it.
//
// # Outputs
//
// [Apply] and [ApplyErr] are ApplyT with the types checked by the compiler. [Address] gives the address of a Service or
// an Ingress, and [ID] the ID that a Get function takes. [Child] and [ChildOutput] find a typed object in a chart or a
// manifest.
//
// # Clusters
//
// By default, resources go to the current context of the kubeconfig, or to what the stack's kubernetes: settings name.
// [NewProvider] connects to another cluster.
package kubernetes
