package parity

import (
	"maps"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

func TestFixtures(t *testing.T) {
	fixtures := findFixtures(t)
	forEachKind(t, func(t *testing.T, k kind) {
		args := newSampler(t, style{}).object(k.inputType())
		live := k.status(newSampler(t, style{}))
		if fixture := fixtures.read(t, k); fixture != nil {
			// An old fixture lacks what was added to its types since. The random sample keeps those at the top level.
			maps.Copy(args, fit(k.inputType(), fixture).(map[string]any))
			if status := k.outputTypes()["status"]; status != nil && fixture["status"] != nil {
				live["status"] = fit(status, fixture["status"])
			}
		}
		sent := compare(t, k, call{function: k.create, args: args, live: live})
		checkNothingLost(t, args, sent)
	})
}

// checkNothingLost checks the test itself: two empty requests would be equal too.
func checkNothingLost(t *testing.T, args map[string]any, sent outcome) {
	t.Helper()
	got, want := sent.inputs(t), resource.NewPropertyMapFromMap(args).Mappable()
	want["apiVersion"], want["kind"] = got["apiVersion"], got["kind"]
	compareData(t, "the official SDK's inputs", want, got)
}

func TestRandomSamples(t *testing.T) {
	forEachKind(t, func(t *testing.T, k kind) {
		required := k.requiredKeys(t)
		for _, s := range styles {
			t.Run(s.name, func(t *testing.T) {
				args := newSampler(t, s).object(k.inputType(), required...)
				live := k.status(newSampler(t, style{absent: s.absent, zero: s.zero, empty: s.empty}))
				compare(t, k, call{function: k.create, args: args, live: live, preview: s.preview})
			})
		}
	})
}

func TestRequiredProperties(t *testing.T) {
	forEachKind(t, func(t *testing.T, k kind) {
		required := k.requiredKeys(t)
		least := newSampler(t, style{absent: 1}).object(k.inputType(), required...)
		compare(t, k, call{function: k.create, args: least})
		for _, key := range required {
			err := call{function: k.create, args: without(least, key)}.run(t, ours).err
			if err == nil || !strings.Contains(strings.ToLower(err.Error()), strings.ToLower(key)) {
				t.Errorf("without %s: got %v, want an error that names it", key, err)
			}
		}
	})
}

func TestGet(t *testing.T) {
	forEachKind(t, func(t *testing.T, k kind) {
		s := newSampler(t, style{absent: 0.1, zero: 0.1})
		live := s.object(k.inputType())
		maps.Copy(live, k.status(s))
		compare(t, k, call{function: k.get, id: "namespace/name", live: live})
	})
}

// TestLists has no official List to compare with, since the provider refuses those. An item should be sent just as the
// official SDK sends the same object by itself.
func TestLists(t *testing.T) {
	forEachKind(t, func(t *testing.T, k kind) {
		if k.list[official] == nil {
			return
		}
		item := newSampler(t, style{absent: 0.5}).object(k.inputType(), k.requiredKeys(t)...)
		want := expectedRegister(call{function: k.create, args: item}.mustRun(t, official).register[0])
		sent := call{function: k.list, args: map[string]any{"items": []any{item}}}.mustRun(t, ours).register
		if len(sent) != 2 {
			t.Fatalf("registered %d resources, want a List and its item", len(sent))
		}
		list, got := sent[0], normalRegister(sent[1])
		if list.Type != want.Type+"List" || list.Custom || resource.URN(got.Parent).Type().String() != list.Type {
			t.Errorf("got a %s (custom: %t) and a child of %s, want a component of type %sList", list.Type, list.Custom, got.Parent, want.Type)
		}
		want.Name, want.Parent = got.Name, got.Parent
		compareMessages(t, want, got)
	})
}

// TestPatchTreeAsOutput pins the two known differences that the samples avoid, so that neither outlives its cause.
func TestPatchTreeAsOutput(t *testing.T) {
	if _, ok := pulumi.ToOutput(metav1.OwnerReferencePatchArgs{}).(pulumi.AnyOutput); !ok {
		t.Error("a PatchArgs makes a typed output now: remove the function typed")
	}
	k := kinds[slices.IndexFunc(kinds, func(k kind) bool { return k.name == "ConfigMapPatch" })]
	owner := secret{wrapper{map[string]any{"name": "", "kind": "Pod", "controller": false}}}
	args := map[string]any{"metadata": map[string]any{"name": "name", "ownerReferences": []any{owner}}}
	for lib, want := range map[library]map[string]any{
		official: {"name": "", "kind": "Pod", "controller": false},
		ours:     {"kind": "Pod", "controller": false},
	} {
		metadata := call{function: k.create, args: args}.mustRun(t, lib).inputs(t)["metadata"]
		compareData(t, lib.String(), map[string]any{"name": "name", "ownerReferences": []any{want}}, metadata)
	}
}

// inputType returns the official plain struct of the kind's inputs.
func (k kind) inputType() reflect.Type { return plainType(argsType(k.create[official])) }

// outputTypes returns the official plain type of each output, by wire key.
func (k kind) outputTypes() map[string]reflect.Type {
	types := map[string]reflect.Type{}
	for field := range reflect.TypeOf(k.create[official]).Out(0).Elem().Fields() {
		if key := wireKey(field); key != "" {
			types[key] = reflect.Zero(field.Type).Interface().(pulumi.Output).ElementType()
		}
	}
	return types
}

// status draws the outputs that are not inputs.
func (k kind) status(s *sampler) map[string]any {
	if status := k.outputTypes()["status"]; status != nil {
		return map[string]any{"status": s.draw(status)}
	}
	return map[string]any{}
}

// requiredKeys finds the inputs that the official constructor cannot do without.
func (k kind) requiredKeys(t *testing.T) []string {
	t.Helper()
	if keys, ok := requiredByKind.Load(k.path + k.name); ok {
		return keys.([]string)
	}
	all := newSampler(t, style{empty: 1}).object(k.inputType())
	keys := slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(key string) bool {
		return call{function: k.create, args: without(all, key)}.run(t, official).err == nil
	})
	requiredByKind.Store(k.path+k.name, keys)
	return keys
}

var requiredByKind sync.Map

func without(object map[string]any, key string) map[string]any {
	object = maps.Clone(object)
	delete(object, key)
	return object
}
