package model

// A Shape is the outermost form of a Type.
type Shape string

// The shapes of values.
const (
	String      Shape = "string"
	Integer     Shape = "integer"
	Number      Shape = "number"
	Boolean     Shape = "boolean"
	IntOrString Shape = "int-or-string"
	Any         Shape = "any"
	Struct      Shape = "object"
	List        Shape = "list"
	Map         Shape = "map"
	Asset       Shape = "asset" // a file or a text for the provider; no Kubernetes API has one
)

// Formats that stand for upstream Go types. Markers add their own, such as k8s-short-name.
const (
	FormatInt32    = "int32"
	FormatBytes    = "byte"
	FormatQuantity = "quantity"
	FormatTime     = "date-time"
)

// A Type is the type of a field or an element, with the rules that its values follow.
type Type struct {
	Shape  Shape `json:"shape"`
	Elem   *Type `json:"elem,omitempty"`  // of a List or Map
	Object Ref   `json:"object,omitzero"` // of a Struct
	Enum   Ref   `json:"enum,omitzero"`   // of a String with known values

	Format  string   `json:"format,omitempty"`
	Pattern string   `json:"pattern,omitempty"`
	Minimum *float64 `json:"minimum,omitempty"`
	Maximum *float64 `json:"maximum,omitempty"`
	// MinLength and MaxLength count the characters of a string, or the elements of a list or map.
	MinLength *int `json:"minLength,omitempty"`
	MaxLength *int `json:"maxLength,omitempty"`
	// ListKeys are the fields by which the elements of a list are merged.
	ListKeys []string `json:"listKeys,omitempty"`
	// Unique is set where the source says that the API server refuses equal elements, or equal ListKeys.
	Unique bool `json:"unique,omitempty"`
}

// IsScalar reports whether values are strings, numbers or booleans of one fixed Go type.
func (t *Type) IsScalar() bool {
	return t.Shape == String || t.Shape == Integer || t.Shape == Number || t.Shape == Boolean
}

// IsFreeForm reports whether values have no Go type of their own, so that a field takes any pulumi.Input. That is
// also so for the lists and maps of scalars that the core SDK lacks: only one library could ever register them.
func (t *Type) IsFreeForm() bool {
	switch {
	case t.Elem == nil:
		return t.Shape == Any || t.Shape == IntOrString
	case t.Innermost().Shape == Struct || t.Elem.Elem == nil || t.Elem.Elem.Elem == nil:
		return false
	}
	return t.Elem.Elem.Elem.Elem != nil || t.Shape == List && t.Elem.Shape == List && t.Elem.Elem.Shape == Map
}

// Innermost returns the type that is left when all lists and maps are opened.
func (t *Type) Innermost() *Type {
	for t.Elem != nil {
		t = t.Elem
	}
	return t
}

// A Ref names an Object or an Enum.
type Ref struct {
	// Module is the [GroupVersion.Module] of the package that declares it.
	Module string `json:"module"`
	Name   string `json:"name"`
}
