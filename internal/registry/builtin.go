package registry

import (
	_ "embed" // for the schemas
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/featherkube/kubernetes/internal/model"
)

// builtinText has, for each built-in API, a line "# module" and then its records. A record starts a line with its
// sort and its name, as in "object PodSpec", and goes on with JSON, in which further lines start with a tab.
//
//go:embed schemas.txt
var builtinText string

// A builtin is decoded a record at a time: all of core/v1 would add a quarter to the time of a small program.
type builtin struct {
	text    string
	records sync.Map
	whole   func() *model.Package
}

var builtins = sync.OnceValue(func() map[string]*builtin {
	apis := map[string]*builtin{}
	for _, section := range strings.Split(builtinText, "\n# ")[1:] {
		api := &builtin{text: section}
		api.whole = sync.OnceValue(api.decodeAll)
		apis[strings.TrimSpace(section[:strings.IndexByte(section, '\n')])] = api
	}
	return apis
})

// IsBuiltin reports whether a module such as core/v1 is one of Kubernetes' own.
func IsBuiltin(module string) bool { return builtins()[module] != nil }

// BuiltinModules returns the modules of the built-in APIs, sorted.
func BuiltinModules() []string { return slices.Sorted(maps.Keys(builtins())) }

type recordKey struct{ sort, name string }

// record returns the record of a sort and a name, or nil.
func record[T any](api *builtin, sort, name string) *T {
	found, ok := api.records.Load(recordKey{sort, name})
	if !ok {
		var value *T
		if _, rest, ok := strings.Cut(api.text, "\n"+sort+" "+name+" {"); ok {
			value = decode[T](api.text[len(api.text)-len(rest)-1:])
		}
		found, _ = api.records.LoadOrStore(recordKey{sort, name}, value)
	}
	return found.(*T)
}

func (api *builtin) decodeAll() *model.Package {
	pkg := records[model.Package](api, "package")[0]
	pkg.Kinds, pkg.Objects, pkg.Enums = records[model.Kind](api, "kind"), records[model.Object](api, "object"), records[model.Enum](api, "enum")
	return pkg
}

func records[T any](api *builtin, sort string) (all []*T) {
	for _, text := range strings.Split(api.text, "\n"+sort+" ")[1:] {
		all = append(all, decode[T](text[strings.IndexByte(text, '{'):]))
	}
	return all
}

// decode reads the JSON value with which text starts.
func decode[T any](text string) *T {
	value := new(T)
	if err := json.NewDecoder(strings.NewReader(text)).Decode(value); err != nil {
		panic(fmt.Sprintf("a generated schema has been damaged; generate it again: %v", err))
	}
	return value
}
