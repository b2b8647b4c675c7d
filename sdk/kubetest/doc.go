// Package kubetest runs a Pulumi program in a unit test, with no cluster, engine or provider.
//
//	stack := kubetest.Up(t, program)
//	web := kubetest.Get[appsv1.Deployment](t, stack, "web")
//	stack.Golden(t, "testdata/stack.yaml")
//
// It stands in for the engine and the Kubernetes provider on Pulumi's mocks, and fills in what programs read back:
// automatic names, the namespace, uids, cluster IPs, node ports, load-balancer addresses, a Secret's data, a Helm
// release's status, and the children of YAML components. Each filled-in value depends only on the object that gets
// it, so it is the same in every run.
//
// Each run is the first deployment of a stack to a cluster that holds only what [Existing] gives it. Nothing is shared
// between runs, so tests may be parallel. No controller runs, no chart is rendered, and the API server's validation and
// its other defaults are not applied.
package kubetest
