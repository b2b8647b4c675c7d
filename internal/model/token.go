package model

import "strings"

// A GroupVersion names an API. The core group is the empty string.
type GroupVersion struct {
	Group   string `json:"group"`
	Version string `json:"version"`
}

// Meta is the API of ObjectMeta and its kin. Its group has this name in tokens only.
var Meta = GroupVersion{Group: "meta", Version: "v1"}

// ParseAPIVersion splits an object's apiVersion, or the module of a token.
func ParseAPIVersion(apiVersion string) GroupVersion {
	group, version, ok := strings.Cut(apiVersion, "/")
	switch {
	case !ok:
		return GroupVersion{Version: apiVersion}
	case group == "core":
		return GroupVersion{Version: version}
	}
	return GroupVersion{Group: group, Version: version}
}

// APIVersion returns the value of an object's apiVersion field.
func (gv GroupVersion) APIVersion() string {
	if gv.Group == "" || gv == Meta {
		return gv.Version
	}
	return gv.Group + "/" + gv.Version
}

// Module returns the middle part of a Pulumi token.
func (gv GroupVersion) Module() string {
	if gv.Group == "" {
		return "core/" + gv.Version
	}
	return gv.Group + "/" + gv.Version
}

// Token returns the Pulumi type of a kind, or of its Patch or List if the name has that suffix.
func (gv GroupVersion) Token(name string) string {
	return "kubernetes:" + gv.Module() + ":" + name
}
