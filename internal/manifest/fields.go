package manifest

// A fieldSet gathers the fields of a map, in order and with each key once.
type fieldSet struct {
	fields []Field
	slots  map[string]slot
}

type slot struct {
	index int
	line  int // where the map itself gave the key; 0 if it came only from a merge
}

func newFieldSet(capacity int) fieldSet {
	return fieldSet{make([]Field, 0, capacity), make(map[string]slot, capacity)}
}

// add adds a field that the map itself gives.
func (s *fieldSet) add(f Field) error {
	if first := s.slots[f.Key].line; first != 0 {
		return f.Pos.Errorf("the key %q is given twice; the first is on line %d", f.Key, first)
	}
	s.slots[f.Key] = slot{s.put(f), f.Pos.Line}
	return nil
}

// put adds a field, or replaces the one with its key, and returns its index.
func (s *fieldSet) put(f Field) int {
	if old, ok := s.slots[f.Key]; ok {
		s.fields[old.index] = f
		return old.index
	}
	s.slots[f.Key] = slot{index: len(s.fields)}
	s.fields = append(s.fields, f)
	return len(s.fields) - 1
}

// merge applies the value of a "<<" key: a map, or a list of maps of which the earlier win. To kubectl, though not in
// the YAML specification, these also override the keys above the "<<".
func (s *fieldSet) merge(at Pos, value *Node) error {
	sources := []*Node{value}
	if value.Kind == List {
		sources = value.Items
	}
	taken := map[string]bool{}
	for _, source := range sources {
		if source.Kind != Map {
			return at.Errorf("\"<<\" merges a map or a list of maps, not %s", source.Kind)
		}
		for _, f := range source.Fields {
			if !taken[f.Key] {
				taken[f.Key] = true
				s.put(f)
			}
		}
	}
	return nil
}
