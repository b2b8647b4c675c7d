package upstream

import "github.com/featherkube/kubernetes/internal/model"

const (
	metaPath       = "k8s.io/apimachinery/pkg/apis/meta/v1"
	extensionsPath = "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"

	// statusKind has no ObjectMeta, but programs can name it as a resource of the official SDK.
	statusKind = "meta/v1:Status"
)

// specialTypes gives the wire form of Go's own types, and of those that marshal themselves.
var specialTypes = func() map[string]model.Type {
	var (
		text    = model.Type{Shape: model.String}
		time    = model.Type{Shape: model.String, Format: model.FormatTime}
		anyJSON = model.Type{Shape: model.Any}
	)
	types := map[string]model.Type{
		"string":  text,
		"bool":    {Shape: model.Boolean},
		"int32":   {Shape: model.Integer, Format: model.FormatInt32},
		"int64":   {Shape: model.Integer},
		"float64": {Shape: model.Number},

		"k8s.io/apimachinery/pkg/api/resource.Quantity":   {Shape: model.String, Format: model.FormatQuantity},
		"k8s.io/apimachinery/pkg/util/intstr.IntOrString": {Shape: model.IntOrString},
		"k8s.io/apimachinery/pkg/runtime.RawExtension":    anyJSON,
		"k8s.io/apimachinery/pkg/types.UID":               text,
		"k8s.io/apimachinery/pkg/types.NodeName":          text,

		metaPath + ".Time":      time,
		metaPath + ".MicroTime": time,
		metaPath + ".Duration":  text,
		metaPath + ".FieldsV1":  anyJSON,
	}
	for _, version := range []string{"v1", "v1beta1"} {
		for _, name := range []string{
			"JSON", "JSONSchemaPropsOrArray", "JSONSchemaPropsOrBool", "JSONSchemaPropsOrStringArray",
			"CustomResourceSubresourceStatus",
		} {
			types[extensionsPath+"/"+version+"."+name] = anyJSON
		}
	}
	return types
}()

// The tables below map a group, a module, a name, module:Name or module:Name.key to the reason for its exception.
// An entry that applies to no release is an error.

const (
	briefAlpha = "a removed alpha API that the official SDK never had"
	freeForm   = "free-form wherever it is used"
	retyped    = "upstream changed the type after it stopped serving the API; the official SDK kept the old one"
)

// leftOut lists what looks like a resource, or holds one, but is not generated.
var leftOut = map[string]string{
	"admission.k8s.io":          "webhook payloads, which are never stored",
	"apidiscovery.k8s.io":       "discovery documents, which are never stored",
	"authentication.k8s.io":     "requests, which are never stored",
	"authorization.k8s.io":      "requests, which are never stored",
	"imagepolicy.k8s.io":        "webhook payloads, which are never stored",
	"internal.apiserver.k8s.io": "the API servers' own bookkeeping",
	"RangeAllocation":           "has no REST endpoint",
	"PodStatusResult":           "has no REST endpoint",
	"PartialObjectMetadata":     "a view of other objects",
	"JobTemplate":               "has no REST endpoint",
	"EphemeralContainers":       "the payload of a subresource",

	"certificates.k8s.io/v1alpha1:PodCertificateRequest": briefAlpha,
	"discovery.k8s.io/v1alpha1":                          briefAlpha,
	"storage.k8s.io/v1alpha1:CSIStorageCapacity":         briefAlpha,
	"resource.k8s.io/v1alpha3:BasicDevice.taints":        briefAlpha,
}

// dataOnly lists types that are no resource and that none reaches, but that the official SDK exports.
var dataOnly = map[string]string{
	"Scale":                   "the payload of a subresource",
	"DeploymentRollback":      "the payload of a subresource",
	"policy/v1:Eviction":      "the payload of a subresource",
	"policy/v1beta1:Eviction": "the payload of a subresource",
	"ComponentStatus":         "read-only",
	"meta/v1:APIGroup":        "a discovery document",
	"meta/v1:APIGroupList":    "a discovery document",
	"meta/v1:APIResourceList": "a discovery document",
	"meta/v1:APIVersions":     "a discovery document",
	"meta/v1:WatchEvent":      "part of a watch response",
	"meta/v1:Time":            "a string wherever it is used",
	"meta/v1:MicroTime":       "a string wherever it is used",
	"meta/v1:Patch":           "the payload of a request",

	"resource.k8s.io/v1alpha3:ResourceSliceList": "its metadata once had another key, so the provider knows no such List",

	"FieldSelectorRequirement":        "part of the authorization requests",
	"FieldsV1":                        freeForm,
	"JSON":                            freeForm,
	"JSONSchemaPropsOrArray":          freeForm,
	"JSONSchemaPropsOrBool":           freeForm,
	"JSONSchemaPropsOrStringArray":    freeForm,
	"CustomResourceSubresourceStatus": freeForm,
}

// listedElsewhere lists types that have an Array form although no generated field holds a list of them.
var listedElsewhere = map[string]string{
	"FieldSelectorRequirement": "the authorization requests hold lists of it",
}

// oldestTypeWins lists the fields for which the newest release does not decide the type.
var oldestTypeWins = map[string]string{
	"admissionregistration.k8s.io/v1beta1:MutatingWebhook.rules":   retyped,
	"admissionregistration.k8s.io/v1beta1:ValidatingWebhook.rules": retyped,
	"extensions/v1beta1:IngressStatus.loadBalancer":                retyped,
	"networking.k8s.io/v1beta1:IngressStatus.loadBalancer":         retyped,
	"networking.k8s.io/v1beta1:IngressClassSpec.parameters":        retyped,
}

// removedIn gives the first release that does not serve an API whose types carry no schedule. The reason for each is
// the changelog of that release.
var removedIn = map[string]int{
	"node.k8s.io/v1alpha1":                     24,
	"rbac.authorization.k8s.io/v1alpha1":       23,
	"scheduling.k8s.io/v1alpha1:PriorityClass": 23,
}

// mapKeys lists the enums whose constants must be untyped.
var mapKeys = map[string]string{
	"ResourceName": "the keys of requests, limits and quotas",
}
