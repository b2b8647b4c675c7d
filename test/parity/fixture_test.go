package parity

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// fixtures are the files of upstream's fully populated objects, by package path and kind, such as "apps/v1/Deployment".
type fixtures map[string]string

// findFixtures takes each kind's fixture from the newest release of k8s.io/api that has one, of those that the
// generator reads.
func findFixtures(t *testing.T) fixtures {
	t.Helper()
	sums, err := os.ReadFile("../../internal/gen/upstream/releases.sum")
	if err != nil {
		t.Fatal(err)
	}
	found := fixtures{}
	for _, release := range regexp.MustCompile(`k8s\.io/api@\S+`).FindAllString(string(sums), -1) { // oldest first
		var module struct{ Dir string }
		if err := json.Unmarshal([]byte(goCommand(t, "mod", "download", "-json", release)), &module); err != nil {
			t.Fatal(err)
		}
		files, err := filepath.Glob(filepath.Join(module.Dir, "testdata", "HEAD", "*.json"))
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range files {
			labels := strings.Split(filepath.Base(file), ".") // rbac.authorization.k8s.io.v1.Role.json
			found[labels[0]+"/"+labels[len(labels)-3]+"/"+labels[len(labels)-2]] = file
		}
	}
	if found["apps/v1/Deployment"] == "" || found["extensions/v1beta1/PodSecurityPolicy"] == "" {
		t.Fatalf("found %d fixtures, without those of both a current and a removed kind", len(found))
	}
	return found
}

// read returns the fixture of a kind, or of the kind that a Patch patches. It returns nil if there is none.
func (f fixtures) read(t *testing.T, k kind) map[string]any {
	t.Helper()
	name, ok := f[k.path+"/"+strings.TrimSuffix(k.name, "Patch")]
	if !ok {
		return nil
	}
	file, err := os.Open(name)
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	decoder := json.NewDecoder(file)
	decoder.UseNumber()
	var object map[string]any
	if err := decoder.Decode(&object); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return object
}
