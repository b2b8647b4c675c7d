// Package native lets a Pulumi program use the Go types of Kubernetes itself: those of k8s.io/api, an operator's own,
// Unstructured, and client-go's apply configurations.
//
//   - [New], [NewPatch] and [NewList] register such a value as a resource.
//   - [Args] turns one into Args, to mix with outputs in a typed resource.
//   - [Object] and [Value] turn a resource, or one of its outputs, into an output of such a type.
//
// # What is sent
//
// Only what has been set. A field that holds its zero value is left out, so there is no targetPort: 0, no
// creationTimestamp: null and no resources: {}; nor is an object's status sent. A pointer counts as set whatever it
// points to, and so does each element of a list or a map: emptyDir: {}, an empty rule and replicas: 0 all stay.
//
// A field without omitempty in its tag has no way to be unset. In an operator's type it is sent as encoding/json would
// send it, unless that is null. In upstream's types it is sent if it is a number, a boolean or a NetworkPolicy's
// podSelector. A patch leaves out all of these.
//
// The package works by reflection, with the Kubernetes libraries that the program already has, from v0.30 on.
package native
