package upstream

import (
	"fmt"
	"slices"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
)

// Pins are the checked-in facts that a run obeys. It adds lines for what is new, and changes none.
type Pins struct {
	// Sums has a line for each module of each release, with its checksum.
	Sums string
	// Required has a line for each struct, with its required keys.
	Required string
}

const requiredHeader = `# The required fields of each struct. They decide Go types, and upstream changes its mind between releases,
# so they are pinned: make generate adds a line for a new struct and changes no other.
`

// parsePins maps the first word of each line to the rest.
func parsePins(text string) map[string][]string {
	pins := map[string][]string{}
	for line := range strings.Lines(text) {
		if words := strings.Fields(line); len(words) > 0 && words[0] != "#" {
			pins[words[0]] = words[1:]
		}
	}
	return pins
}

// checkSums compares downloads with the pinned checksums, and returns the list with new releases added.
func checkSums(pinned string, downloads []download) (string, error) {
	sums := parsePins(pinned)
	var list strings.Builder
	for _, d := range downloads {
		id := d.Path + "@" + d.Version
		if want, ok := sums[id]; ok && (len(want) != 1 || want[0] != d.Sum) {
			return "", fmt.Errorf("%s has the checksum %s, but %s is pinned", id, d.Sum, strings.Join(want, " "))
		}
		fmt.Fprintln(&list, id, d.Sum)
	}
	return list.String(), nil
}

// pinRequired overrides requiredness with the pinned table, and returns the table with new structs added.
func pinRequired(pinned string, packages []*model.Package) string {
	pins := parsePins(pinned)
	var table strings.Builder
	table.WriteString(requiredHeader)
	for _, pkg := range packages {
		for _, obj := range pkg.Objects {
			id := pkg.Module() + ":" + obj.Name
			keys, isPinned := pins[id]
			table.WriteString(id)
			for _, field := range obj.Fields {
				if isPinned {
					field.Required = slices.Contains(keys, field.Key)
				} else if field.Gone != obj.Gone {
					field.Required = false // nobody can be asked for a field that has been removed
				}
				if field.Required {
					table.WriteString(" " + field.Key)
				}
			}
			table.WriteString("\n")
		}
	}
	return table.String()
}
