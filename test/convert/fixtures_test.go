package convert

import (
	"encoding/json"
	"flag"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/registry"
	"github.com/featherkube/kubernetes/test/internal/user"
)

var everyRelease = flag.Bool("every-release", false, "compile the fixtures of every release, not only the newest of each kind")

// fixtures returns upstream's fixtures for the kinds that we have, from each release that they are generated from,
// newest first and without repeats.
func fixtures(t *testing.T) (files []string) {
	t.Helper()
	pinned := regexp.MustCompile(`k8s\.io/(api|apiextensions-apiserver|kube-aggregator)@\S+`).
		FindAllString(user.Read(t, "../../internal/gen/upstream/releases.sum"), -1)
	slices.Reverse(pinned)
	outside := user.Shell{Dir: t.TempDir()} // of this module, whose go.sum a download would change
	downloads := outside.Run(t, "go", append([]string{"mod", "download", "-json"}, pinned...)...)
	seen := map[string]bool{}
	for modules := json.NewDecoder(strings.NewReader(downloads)); modules.More(); {
		var module struct{ Dir string }
		if err := modules.Decode(&module); err != nil {
			t.Fatal(err)
		}
		for _, dir := range []string{"testdata", "pkg/apis/testdata"} {
			for _, file := range must(filepath.Glob(filepath.Join(module.Dir, dir, "HEAD/*.yaml"))) {
				if text := user.Read(t, file); hasKind(file) && !seen[text] {
					seen[text], files = true, append(files, file)
				}
			}
		}
	}
	return files
}

// hasKind goes by a fixture's name, such as apps.v1.Deployment.yaml.
func hasKind(file string) bool {
	parts := strings.Split(strings.TrimSuffix(filepath.Base(file), ".yaml"), ".")
	last := len(parts) - 1
	module := strings.Join(parts[:last-1], ".") + "/" + parts[last-1]
	if module == "core/v1" && parts[last] == "Status" {
		module = model.Meta.Module()
	}
	schema := registry.Schema(module)
	return schema != nil && schema.Kind(parts[last]) != nil
}

// The fixtures of 1.23 and before hold random 64-bit integers, which Pulumi cannot send and convert refuses.
var inexact = regexp.MustCompile(`(?m)( -?\d{15})\d+$`)

// addFixtures converts every fixture, and adds the newest of each kind to the driver.
func (d *driver) addFixtures(t *testing.T) map[string]string {
	t.Helper()
	added, kinds, shortened := map[string]string{}, map[string]bool{}, 0
	files := fixtures(t)
	for _, file := range files {
		if text := user.Read(t, file); inexact.MatchString(text) {
			file = filepath.Join(t.TempDir(), filepath.Base(file))
			user.Write(t, file, inexact.ReplaceAllString(text, "$1"))
			shortened++
		}
		user.Featherkube(t, "convert", file)
		if *everyRelease || !kinds[filepath.Base(file)] {
			kinds[filepath.Base(file)] = true
			added[d.add(t, file, "--inline-secrets")] = file
		}
	}
	t.Logf("%d fixtures of %d kinds, %d of them with their integers shortened", len(files), len(kinds), shortened)
	if len(kinds) < 150 {
		t.Errorf("found fixtures of only %d kinds", len(kinds))
	}
	return added
}
