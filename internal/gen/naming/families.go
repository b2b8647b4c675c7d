package naming

import "github.com/featherkube/kubernetes/internal/model"

// Containers returns what lists and maps add to the name of their innermost type, such as ArrayMap.
func Containers(t *model.Type) string {
	switch t.Shape {
	case model.List:
		return Containers(t.Elem) + "Array"
	case model.Map:
		return Containers(t.Elem) + "Map"
	default:
		return ""
	}
}

// KindFamily returns the package-level names that go with a kind's Go name.
func KindFamily(kind string) []string {
	names := []string{kind + "List", kind + "ListArgs", "New" + kind + "List"}
	for _, k := range []string{kind, kind + "Patch"} {
		names = append(names, "New"+k, "Get"+k, k+"Args", k+"State", k+"Exists")
		for _, stem := range []string{k, k + "Array", k + "Map"} {
			names = append(names, stem, stem+"Input", stem+"Output")
		}
	}
	return names
}

// ObjectFamily returns the package-level names that go with a CRD's object, given the type of the field that holds it.
func ObjectFamily(x string, held *model.Type) []string {
	names := []string{x, x + "Args", x + "Input", x + "Output", x + "Patch", x + "PatchArgs"}
	if held.Elem == nil {
		return append(names, x+"PtrInput", x+"PtrOutput")
	}
	for t := held; t.Elem != nil; t = t.Elem {
		tail := Containers(t)
		names = append(names, x+tail, x+tail+"Input", x+tail+"Output", x+"Patch"+tail)
	}
	return names
}
