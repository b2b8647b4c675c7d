package kubernetes

import (
	"fmt"
	"strings"
	"unicode"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// SkipAwait makes the provider report success as soon as the API server has taken the object, without waiting for it
// to become ready. It overrides [WaitFor].
//
// Like the other options here that set one of the provider's annotations, it keeps the object's own annotations,
// also where those are an Output, and replaces only one with the same key.
func SkipAwait() pulumi.ResourceOption { return annotation("skipAwait", "true") }

// WaitFor makes the provider wait until all the expressions hold, in place of its usual test for readiness.
// Several WaitFor options add up. An expression has one of these forms:
//
//	condition=Ready
//	condition=Degraded=False
//	jsonpath={.status.endpoint}
//	jsonpath={.status.phase}=Running
//
// The constructor refuses a malformed one.
func WaitFor(expression string, more ...string) pulumi.ResourceOption {
	settings := request.Settings{WaitFor: append([]string{expression}, more...)}
	for _, e := range settings.WaitFor {
		if err := checkWaitFor(e); err != nil {
			settings.Mistakes = append(settings.Mistakes, mistake.Mistake{Message: fmt.Sprintf("WaitFor(%q): %v", e, err)})
		}
	}
	return settings.Option()
}

// PatchForce takes fields over from other field managers, where server-side apply would report a conflict.
func PatchForce() pulumi.ResourceOption { return annotation("patchForce", "true") }

// maxFieldManager is the API server's limit, in bytes.
const maxFieldManager = 128

// FieldManager names the owner of the fields that the resource sets, in place of a random name.
func FieldManager(name string) pulumi.ResourceOption {
	if name == "" || len(name) > maxFieldManager || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		return invalid("FieldManager(%q): the name must have 1 to %d printable characters", name, maxFieldManager)
	}
	return annotation("patchFieldManager", name)
}

// A Propagation says what becomes of an object's dependents, such as a Deployment's Pods, when it is deleted.
type Propagation string

const (
	// Foreground deletes the dependents first. It is the provider's default.
	Foreground Propagation = "foreground"
	// Background deletes the object at once, and leaves the dependents to the garbage collector.
	Background Propagation = "background"
	// Orphan keeps the dependents.
	Orphan Propagation = "orphan"
)

// DeletionPropagation sets how the object is deleted. It takes effect once an update has recorded it.
func DeletionPropagation(p Propagation) pulumi.ResourceOption {
	// The provider would take any other word as Foreground, and delete what was meant to be kept.
	if p != Foreground && p != Background && p != Orphan {
		return invalid("DeletionPropagation(%q): use Foreground, Background or Orphan", p)
	}
	return annotation("deletionPropagationPolicy", string(p))
}

func annotation(name, value string) pulumi.ResourceOption {
	return request.Settings{Annotations: map[string]string{request.AnnotationPrefix + name: value}}.Option()
}

func invalid(format string, args ...any) pulumi.ResourceOption {
	return request.Settings{Mistakes: []mistake.Mistake{{Message: fmt.Sprintf(format, args...)}}}.Option()
}
