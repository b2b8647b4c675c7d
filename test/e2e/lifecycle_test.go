package e2e

import (
	"encoding/base64"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	metav1 "github.com/featherkube/kubernetes/meta/v1"
	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/sample"
	"github.com/featherkube/kubernetes/test/internal/stack"
)

// A lifecycle takes the sample program from creation to deletion.
type lifecycle struct {
	namespace string
	stack     *stack.Stack
	uids      map[string]types.UID // by kind
}

func TestLifecycle(t *testing.T) {
	t.Parallel()
	namespace := cluster.Shared(t).Namespace(t)
	l := lifecycle{namespace, stackIn(t, namespace, sample.Release{Version: "1", Replicas: 1}.Deploy), map[string]types.UID{}}
	_ = t.Run("create", l.create) &&
		t.Run("update", l.update) &&
		t.Run("get", l.get) &&
		t.Run("patch", l.patch) &&
		t.Run("refresh", l.refresh) &&
		t.Run("destroy", l.destroy)
}

// everySubject returns the change that op makes to each subject.
func everySubject(op string) (changes []string) {
	for _, s := range subjects {
		changes = append(changes, op+" "+s.token()+" "+s.name)
	}
	return changes
}

// live returns a subject's object, and checks that it was never replaced.
func (l lifecycle) live(t *testing.T, s subject) *unstructured.Unstructured {
	t.Helper()
	object := s.live(t, l.namespace)
	if object.GetUID() != l.uids[s.kind] {
		t.Errorf("the %s was replaced", s.kind)
	}
	return object
}

func (l lifecycle) create(t *testing.T) {
	l.stack.Preview(t).WantChanges(t, everySubject("create")...)
	l.stack.Up(t).WantChanges(t, everySubject("create")...)
	for _, s := range subjects {
		l.uids[s.kind] = s.live(t, l.namespace).GetUID()
	}
	l.stack.PreviewNoChange(t)
	wantNoPassword(t, l.stack)
}

func wantNoPassword(t *testing.T, s *stack.Stack) {
	t.Helper()
	state := s.Checkpoint(t)
	if strings.Contains(state, sample.Password) || strings.Contains(state, base64.StdEncoding.EncodeToString([]byte(sample.Password))) {
		t.Error("the state holds the password in clear")
	}
}

func (l lifecycle) update(t *testing.T) {
	l.stack.SetProgram(sample.Release{Version: "2", Replicas: 3}.Deploy).Up(t).WantChanges(t, everySubject("update")...)
	for _, s := range subjects {
		object := l.live(t, s)
		if got := object.GetLabels()["app.kubernetes.io/version"]; got != "2" {
			t.Errorf("the %s has version %q, want 2", s.kind, got)
		}
		if got := field(object, "spec", "replicas"); s.kind == "Deployment" && got != int64(3) {
			t.Errorf("the Deployment has %v replicas, want 3", got)
		}
	}
	l.stack.PreviewNoChange(t)
}

func field(object *unstructured.Unstructured, path ...string) any {
	value, _, _ := unstructured.NestedFieldNoCopy(object.Object, path...)
	return value
}

func (l lifecycle) get(t *testing.T) {
	reading := stackIn(t, "default", func(ctx *pulumi.Context) error {
		for _, s := range subjects {
			metadata, value, err := s.get(ctx, pulumi.ID(s.id(l.namespace)))
			if err != nil {
				return err
			}
			ctx.Export(s.kind+" uid", metadata.Uid())
			ctx.Export(s.kind, value)
		}
		return nil
	})
	outputs := reading.Up(t).Outputs
	for _, s := range subjects {
		if got := outputs[s.kind+" uid"].Value; got != string(l.uids[s.kind]) {
			t.Errorf("Get%s has uid %v, want %s", s.kind, got, l.uids[s.kind])
		}
		if got, secret := outputs[s.kind], s.kind == "Secret"; got.Value != s.want || got.Secret != secret {
			t.Errorf("Get%s gave %v (secret: %t), want %v (secret: %t)", s.kind, got.Value, got.Secret, s.want, secret)
		}
	}
	wantNoPassword(t, reading)
}

func (l lifecycle) patch(t *testing.T) {
	patching := stackIn(t, l.namespace, func(ctx *pulumi.Context) error {
		for _, s := range subjects {
			_, err := s.patch(ctx, metav1.ObjectMetaPatchArgs{
				Name:        pulumi.String(s.name),
				Labels:      pulumi.StringMap{"patched": pulumi.String("true")},
				Annotations: pulumi.StringMap{"pulumi.com/skipAwait": pulumi.String("true")},
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
	patching.Up(t)
	l.wantPatched(t, true)
	patching.PreviewNoChange(t)
	wantNoPassword(t, patching)
	patching.Destroy(t)
	l.wantPatched(t, false)
}

func (l lifecycle) wantPatched(t *testing.T, want bool) {
	t.Helper()
	for _, s := range subjects {
		object := l.live(t, s)
		for _, path := range [][]string{{"metadata", "labels", "patched"}, s.added} {
			if got := field(object, path...) != nil; path != nil && got != want {
				t.Errorf("the %s has %s: %t, want %t", s.kind, strings.Join(path, "."), got, want)
			}
		}
	}
}

func (l lifecycle) refresh(t *testing.T) {
	for _, s := range subjects {
		object := l.live(t, s)
		object.SetLabels(map[string]string{"app.kubernetes.io/version": "drifted"})
		if err := cluster.Shared(t).Client.Update(t.Context(), object); err != nil {
			t.Fatal(err)
		}
	}
	l.stack.Refresh(t).WantChanges(t, everySubject("update")...)
	// The state has the new label now, so a program with that label differs only in the Deployment's image.
	l.stack.SetProgram(sample.Release{Version: "drifted", Replicas: 3}.Deploy)
	l.stack.Preview(t).WantChanges(t, "update kubernetes:apps/v1:Deployment web")
}

func (l lifecycle) destroy(t *testing.T) {
	l.stack.Destroy(t).WantChanges(t, everySubject("delete")...)
	for _, s := range subjects {
		if cluster.Shared(t).Find(t, s.apiVersion, s.kind, s.id(l.namespace)) != nil {
			t.Errorf("the %s is still there", s.kind)
		}
	}
}
