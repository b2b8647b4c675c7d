// Package oldest runs the round trips with the k8s.io/api that this module requires. Its tests import APIs that later
// releases lack, and go mod tidy resolves the tests of every imported package, so nothing may import this one.
package oldest
