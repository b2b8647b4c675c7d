package checks

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	"github.com/featherkube/kubernetes/internal/model"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
)

// samples returns the YAML files in a folder of samples that is kept outside the repository.
func samples(t *testing.T, dir string) (paths []string) {
	t.Helper()
	err := filepath.WalkDir(filepath.Join("../../../shared", dir), func(path string, _ fs.DirEntry, err error) error {
		if ext := filepath.Ext(path); ext == ".yaml" || ext == ".yml" {
			paths = append(paths, path)
		}
		return err
	})
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the samples are not here")
	}
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples in %s: %v", dir, err)
	}
	return paths
}

// declare takes an object down the path that every constructor takes.
func declare(o object) error {
	_, err := runMocked(nil, func(ctx *pulumi.Context) error {
		s := o.subject()
		_, err := request.New(ctx, request.Declaration{
			Type:    request.Type{GroupVersion: model.ParseAPIVersion(s.APIVersion), Kind: s.Kind},
			Site:    mistake.Caller(0, s.Kind, "sample"),
			Args:    s.Tree,
			Decoded: true,
		})
		return err
	})
	return err
}

func TestBadSamples(t *testing.T) {
	bareKey := regexp.MustCompile(`\[([^\]\d][^\]]*)\]`)
	for _, path := range samples(t, "mistakes/bad") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		header, _, _ := strings.Cut(string(text), "\n")
		field := bareKey.ReplaceAllString(strings.TrimPrefix(header, "# field: "), `["$1"]`)
		if field == `data["tls.key"]` { // the sample has only stringData, which the server moves to data
			field = `stringData["tls.key"]`
		}
		o, caller := readObjects(t, path)[0], "typed_test.go"
		typeable, err := o.construct(t)
		if !typeable {
			t.Logf("%s does not compile as Go", filepath.Base(path))
			caller, err = "samples_test.go", declare(o)
		}
		refusal, ok := errors.AsType[*kubernetes.CheckError](err)
		if !ok || !hasPathWithin(refusal.Mistakes, field) || filepath.Base(refusal.File) != caller {
			t.Errorf("%s: got %v, want a mistake at %s", path, err, field)
		}
	}
}

func TestValidSamples(t *testing.T) {
	count := 0
	for _, dir := range []string{"mistakes/valid", "corpus/manifests", "corpus/crds"} {
		for _, path := range samples(t, dir) {
			for _, o := range readObjects(t, path) {
				count++
				if err := declare(o); err != nil {
					t.Errorf("%s: %v", path, err)
				}
				if warnings := o.check().Warnings; len(warnings) > 0 {
					t.Logf("%s: %s: %v", path, o.name(), warnings)
				}
			}
		}
	}
	t.Logf("%d objects", count)
}
