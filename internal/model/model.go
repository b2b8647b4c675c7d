// Package model describes Kubernetes APIs as the bindings see them.
//
// Readers build it from upstream's Go types or from CRDs, and the emitter prints it as Go. Its JSON form, which
// leaves out what only doc comments need, is the schema that objects are checked against at run time.
package model

// A Package is one version of one API group.
type Package struct {
	GroupVersion
	ImportPath string    `json:"importPath"`
	Kinds      []*Kind   `json:"kinds,omitempty"`
	Objects    []*Object `json:"objects,omitempty"`
	Enums      []*Enum   `json:"enums,omitempty"`
	Doc        Doc       `json:"-"`

	// Schema is the JSON that a package made from CRDs carries, for the checks at run time.
	Schema string `json:"-"`
	// GoName is the package's name, if that is not the end of ImportPath.
	GoName          string            `json:"-"`
	PluginResources []*PluginResource `json:"-"`
}

// A PluginResource is a resource that belongs to the provider rather than to Kubernetes, such as a Helm release.
type PluginResource struct {
	Name            string
	Component       bool
	Inputs, Outputs []*Field
	Doc             Doc
}

// A Kind is an object that Pulumi manages as a resource.
type Kind struct {
	Name   string `json:"name"`   // on the wire
	GoName string `json:"goName"` // of the resource; its Patch and List add their suffixes
	Object string `json:"object"` // the Object that holds its fields

	HasList bool `json:"hasList,omitempty"`
	// ClusterScoped is set where the source says that the kind lives in no namespace.
	ClusterScoped bool `json:"clusterScoped,omitempty"`
	// Unserved is the first release that no longer serves a built-in kind, or zero. Its types are Gone later.
	Unserved int `json:"-"`
	// Versions lists those under which a stack may hold the kind of a CRD.
	Versions []string `json:"-"`
	History
	Doc Doc `json:"-"`
}

// An Object is a struct type.
type Object struct {
	Name string `json:"name"`
	// PatchName is the type's name in a Patch. It is empty for types that no Patch can hold.
	PatchName string   `json:"patchName,omitempty"`
	Fields    []*Field `json:"fields,omitempty"`
	Unions    []Union  `json:"unions,omitempty"`
	// AlsoAs asks for a form that no field in the model needs: Struct for the pointer, or List or Map.
	AlsoAs Shape `json:"-"`
	// Open is set where the API server keeps keys other than those of Fields. They go in the Go field [OtherFields].
	Open bool `json:"open,omitempty"`
	// Path places an object of a CRD by Go names, such as HTTPRoute.Spec.Rules.
	Path string `json:"-"`
	// SameAs, if set, is the identical object for whose Go types this one's names are aliases.
	SameAs Ref `json:"-"`
	// Part, if set, declares some of the object's Go types. The object's own package has aliases for those.
	Part *Part `json:"-"`
	History
	Doc Doc `json:"-"`
}

// OtherFields is the Go name of the map that holds the undeclared keys of an open [Object], and OtherFieldsTag the
// pulumi tag that marks it. The core SDK passes over a field whose tag has no key.
const (
	OtherFields    = "OtherFields"
	OtherFieldsTag = ",inline"
)

// A Union is a set of fields of which exactly one is set, or at most one if Optional.
type Union struct {
	Keys     []string `json:"keys"`
	Optional bool     `json:"optional,omitempty"`
}

// A Field is a property of an Object.
type Field struct {
	Key  string `json:"key"` // on the provider's wire
	Name string `json:"name"`
	Type *Type  `json:"type"`

	// Required decides the Go type: a value rather than a pointer. The API server often fills in such a field.
	Required bool `json:"required,omitempty"`
	// Enforced is set where the source says that the API server refuses an object without the field.
	Enforced bool `json:"enforced,omitempty"`
	// Default is what the API server fills in, as JSON.
	Default string `json:"default,omitempty"`
	// FeatureGate names the gates without which the API server ignores the field.
	FeatureGate string `json:"featureGate,omitempty"`
	History
	Doc Doc `json:"-"`
}

// An Enum is a named set of strings.
type Enum struct {
	Name   string      `json:"name"`
	Values []EnumValue `json:"values"`
	// Closed is set where the source says that no other value is allowed.
	Closed bool `json:"closed,omitempty"`
	// Untyped constants are for sets that serve as map keys.
	Untyped bool `json:"untyped,omitempty"`
	Doc     Doc  `json:"-"`
}

// An EnumValue is one constant.
type EnumValue struct {
	Name  string `json:"name"`
	Value string `json:"value"`
	History
}

// History places a built-in declaration among Kubernetes 1.x minor releases. Zero means unknown, or never.
type History struct {
	Since int `json:"since,omitempty"`
	// Gone is the first release whose Go types are known to lack the declaration.
	Gone int `json:"gone,omitempty"`
}

// Doc holds what only doc comments need.
type Doc struct {
	// Text is prose that may be printed: a CRD's description or our own, never upstream's.
	Text string
	// Link is a doc link or a URL for upstream's reference.
	Link string
	// Deprecated, if set, says why and what to use instead.
	Deprecated string
}

// Kind returns the kind with the given wire name, or nil.
func (p *Package) Kind(name string) *Kind {
	return find(p.Kinds, func(k *Kind) bool { return k.Name == name })
}

// Object returns the named object, or nil.
func (p *Package) Object(name string) *Object {
	return find(p.Objects, func(o *Object) bool { return o.Name == name })
}

// Enum returns the named enum, or nil.
func (p *Package) Enum(name string) *Enum {
	return find(p.Enums, func(e *Enum) bool { return e.Name == name })
}

// Field returns the field with the given key, or nil.
func (o *Object) Field(key string) *Field {
	return find(o.Fields, func(f *Field) bool { return f.Key == key })
}

// IsInput reports whether a resource takes this top-level field as an argument. The cluster owns status.
func (f *Field) IsInput() bool { return f.Key != "status" }

func find[T any](items []*T, match func(*T) bool) *T {
	for _, item := range items {
		if match(item) {
			return item
		}
	}
	return nil
}
