package kubetest

import (
	"errors"
	"fmt"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"

	"github.com/featherkube/kubernetes/internal/register/goobject"
	"github.com/featherkube/kubernetes/internal/registry"
)

// deployObject does what the provider would for a Kubernetes object.
func (e *engine) deployObject(r *Resource) (err error) {
	if r.Request == nil {
		err = e.read(r)
	} else {
		err = e.write(r)
	}
	if r.isSecret() {
		hideData(r.outputs)
	}
	return err
}

func hideData(o object) {
	for _, key := range []string{"data", "stringData"} {
		if value, ok := o[key]; ok {
			o[key] = hide(value)
		}
	}
}

func (e *engine) read(r *Resource) error {
	if r.ID == plugin.UnknownStringValue {
		r.ID = ""
		return nil
	}
	live, err := e.find(r)
	r.outputs = goobject.WireKeys(live).(object)
	return err
}

// find returns the object with a resource's ID.
func (e *engine) find(r *Resource) (object, error) {
	id, kind := r.ID, strings.TrimSuffix(r.kind(), "Patch")
	if !strings.Contains(id, "/") && e.cluster.isNamespaced(r.groupVersion(), kind) {
		id = "default/" + id
	}
	live := e.cluster.get(newKey(r.groupVersion(), kind, id))
	if live == nil {
		return nil, fmt.Errorf("the cluster has no %s %s; put it there with kubetest.Existing", kind, id)
	}
	return live, nil
}

func (e *engine) write(r *Resource) error {
	if err := e.check(r); err != nil {
		return err
	}
	e.cluster.learn(r.sent)
	live := clone(r.sent)
	delete(live, "status")
	if at(r.inputs, "metadata", "name") == nil && r.ID == "" {
		put(live, "true", "metadata", "annotations", "pulumi.com/autonamed")
	}
	foldStringData(live)
	if !e.preview {
		live = e.cluster.apply(live, r.isPatch() || r.ID != "", func(live object) { e.addStatus(r, live) })
		r.ID = idOf(live)
	} else if e.canDryRun(r, live) {
		complete(live, false)
		delete(live, "status") // the provider leaves it unknown
	}
	r.outputs = goobject.WireKeys(live).(object)
	return nil
}

// check settles the name and the namespace of the object to send.
func (e *engine) check(r *Resource) error {
	r.sent = clone(r.inputs)
	if r.ID != "" { // an import
		live, err := e.find(r)
		if err != nil {
			return err
		}
		fill(r.sent, text(live, "metadata", "name"), "metadata", "name")
	}
	switch name := at(r.sent, "metadata", "name"); {
	case name != nil && name != "":
	case r.isPatch():
		return errors.New("a patch needs the metadata.name of its object")
	case at(r.sent, "metadata", "generateName") != nil:
		return errors.New("the provider cannot use metadata.generateName with server-side apply; leave it out, and Pulumi makes up a name")
	default:
		put(r.sent, autoName(r), "metadata", "name")
	}
	if e.cluster.isNamespaced(r.groupVersion(), text(r.sent, "kind")) {
		fill(r.sent, e.defaultNamespace(r.Provider), "metadata", "namespace")
	}
	return nil
}

// canDryRun reports whether the API server would answer in a preview. If not, the provider returns the inputs.
func (e *engine) canDryRun(r *Resource, o object) bool {
	if hasUnknown(o) || r.isPatch() || !isBuiltin(r.groupVersion()) && !e.cluster.serves(r.groupVersion(), r.kind()) {
		return false
	}
	namespace := text(o, "metadata", "namespace")
	return namespace == "" || namespace == e.defaultNamespace(r.Provider) || e.cluster.hasNamespace(namespace)
}

// hasStatus reports whether objects of a built-in kind have a status.
func hasStatus(o object) bool {
	t := typeOf(o)
	return t != nil && isBuiltin(groupVersionOf(o)) && registry.Object(t.Object).Field("status") != nil
}
