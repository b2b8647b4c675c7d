package convert

import (
	"slices"

	"github.com/featherkube/kubernetes/internal/manifest"
	"github.com/featherkube/kubernetes/internal/register/mistake"
)

// A pruning names keys to leave out: those that hold nil, and within the others, what their pruning names.
type pruning map[string]pruning

// copies lists the annotations in which tools keep a copy of the whole object, a Secret's data included.
var copies = []string{"kubectl.kubernetes.io/last-applied-configuration", "kapp.k14s.io/original", "objectset.rio.cattle.io/applied"}

// setByCluster is what the API server, its controllers and its clients add to an object.
var setByCluster = func() pruning {
	annotations := pruning{
		"deployment.kubernetes.io/revision": nil, "deprecated.daemonset.template.generation": nil,
		"pv.kubernetes.io/bind-completed": nil, "pv.kubernetes.io/bound-by-controller": nil, "pulumi.com/autonamed": nil,
	}
	for _, key := range copies {
		annotations[key] = nil
	}
	return pruning{"status": nil, "metadata": {
		"uid": nil, "resourceVersion": nil, "generation": nil, "selfLink": nil, "managedFields": nil,
		"creationTimestamp": nil, "deletionTimestamp": nil, "deletionGracePeriodSeconds": nil,
		"annotations": annotations,
	}}
}()

// prune returns a copy of n without what p names, and without the maps that this leaves empty.
func (c *converter) prune(n *manifest.Node, p pruning, path mistake.Path) *manifest.Node {
	pruned := *n
	pruned.Fields = make([]manifest.Field, 0, len(n.Fields))
	for _, f := range n.Fields {
		switch below, named := p[f.Key]; {
		case named && below == nil:
			c.leaveOut(f.Value, append(path, mistake.Key(f.Key)))
			continue
		case named && len(f.Value.Fields) > 0:
			if f.Value = c.prune(f.Value, below, append(path, mistake.Key(f.Key))); len(f.Value.Fields) == 0 {
				continue
			}
		}
		pruned.Fields = append(pruned.Fields, f)
	}
	return &pruned
}

func (c *converter) leaveOut(n *manifest.Node, path mistake.Path) {
	empty := n.Kind == manifest.Null || n.Kind == manifest.Map && len(n.Fields) == 0
	if text := path.String(); !empty && !slices.Contains(c.leftOut, text) {
		c.leftOut = append(c.leftOut, text)
	}
}

// assigned has the fields of a spec that the cluster fills in unless the author did. A manifest does not say which.
var assigned = map[groupKind]string{
	{"", "Service"}: "clusterIP", {"", "PersistentVolumeClaim"}: "volumeName", {"", "Pod"}: "nodeName", {"batch", "Job"}: "selector",
}

// noteLive tells of what ties an object that was read from a cluster to that cluster.
func (c *converter) noteLive(r *resource) {
	if r.node.Get("metadata", "uid") == nil {
		return
	}
	if owners := r.node.Get("metadata", "ownerReferences"); owners != nil && len(owners.Items) > 0 {
		owner := owners.Items[0]
		c.noteAt(r.node.Pos, "this %s belongs to the %.80q named %.80q, which probably made it; consider leaving it out",
			r.kind, owner.Get("kind").Str(), owner.Get("name").Str())
	}
	if key := assigned[r.groupKind]; key != "" && !c.Import {
		if value := r.node.Get("spec", key); value != nil && value.Str() != "None" {
			c.noteAt(value.Pos, "spec.%s is kept, but the cluster may have chosen it; remove it to make a new %s, or pass --import", key, r.kind)
		}
	}
}
