package upstream

import (
	"strconv"
	"strings"
)

// releases has one patch release for each minor, oldest first. To add one, add its line and run make generate.
// Go no further than the k8s.io/api of the provider in sdk.PluginVersion, which drops fields that it does not know.
var releases = []release{
	"v0.17.5",
	"v0.20.6",
	"v0.21.1",
	"v0.22.5",
	"v0.23.16",
	"v0.24.3",
	"v0.25.4",
	"v0.26.9",
	"v0.27.4",
	"v0.28.15",
	"v0.29.15",
	"v0.30.14",
	"v0.31.0", // later patches lack ResourceSliceList.listMeta, which the official SDK has
	"v0.32.13",
	"v0.33.13",
	"v0.34.13",
	"v0.35.12",
	"v0.36.8",
	"v0.37.4",
}

// A release is the version of the k8s.io modules: v0.N.x belongs to Kubernetes 1.N.
type release string

func (r release) minor() int {
	minor, _ := strconv.Atoi(strings.Split(string(r), ".")[1])
	return minor
}

// A module holds API packages in the folders that its pattern matches.
type module struct {
	path, pattern string
	// since is the first minor to read. The two server modules have dropped nothing, so old releases add nothing.
	since int
}

var modules = []module{
	{path: "k8s.io/api", pattern: "*/v*"},
	{path: "k8s.io/apimachinery", pattern: "pkg/apis/meta/v1"},
	{path: "k8s.io/apiextensions-apiserver", pattern: "pkg/apis/apiextensions/v*", since: 30},
	{path: "k8s.io/kube-aggregator", pattern: "pkg/apis/apiregistration/v*", since: 30},
}
