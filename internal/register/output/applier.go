package output

import (
	"reflect"
	"sync"
)

// A derivation computes the value of a new Output from that of another. An invalid result stands for the zero value.
type derivation func(v any) (reflect.Value, error)

var (
	anyType   = reflect.TypeFor[any]()
	errorType = reflect.TypeFor[error]()
	noError   = reflect.Zero(errorType)

	// signatures caches the type of a callback by the type of its result.
	signatures sync.Map
)

// applier returns a callback for ApplyT. The core SDK chooses the type of the new Output by the callback's result
// type, which must therefore be exact.
func applier(result reflect.Type, fn derivation) any {
	// A callback made by reflection outgrows its goroutine's stack twice, so the commonest results have plain ones.
	switch result {
	case reflect.TypeFor[string]():
		return plainApplier[string](fn)
	case reflect.TypeFor[*string]():
		return plainApplier[*string](fn)
	case reflect.TypeFor[int]():
		return plainApplier[int](fn)
	case reflect.TypeFor[*int]():
		return plainApplier[*int](fn)
	case reflect.TypeFor[map[string]string]():
		return plainApplier[map[string]string](fn)
	}
	signature, ok := signatures.Load(result)
	if !ok {
		signature = reflect.FuncOf([]reflect.Type{anyType}, []reflect.Type{result, errorType}, false)
		signatures.Store(result, signature)
	}
	return reflect.MakeFunc(signature.(reflect.Type), func(args []reflect.Value) []reflect.Value {
		value, err := fn(args[0].Interface())
		if !value.IsValid() {
			value = reflect.Zero(result)
		}
		if err == nil {
			return []reflect.Value{value, noError}
		}
		return []reflect.Value{value, reflect.ValueOf(new(err)).Elem()}
	}).Interface()
}

func plainApplier[T any](fn derivation) func(any) (T, error) {
	return func(v any) (result T, err error) {
		value, err := fn(v)
		if value.IsValid() {
			reflect.ValueOf(&result).Elem().Set(value)
		}
		return result, err
	}
}
