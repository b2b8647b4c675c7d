package manifest

// A Kind is the JSON type of a value.
type Kind uint8

// The kinds of value.
const (
	Null Kind = iota
	Bool
	Int   // a whole number that fits an int64, however it was written
	Float // any other number
	String
	List
	Map
)

// String names the kind for a message, as in "got a list".
func (k Kind) String() string {
	return [...]string{"null", "a boolean", "an integer", "a number", "a string", "a list", "a map"}[k]
}

// A Node is one value. Do not change it: an anchor and its aliases are the same Node, with the anchor's position.
type Node struct {
	Kind  Kind
	Bool  bool
	Int   int64
	Float float64 // set for an Int too
	// Text is the value of a String. For any other scalar it is the spelling in the source, such as "0644" or "yes".
	Text   string
	Items  []*Node // of a List
	Fields []Field // of a Map, in the order of the source; no two have one key
	Pos    Pos
}

// A Field is one entry of a map.
type Field struct {
	Key   string
	Pos   Pos // of the key
	Value *Node
}

// Get follows keys through nested maps. It returns nil if n is nil, a key is absent, or a step is not a map.
// An explicit null is a Node of kind Null.
func (n *Node) Get(keys ...string) *Node {
	for _, key := range keys {
		n = n.field(key)
	}
	return n
}

func (n *Node) field(key string) *Node {
	if n == nil {
		return nil
	}
	for i := range n.Fields {
		if n.Fields[i].Key == key {
			return n.Fields[i].Value
		}
	}
	return nil
}

// Str returns the value of a String, and "" for nil or any other kind.
func (n *Node) Str() string {
	if n == nil || n.Kind != String {
		return ""
	}
	return n.Text
}

// Value returns a copy of n as Kubernetes holds unstructured data: nil, bool, int64, float64, string, []any or
// map[string]any. A nil Node gives nil.
func (n *Node) Value() any {
	if n == nil {
		return nil
	}
	switch n.Kind {
	case Null:
	case Bool:
		return n.Bool
	case Int:
		return n.Int
	case Float:
		return n.Float
	case String:
		return n.Text
	case List:
		items := make([]any, len(n.Items))
		for i, item := range n.Items {
			items[i] = item.Value()
		}
		return items
	case Map:
		fields := make(map[string]any, len(n.Fields))
		for _, f := range n.Fields {
			fields[f.Key] = f.Value.Value()
		}
		return fields
	}
	return nil
}
