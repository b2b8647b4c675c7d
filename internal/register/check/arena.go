package check

import "sync"

// An arena hands out nodes. A walk makes hundreds, which would otherwise be half of all that the bindings allocate.
type arena struct {
	nodes [256]node
	used  int
}

var arenas = sync.Pool{New: func() any { return new(arena) }}

// newNode returns a zero node. A nil arena, like a full one, leaves the job to the heap.
func (a *arena) newNode() *node {
	if a == nil || a.used == len(a.nodes) {
		return new(node)
	}
	a.used++
	return &a.nodes[a.used-1]
}

// release ends the life of the arena's nodes.
func (a *arena) release() {
	clear(a.nodes[:a.used])
	a.used = 0
	arenas.Put(a)
}

// detached returns a copy of n, and of the nodes above it, that outlives the arena.
func (n *node) detached() *node {
	if n == nil {
		return nil
	}
	c := *n
	c.parent = n.parent.detached()
	return &c
}
