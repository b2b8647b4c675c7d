package convert

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/featherkube/kubernetes/test/internal/cluster"
	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/test/internal/user"
)

const (
	shop   = "../../internal/cli/convert/testdata/shop.yaml"
	corpus = "../../../shared/corpus" // samples that are kept outside the repository
)

var shopSecrets = map[string]string{stack.Project + ":db-user-base64": "YWRtaW4=", stack.Project + ":db-password": "hunter2"}

func TestConverted(t *testing.T) {
	c := cluster.New(t)
	d := &driver{dir: t.TempDir()}
	untyped, typed := d.add(t, shop), d.add(t, shop, d.addCRDs(t, shop)...)
	adopting := d.add(t, saveLive(t, c), "--import")
	upstream := d.addFixtures(t)
	samples, ingressNginx := d.addCorpus(t)
	d.build(t)

	deploy := func(t *testing.T, j job, want map[string]int) {
		t.Helper()
		j.Dir, j.Kubeconfig = t.TempDir(), c.Kubeconfig
		var got map[string]int
		d.run(t, j, &got)
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("steps, the stack's creation among them (-want +got):\n%s", diff)
		}
	}
	t.Run("registers the sample", func(t *testing.T) {
		d.wantRegistered(t, map[string]string{untyped: shop, typed: shop}, shopSecrets)
	})
	t.Run("registers the fixtures", func(t *testing.T) {
		d.wantRegistered(t, upstream, map[string]string{"featherkube:skipChecks": "true"}) // their values are made up
	})
	t.Run("deploys in order", func(t *testing.T) {
		deploy(t, job{Funcs: []string{typed}, Config: shopSecrets, SkipAwait: true}, map[string]int{"create": 7})
		want := map[string]any{"user": "YWRtaW4=", "password": "aHVudGVyMg==", "empty": ""}
		if diff := cmp.Diff(want, c.Get(t, "v1", "Secret", "shop/db").Object["data"]); diff != "" {
			t.Error(diff)
		}
		c.Get(t, "example.com/v1", "HTTPGadget", "shop/first")
	})
	t.Run("adopts what kubectl get prints", func(t *testing.T) {
		config := map[string]string{stack.Project + ":db-user-base64": "YWRtaW4=", stack.Project + ":db-password-base64": "aHVudGVyMg=="}
		versions := func() (all []string) {
			for _, object := range live {
				o := c.Get(t, object[0], object[1], object[2])
				all = append(all, fmt.Sprint(o.GetKind(), " ", o.GetUID(), " ", o.GetGeneration()))
			}
			return all
		}
		before := versions()
		// The provider has no schema for a custom resource, so it imports none of its inputs; the update records them.
		deploy(t, job{Funcs: []string{adopting}, Config: config}, map[string]int{"create": 1, "import": len(live), "update": 1})
		if diff := cmp.Diff(before, versions()); diff != "" {
			t.Errorf("objects were replaced or changed:\n%s", diff)
		}
	})
	t.Run("corpus", func(t *testing.T) {
		if len(samples) == 0 {
			t.Skip("the samples are not here")
		}
		d.wantRegistered(t, samples, nil)
		deploy(t, job{Funcs: []string{ingressNginx}, SkipAwait: true}, map[string]int{"create": 1 + len(readObjects(t, samples[ingressNginx]))})
		c.Get(t, "apps/v1", "Deployment", "ingress-nginx/ingress-nginx-controller")
	})
}

// addCorpus adds each sample, and adds it again with types where its CRDs are at hand.
func (d *driver) addCorpus(t *testing.T) (files map[string]string, ingressNginx string) {
	t.Helper()
	files = map[string]string{}
	for _, dir := range must(filepath.Glob(corpus + "/manifests/*")) {
		variants := [][]string{nil}
		for _, crds := range must(filepath.Glob(corpus + "/crds/" + filepath.Base(dir))) {
			variants = append(variants, d.addCRDs(t, crds))
		}
		for _, file := range must(filepath.Glob(dir + "/*")) {
			for _, flags := range variants {
				name := d.add(t, file, flags...)
				if files[name] = file; filepath.Base(dir) == "ingress-nginx" {
					ingressNginx = name
				}
			}
		}
	}
	return files, ingressNginx
}

var live = [][3]string{
	{"v1", "Namespace", "live"},
	{"v1", "Secret", "live/db"},
	{"v1", "Service", "live/web"},
	{"apps/v1", "Deployment", "live/web"},
	{"apiextensions.k8s.io/v1", "CustomResourceDefinition", "httpgadgets.live.example.com"},
	{"live.example.com/v1", "HTTPGadget", "live/first"},
}

// saveLive applies a copy of the sample, and returns a file with the objects as the server gives them back.
func saveLive(t *testing.T, c *cluster.Cluster) string {
	t.Helper()
	objects := readObjects(t, shop)
	rename := strings.NewReplacer("shop", "live", `example.com"`, `live.example.com"`, "example.com/v1", "live.example.com/v1")
	for i := range objects { // the sample is in reverse order
		c.Apply(t, rename.Replace(string(must(json.Marshal(objects[len(objects)-1-i])))))
	}
	c.Apply(t, "{apiVersion: v1, kind: Service, metadata: {name: web, namespace: live}, spec: {ports: [{port: 80}]}}")
	var items []any
	for _, object := range live {
		items = append(items, c.Get(t, object[0], object[1], object[2]).Object)
	}
	file := filepath.Join(t.TempDir(), "live.json")
	user.Write(t, file, string(must(json.Marshal(map[string]any{"apiVersion": "v1", "kind": "List", "items": items}))))
	return file
}
