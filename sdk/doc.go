// Package sdk is what generated packages call: those of this module, and those that featherkube crd writes into
// yours. Programs need only [ValueOutput], [Object] and [PluginVersion] from it.
//
// The contract is small and stable. Generated code states the version that it needs by naming [SupportsVersion1],
// and fills in structs by field name, so that they can grow.
//
// The file pulumi-plugin.json lies beside this package, which every program imports, because vendoring keeps only
// imported folders. It tells Pulumi which provider to install.
package sdk

import "github.com/featherkube/kubernetes/internal/plugin"

// SupportsVersion1 exists for as long as this package runs code that was generated for the first contract.
const SupportsVersion1 = true

// PluginVersion is the release of the official Kubernetes provider that resources ask for, unless given
// [github.com/pulumi/pulumi/sdk/v3/go/pulumi.Version].
const PluginVersion = plugin.Version
