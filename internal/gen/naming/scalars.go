package naming

import "github.com/featherkube/kubernetes/internal/model"

var scalars = map[model.Shape]string{
	model.String: "String", model.Integer: "Int", model.Number: "Float64", model.Boolean: "Bool", model.Asset: "AssetOrArchive",
}

// Scalar returns the stem of the core SDK's names for a shape, as in Int and IntArray. It is empty for free-form
// values, whose lists and maps are Array and Map.
func Scalar(shape model.Shape) string { return scalars[shape] }
