package kubetest

import (
	"errors"
	"fmt"
	"slices"
	"sync/atomic"
)

// A supply is what a test has ready for a resource that the program is expected to declare.
type supply struct {
	kind, name string
	status     object
	objects    []object
	used       atomic.Bool
}

// supplied returns copies of the children that were given for any of a component's names.
func (s *settings) supplied(names ...string) []object {
	var objects []object
	for _, c := range s.children {
		if c.name != "" && slices.Contains(names, c.name) {
			c.used.Store(true)
			for _, o := range c.objects {
				objects = append(objects, clone(o))
			}
		}
	}
	return objects
}

// addStatus applies the statuses that were given for r to its outputs.
func (s *settings) addStatus(r *Resource, outputs object) {
	for _, given := range s.statuses {
		if r.hasKind(given.kind) && slices.Contains(r.names(), given.name) {
			given.used.Store(true)
			for key, value := range clone(given.status) {
				put(outputs, value, "status", key)
			}
		}
	}
}

// unused reports what was supplied in vain, since a misspelt name would otherwise leave a test checking nothing.
func (s *settings) unused() error {
	var errs []error
	for _, given := range s.statuses {
		if !given.used.Load() {
			errs = append(errs, fmt.Errorf("kubetest: a Status was given for %s %q, which the program does not declare", given.kind, given.name))
		}
	}
	for _, given := range s.children {
		if !given.used.Load() {
			errs = append(errs, fmt.Errorf("kubetest: Children were given for %q, but the program has no such chart, directory or URL", given.name))
		}
	}
	return errors.Join(errs...)
}
