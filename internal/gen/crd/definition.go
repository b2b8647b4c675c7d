package crd

import (
	"cmp"
	"errors"
	"reflect"
	"regexp"
	"slices"

	"github.com/featherkube/kubernetes/internal/manifest"
)

// A definition is one CRD, of either API version.
type definition struct {
	spec          *node
	group, kind   string
	clusterScoped bool
	// keepsUnknown is set if the server prunes nothing, which was the default in v1beta1.
	keepsUnknown bool
	versions     []kindVersion
	stored       []string
}

// A kindVersion is one version of a definition.
type kindVersion struct {
	*definition
	name       string
	served     bool
	deprecated string
	schema     *node
}

// The API server's rules for names. They also keep names fit for paths, tokens and comments.
var (
	groupName   = regexp.MustCompile(`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)+$`)
	versionName = regexp.MustCompile(`^[a-z]([-a-z0-9]{0,61}[a-z0-9])?$`)
	kindName    = regexp.MustCompile(`^[A-Za-z]([-A-Za-z0-9]{0,61}[A-Za-z0-9])?$`)
)

func (r *reader) readDefinitions(objects []*manifest.Node) ([]*definition, error) {
	var definitions []*definition
	first := map[[2]string]*definition{}
	for _, object := range objects {
		if object.Get("kind").Str() != "CustomResourceDefinition" {
			continue
		}
		def := readDefinition(r.top(object))
		id := [2]string{def.group, def.kind}
		if other := first[id]; other == nil {
			first[id], definitions = def, append(definitions, def)
		} else if !reflect.DeepEqual(def.spec.value.Value(), other.spec.value.Value()) {
			def.spec.fail("differs from the other definition of this kind, at %s", other.spec.pos())
		}
	}
	if len(definitions) == 0 {
		return nil, errors.New("the input holds no CustomResourceDefinition")
	}
	return definitions, errors.Join(r.errs...)
}

func readDefinition(top *node) *definition {
	apiVersion := top.get("apiVersion")
	beta := apiVersion.text() == "apiextensions.k8s.io/v1beta1"
	if !beta && apiVersion.text() != "apiextensions.k8s.io/v1" {
		apiVersion.fail("must be apiextensions.k8s.io/v1 or apiextensions.k8s.io/v1beta1")
	}
	spec := top.get("spec")
	def := &definition{
		spec:          spec,
		group:         spec.get("group").name(groupName, "a lower-case domain such as example.com"),
		kind:          spec.get("names").get("kind").name(kindName, "up to 63 letters, digits and hyphens that start with a letter"),
		clusterScoped: spec.get("scope").text() == "Cluster",
		keepsUnknown:  spec.get("preserveUnknownFields").flag(beta),
	}
	def.readVersions()
	for _, stored := range top.get("status").get("storedVersions").items() {
		def.stored = append(def.stored, stored.versionName())
	}
	return def
}

func (def *definition) readVersions() {
	common := def.spec.get("validation").get("openAPIV3Schema") // of v1beta1
	listed := def.spec.get("versions").items()
	if len(listed) > MaxVersions {
		def.spec.get("versions").fail("has more than the limit of %d", MaxVersions)
		return
	}
	for _, v := range listed {
		next := kindVersion{definition: def, name: v.get("name").versionName(), served: v.get("served").flag(true)}
		if next.schema = v.get("schema").get("openAPIV3Schema"); next.schema.value == nil {
			next.schema = common
		}
		if v.get("deprecated").flag(false) {
			next.deprecated = cmp.Or(v.get("deprecationWarning").text(), "The CRD discourages this version.")
		}
		if slices.ContainsFunc(def.versions, func(other kindVersion) bool { return other.name == next.name }) {
			v.fail("the version %q is listed twice", next.name)
		}
		def.versions = append(def.versions, next)
	}
	if only := def.spec.get("version"); len(def.versions) == 0 && only.value != nil {
		def.versions = []kindVersion{{definition: def, name: only.versionName(), served: true, schema: common}}
	}
	if len(def.versions) == 0 {
		def.spec.get("versions").fail("must list at least one version")
	}
}

func (n *node) versionName() string {
	return n.name(versionName, "up to 63 lower-case letters, digits and hyphens that start with a letter")
}

func (n *node) name(rule *regexp.Regexp, form string) string {
	const longest = 253
	if name := n.text(); name == "" {
		n.fail("is missing")
	} else if len(name) > longest || !rule.MatchString(name) {
		n.fail("must be %s, not %.80q", form, name)
	}
	return n.value.Str()
}
