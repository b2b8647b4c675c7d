package registry

import (
	"reflect"
	"sync"
)

// inputs holds the Args, Array or Map type for each Input interface. The core SDK keeps its own table private.
var inputs sync.Map

// LinkInput records the type that implements a generated Input interface.
func LinkInput(input, concrete reflect.Type) { inputs.Store(input, concrete) }

// Input returns the type that implements a generated Input interface, or nil.
func Input(input reflect.Type) reflect.Type {
	concrete, _ := inputs.Load(input)
	t, _ := concrete.(reflect.Type)
	return t
}
