// Package plugin names the provider plugin that the bindings drive.
package plugin

import "github.com/blang/semver"

const (
	// Name is the plugin's name, and the package in every token.
	Name = "kubernetes"
	// Version is sent with each request, and generated into sdk/pulumi-plugin.json. If the two differed, a stack
	// would get two default providers.
	Version = "4.35.2"
)

// ModuleVersion is the version at which we offer to rebuild resources from references. The official SDK may be in
// the same program: its 4.0.0 would panic, and 0.0.0 or anything above 4.0.0 would take over its children.
var ModuleVersion = semver.Version{Minor: 1}
