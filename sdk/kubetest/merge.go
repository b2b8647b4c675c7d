package kubetest

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
)

// typeOf returns the type of an object, or nil if its kind has no schema.
func typeOf(o object) *model.Type {
	gv := groupVersionOf(o)
	if kind := registry.Kind(gv, text(o, "kind")); kind != nil {
		return &model.Type{Shape: model.Struct, Object: model.Ref{Module: gv.Module(), Name: kind.Object}}
	}
	return nil
}

// fieldOf describes what a struct or a map holds under a key. If that is not known, the field has no type.
func fieldOf(t *model.Type, key string) *model.Field {
	if t == nil {
		return new(model.Field)
	}
	if t.Shape == model.Struct {
		if field := registry.Object(t.Object).Field(key); field != nil {
			return field
		}
	}
	return &model.Field{Type: t.Elem}
}

// merge applies a patch as server-side apply does where no field is in dispute: objects merge by field, lists that
// have keys by element, and all else is replaced. It changes live.
func merge(live, patch any, t *model.Type) any {
	switch patch := patch.(type) {
	case secret:
		return hide(merge(live, patch.value, t))
	case object:
		fields, ok := live.(object)
		if !ok {
			break
		}
		for key, value := range patch {
			fields[key] = merge(fields[key], value, fieldOf(t, key).Type)
		}
		return fields
	case []any:
		if elements, ok := live.([]any); ok && t != nil && len(t.ListKeys) > 0 {
			return mergeList(elements, patch, t)
		}
	}
	return patch
}

func mergeList(live, patch []any, t *model.Type) []any {
	positions := make(map[string]int, len(live))
	for i, element := range live {
		positions[identity(element, t)] = i
	}
	for _, element := range patch {
		if i, ok := positions[identity(element, t)]; ok {
			live[i] = merge(live[i], element, t.Elem)
		} else {
			live = append(live, element)
		}
	}
	return live
}

// identity joins the values by which an element of a list is merged. A key that is left out has its default.
func identity(element any, t *model.Type) string {
	var b strings.Builder
	for _, key := range t.ListKeys {
		value := at(element, key)
		if value == nil {
			_ = json.Unmarshal([]byte(fieldOf(t.Elem, key).Default), &value) // with no default, it stays nil
		}
		fmt.Fprintln(&b, plain(value))
	}
	return b.String()
}
