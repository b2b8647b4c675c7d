package migrate

import (
	"go/ast"
	"slices"
	"strings"
)

// freeForm lists the accessors that return pulumi.AnyOutput in the official SDK. A name alone would match other
// providers' types, so each comes with the ways to reach it: its type, or the accessors that return that type.
var freeForm = map[string][]string{
	"AdditionalItems":         jsonSchema,
	"AdditionalProperties":    jsonSchema,
	"Data":                    {"ControllerRevision", "AllocatedDeviceStatus", "Status.Devices"},
	"Default":                 jsonSchema,
	"Example":                 jsonSchema,
	"FieldsV1":                {"ManagedFieldsEntry", "ManagedFields"},
	"Items":                   jsonSchema,
	"MaxSurge":                rollingUpdate,
	"MaxUnavailable":          slices.Concat(rollingUpdate, disruptionBudget),
	"MinAvailable":            disruptionBudget,
	"Object":                  {"WatchEvent"},
	"Parameters":              {"OpaqueDeviceConfiguration", "Opaque", "VendorParameters"},
	"Port":                    {"HTTPGetAction", "HttpGet", "TCPSocketAction", "TcpSocket", "NetworkPolicyPort", "Ingress.Ports", "Egress.Ports"},
	"ServicePort":             {"IngressBackend", "Backend"},
	"Status":                  {"CustomResourceSubresources", "Subresources"},
	"TargetPort":              {"ServicePort", "Ports"},
	"VendorClaimParameters":   resourceHandle,
	"VendorClassParameters":   resourceHandle,
	"VendorParameters":        {"DriverRequests", "ResourceRequest", "DriverRequests.Requests"},
	"VendorRequestParameters": {"DriverAllocationResult", "Results"},
}

var (
	jsonSchema       = []string{"JSONSchemaProps", "OpenAPIV3Schema", "OpenAPIV3Schema.Properties", "Properties.Properties"}
	rollingUpdate    = []string{"RollingUpdateDeployment", "RollingUpdateDaemonSet", "RollingUpdateStatefulSetStrategy", "RollingUpdate"}
	disruptionBudget = []string{"PodDisruptionBudgetSpec", "Spec"}
	resourceHandle   = []string{"StructuredResourceHandle", "StructuredData"}
)

// valueMethods are the methods of pulumi.AnyOutput that sdk.ValueOutput has too.
var valueMethods = []string{
	"ApplyT", "ApplyTWithContext",
	"AsStringOutput", "AsIntOutput", "AsBoolOutput", "AsFloat64Output", "AsMapOutput", "AsArrayOutput",
}

// takesAnyInput names functions and literals of the core SDK that accept every kind of output.
var takesAnyInput = []string{"Export", "Sprintf", "All", "Any", "ToSecret", "Unsecret", "ToOutput", "JSONMarshal", "Map", "Array"}

// checkFreeForm reports a free-form accessor, unless its result is used in a way that works with either library.
func (c *checker) checkFreeForm(sel *ast.SelectorExpr, stack []ast.Node) {
	ways := freeForm[sel.Sel.Name]
	if ways == nil {
		return
	}
	t := c.trailOf(sel.X)
	if !slices.ContainsFunc(ways, t.endsWith) {
		return
	}
	if call, ok := stack[len(stack)-1].(*ast.CallExpr); ok && call.Fun == sel {
		stack = stack[:len(stack)-1]
	} else if !t.fromLibrary || !t.endsWith("ControllerRevision") {
		return // a field of a plain struct; only this resource has a free-form field of its own
	}
	if !c.worksWithAnyOutput(stack) {
		c.report(sel.Sel, Check, "%s gives an sdk.ValueOutput, not a pulumi.AnyOutput; "+
			"hold it as a pulumi.Output, or convert it with AsStringOutput, AsIntOutput or the like", sel.Sel.Name)
	}
}

// worksWithAnyOutput looks at the nodes around an output, innermost last.
func (c *checker) worksWithAnyOutput(stack []ast.Node) bool {
	switch parent := stack[len(stack)-1].(type) {
	case *ast.SelectorExpr:
		return slices.Contains(valueMethods, parent.Sel.Name)
	case *ast.KeyValueExpr:
		return c.worksWithAnyOutput(stack[:len(stack)-1])
	case *ast.CallExpr:
		return selects(parent.Fun, takesAnyInput)
	case *ast.CompositeLit:
		_, name := c.libraryName(parent.Type)
		return strings.HasSuffix(name, "Args") || selects(parent.Type, takesAnyInput)
	}
	return false
}

func selects(e ast.Expr, names []string) bool {
	sel, ok := e.(*ast.SelectorExpr)
	return ok && slices.Contains(names, sel.Sel.Name)
}
