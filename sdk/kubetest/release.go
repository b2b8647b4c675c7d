package kubetest

import (
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
)

// deployRelease does what the provider would for a Helm release. One that the program gets is taken to exist.
func (e *engine) deployRelease(r *Resource) error {
	if r.ID == plugin.UnknownStringValue {
		r.ID = ""
		return nil
	}
	release := clone(r.inputs)
	if r.ID != "" {
		namespace, name := path.Split(r.ID)
		fill(release, name, "name")
		fill(release, strings.TrimSuffix(namespace, "/"), "namespace")
	}
	fill(release, autoName(r), "name")
	fill(release, e.defaultNamespace(r.Provider), "namespace")
	status := releaseStatus(release)
	if status["version"] != "" {
		fill(release, status["version"], "version")
	}
	r.outputs = release
	if e.preview && r.Request != nil {
		return nil
	}
	r.ID = text(release, "namespace") + "/" + text(release, "name")
	release["status"] = status
	e.addStatus(r, release)

	// A release's objects are in the cluster, for the program to get, but they are not resources.
	objects := e.supplied(r.Name, text(release, "chart"))
	release["resourceNames"] = resourceNames(objects)
	return e.seed(objects, text(release, "namespace"))
}

func releaseStatus(release object) object {
	chart := readChart(text(release, "chart"))
	return object{
		"name": text(release, "name"), "namespace": text(release, "namespace"), "revision": 1.0, "status": "deployed",
		"chart":      cmp.Or(chart["name"], path.Base(text(release, "chart"))),
		"version":    cmp.Or(chart["version"], text(release, "version")),
		"appVersion": chart["appVersion"],
	}
}

// readChart returns the fields in the Chart.yaml of a local chart. Any other chart has none.
func readChart(dir string) map[string]string {
	data, _ := os.ReadFile(filepath.Join(dir, "Chart.yaml"))
	documents, _ := parse("Chart.yaml", data, nil)
	fields := map[string]string{}
	for _, document := range documents {
		for key, value := range document {
			fields[key] = fmt.Sprint(value) // a version may have been written as a number
		}
	}
	return fields
}

// resourceNames lists a release's objects under keys such as "Deployment.apps/apps/v1". As in the provider, a name has
// a namespace only if the chart gave it one.
func resourceNames(objects []object) object {
	names := object{}
	for _, o := range objects {
		gv := groupVersionOf(o)
		key := strings.TrimSuffix(text(o, "kind")+"."+gv.Group, ".") + "/" + gv.APIVersion()
		names[key] = append(list(names, key), idOf(o))
	}
	return names
}
