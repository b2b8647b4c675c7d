package check

import (
	"regexp"
	"sync"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

var (
	layouts  sync.Map // model.Ref to *layout
	patterns sync.Map // string to *regexp.Regexp
)

// A layout is a [model.Object] indexed for the walk. It is built when an object first holds such a value.
type layout struct {
	*model.Object
	fields   map[string]*field
	enforced []*field
}

type field struct {
	*model.Field
	// allowed holds the values of the field's innermost type, if that is a closed enum.
	allowed []string
	// constrained is unset if nothing but a value's type can be wrong.
	constrained bool
	// gated is set if some servers from 1.34 on ignore the field.
	gated bool
	// unread is set if some of them do not even decode it.
	unread bool
}

// oldestServer is the first release in which every rule holds.
const oldestServer = 34

func layoutOf(ref model.Ref) *layout {
	if cached, ok := layouts.Load(ref); ok {
		return cached.(*layout)
	}
	obj := registry.Object(ref)
	if obj == nil {
		return nil
	}
	l := &layout{Object: obj, fields: make(map[string]*field, len(obj.Fields))}
	for _, source := range l.Fields {
		f := &field{Field: source, allowed: allowedValues(source.Type.Innermost().Enum)}
		f.constrained = f.allowed != nil || isConstrained(f.Type)
		f.unread = f.Since > oldestServer || f.Gone != 0
		f.gated = f.unread || f.FeatureGate != "" || f.Key == "stopSignal" // whose gate upstream does not mark
		l.fields[f.Key] = f
		if f.Enforced && f.Default == "" && !f.gated {
			l.enforced = append(l.enforced, f)
		}
	}
	layouts.Store(ref, l)
	return l
}

func allowedValues(ref model.Ref) (values []string) {
	if ref.Name == "" {
		return nil
	}
	if enum := registry.Enum(ref); enum != nil && enum.Closed {
		for _, v := range enum.Values {
			if v.Value != "" {
				values = append(values, v.Value)
			}
		}
	}
	return values
}

func isConstrained(t *model.Type) bool {
	return t.Shape == model.Struct || t.Shape == model.IntOrString || t.Format != "" || t.Pattern != "" || t.Unique ||
		t.Minimum != nil || t.Maximum != nil || t.MinLength != nil || t.MaxLength != nil ||
		t.Elem != nil && isConstrained(t.Elem)
}

// matches passes any string if the pattern is not one that Go reads.
func matches(pattern, s string) bool {
	cached, ok := patterns.Load(pattern)
	if !ok {
		compiled, _ := regexp.Compile(pattern)
		cached, _ = patterns.LoadOrStore(pattern, compiled)
	}
	compiled := cached.(*regexp.Regexp)
	return compiled == nil || compiled.MatchString(s)
}
