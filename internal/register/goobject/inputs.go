package goobject

import (
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/registry"
)

// inputType returns the type that one would write for an Input interface, or nil.
func inputType(input reflect.Type, tree any) reflect.Type {
	if t := registry.Input(input); t != nil {
		return t
	}
	for _, candidate := range coreInputs(tree) {
		if t := reflect.TypeOf(candidate); t.Implements(input) {
			return t
		}
	}
	return nil
}

// coreInputs returns the core SDK's types that can hold a tree. The first is for a field that takes any Input.
func coreInputs(tree any) []pulumi.Input {
	switch tree := tree.(type) {
	case string:
		return []pulumi.Input{pulumi.String("")}
	case bool:
		return []pulumi.Input{pulumi.Bool(false)}
	case float64:
		if tree == float64(int(tree)) {
			return []pulumi.Input{pulumi.Int(0), pulumi.Float64(0)}
		}
		return []pulumi.Input{pulumi.Float64(0)}
	case []any:
		return coreArrays
	case map[string]any:
		return coreMaps
	}
	return nil
}

// The generator uses these for lists and maps of scalars, up to three deep.
var (
	coreArrays = []pulumi.Input{
		pulumi.Array{}, pulumi.StringArray{}, pulumi.IntArray{}, pulumi.Float64Array{}, pulumi.BoolArray{},
		pulumi.ArrayArray{}, pulumi.StringArrayArray{}, pulumi.IntArrayArray{}, pulumi.Float64ArrayArray{}, pulumi.BoolArrayArray{},
		pulumi.MapArray{}, pulumi.StringMapArray{}, pulumi.IntMapArray{}, pulumi.Float64MapArray{}, pulumi.BoolMapArray{},
		pulumi.ArrayArrayArray{}, pulumi.StringArrayArrayArray{}, pulumi.IntArrayArrayArray{}, pulumi.Float64ArrayArrayArray{}, pulumi.BoolArrayArrayArray{},
		pulumi.ArrayMapArray{}, pulumi.StringArrayMapArray{}, pulumi.IntArrayMapArray{}, pulumi.Float64ArrayMapArray{}, pulumi.BoolArrayMapArray{},
		pulumi.MapMapArray{}, pulumi.StringMapMapArray{}, pulumi.IntMapMapArray{}, pulumi.Float64MapMapArray{}, pulumi.BoolMapMapArray{},
	}
	coreMaps = []pulumi.Input{
		pulumi.Map{}, pulumi.StringMap{}, pulumi.IntMap{}, pulumi.Float64Map{}, pulumi.BoolMap{},
		pulumi.ArrayMap{}, pulumi.StringArrayMap{}, pulumi.IntArrayMap{}, pulumi.Float64ArrayMap{}, pulumi.BoolArrayMap{},
		pulumi.MapMap{}, pulumi.StringMapMap{}, pulumi.IntMapMap{}, pulumi.Float64MapMap{}, pulumi.BoolMapMap{},
		pulumi.ArrayArrayMap{}, pulumi.StringArrayArrayMap{}, pulumi.IntArrayArrayMap{}, pulumi.Float64ArrayArrayMap{}, pulumi.BoolArrayArrayMap{},
		pulumi.ArrayMapMap{}, pulumi.StringArrayMapMap{}, pulumi.IntArrayMapMap{}, pulumi.Float64ArrayMapMap{}, pulumi.BoolArrayMapMap{},
		pulumi.MapArrayMap{}, pulumi.StringMapArrayMap{}, pulumi.IntMapArrayMap{}, pulumi.Float64MapArrayMap{}, pulumi.BoolMapArrayMap{},
		pulumi.MapMapMap{}, pulumi.StringMapMapMap{}, pulumi.IntMapMapMap{}, pulumi.Float64MapMapMap{}, pulumi.BoolMapMapMap{},
	}
)
