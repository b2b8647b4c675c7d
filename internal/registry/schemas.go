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

// builtinText has, for each built-in API, a line "# module" and then its model as JSON.
//
//go:embed schemas.txt
var builtinText string

var builtinSchemas = sync.OnceValue(func() map[string]func() *model.Package {
	schemas := map[string]func() *model.Package{}
	for _, section := range strings.Split(builtinText, "\n# ")[1:] {
		module, text, _ := strings.Cut(section, "\n")
		schemas[strings.TrimSpace(module)] = lazySchema(text)
	}
	return schemas
})

func lazySchema(text string) func() *model.Package {
	return sync.OnceValue(func() *model.Package {
		pkg := new(model.Package)
		if err := json.Unmarshal([]byte(text), pkg); err != nil {
			panic(fmt.Sprintf("a generated schema has been damaged; generate it again: %v", err))
		}
		return pkg
	})
}

// Schema returns the model of an API such as core/v1, or nil. It knows every built-in API, linked or not, and the
// linked packages that were generated from CRDs. The result is shared, and must not be changed.
func Schema(module string) *model.Package {
	if schema := builtinSchemas()[module]; schema != nil {
		return schema()
	}
	if schema := linkedSchema(module); schema != nil {
		return schema()
	}
	return nil
}

// BuiltinModules returns the modules of the built-in APIs, sorted.
func BuiltinModules() []string {
	return slices.Sorted(maps.Keys(builtinSchemas()))
}
