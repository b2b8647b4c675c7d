package kubetest

import (
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/featherkube/kubernetes/internal/model"
)

// A Resource is one resource of a stack: a Kubernetes object or any other.
type Resource struct {
	// Type is the Pulumi type, such as kubernetes:apps/v1:Deployment, and Name what the program passed with it.
	Type, Name string
	URN        string
	// ID is "namespace/name" or "name" for a Kubernetes object. It is empty for a component, and for what a preview
	// would create.
	ID string
	// Parent is nil at the top of the stack, and Provider where the default one is used.
	Parent, Provider *Resource
	// Dependencies are the resources that this one names, by DependsOn or through its inputs.
	Dependencies []*Resource
	// Request is the registration as the program sent it, with its options. It is nil for a resource that was read.
	Request *pulumirpc.RegisterResourceRequest

	inputs  object // after transforms
	sent    object // the inputs with the name and the namespace settled
	outputs object

	preview       bool
	transforms    []pulumi.ResourceTransform
	secretOutputs []string
}

// String returns the resource's kind and its name.
func (r *Resource) String() string { return r.kind() + " " + r.Name }

// Input returns what the program passed at a path, such as spec.ports[0].port or metadata.labels["example.com/tier"].
// The empty path gives all inputs. The test fails if there is nothing at the path.
func (r *Resource) Input(t T, path string) Value {
	t.Helper()
	value, err := valueAt(r.inputs, path)
	if err != nil {
		t.Fatalf("the inputs of %v: %v", r, err)
	}
	return value
}

// Output is like [Resource.Input], for what the program reads back.
func (r *Resource) Output(t T, path string) Value {
	t.Helper()
	state := r.state()
	if steps, _ := resource.ParsePropertyPathStrict(path); r.preview && len(steps) > 0 && state[fmt.Sprint(steps[0])] == nil {
		return Value{Unknown: true}
	}
	value, err := valueAt(state, path)
	if err != nil {
		t.Fatalf("the outputs of %v: %v", r, err)
	}
	return value
}

// state returns the outputs. In a deployment, the core SDK takes a missing one from the inputs.
func (r *Resource) state() object {
	state := object{}
	if !r.preview {
		maps.Copy(state, r.inputs)
	}
	maps.Copy(state, r.outputs)
	return state
}

// DependsOn reports whether r is deployed only after other, directly or by way of other resources. To depend on a
// component is to depend on all that is in it.
func (r *Resource) DependsOn(other *Resource) bool {
	seen := map[*Resource]bool{}
	var reaches func(from *Resource) bool
	reaches = func(from *Resource) bool {
		if from == nil || seen[from] {
			return false
		}
		seen[from] = true
		return slices.ContainsFunc(from.Dependencies, func(d *Resource) bool {
			return d == other || other.isInside(d) && d.Request.GetRemote() || d.isInside(other) || reaches(d)
		}) || from.Provider == other || from.Parent == other && other.Request.GetCustom() || reaches(from.Provider) || reaches(from.Parent)
	}
	return other != nil && reaches(r)
}

func (r *Resource) isInside(ancestor *Resource) bool {
	return r.Parent != nil && (r.Parent == ancestor || r.Parent.isInside(ancestor))
}

// kind returns the last part of the type.
func (r *Resource) kind() string { return r.Type[strings.LastIndexByte(r.Type, ':')+1:] }

func (r *Resource) hasKind(kind string) bool { return kind == r.kind() || kind == r.Type }

func (r *Resource) groupVersion() model.GroupVersion {
	module, _, _ := strings.Cut(strings.TrimPrefix(r.Type, tokenPrefix), ":")
	return model.ParseAPIVersion(module)
}

// isObject reports whether the resource is a Kubernetes object, or a patch of one.
func (r *Resource) isObject() bool {
	return strings.HasPrefix(r.Type, tokenPrefix) && r.Type != releaseToken && (r.Request == nil || r.Request.GetCustom())
}

func (r *Resource) isPatch() bool { return r.kind() == text(r.inputs, "kind")+"Patch" }

func (r *Resource) isSecret() bool { return strings.TrimSuffix(r.Type, "Patch") == secretToken }

// objectKind returns the kind in Kubernetes.
func (r *Resource) objectKind() string {
	if r.isPatch() {
		return text(r.inputs, "kind")
	}
	return r.kind()
}

// names returns the resource's name in Pulumi, and then those of its object: "namespace/name" and "name".
func (r *Resource) names() []string {
	id := r.ID
	if r.isObject() && r.sent != nil {
		id = idOf(r.sent)
	}
	if id == "" || !strings.HasPrefix(r.Type, tokenPrefix) {
		return []string{r.Name}
	}
	return []string{r.Name, id, path.Base(id)}
}
