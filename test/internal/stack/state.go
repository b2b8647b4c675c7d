package stack

import (
	"context"
	"encoding/json"
	"io/fs"
	"os"
	"path"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
)

// A State is a stack's resources. A secret in it is a map that holds Pulumi's secret signature and, as JSON text,
// its "plaintext".
type State []apitype.ResourceV3

// Export returns the state of a stack from [Open].
func Export(ctx context.Context, s auto.Stack) (State, error) {
	untyped, err := s.Export(ctx)
	if err != nil {
		return nil, err
	}
	var deployment apitype.DeploymentV3
	err = json.Unmarshal(untyped.Deployment, &deployment)
	return deployment.Resources, err
}

// Export returns the stack's state.
func (s *Stack) Export(t testing.TB) State {
	t.Helper()
	state, err := Export(t.Context(), s.Auto)
	check(t, err)
	return state
}

// Get returns the resource with a type token and a name, or fails the test.
func (s State) Get(t testing.TB, token, name string) apitype.ResourceV3 {
	t.Helper()
	for _, r := range s {
		if r.Type.String() == token && r.URN.Name() == name {
			return r
		}
	}
	t.Fatalf("the state has no %s named %s", token, name)
	return apitype.ResourceV3{}
}

// Checkpoint returns the state file as the backend stores it, with secrets encrypted. Search it to find leaks.
func (s *Stack) Checkpoint(t testing.TB) string {
	t.Helper()
	text, err := fs.ReadFile(os.DirFS(stateDir(s.dir)), path.Join(".pulumi", "stacks", Project, Name+".json"))
	check(t, err)
	return string(text)
}

// Manifests returns the text of each rendered file by its name, such as "apps_v1-deployment-default-web.yaml".
func (s *Stack) Manifests(t testing.TB) map[string]string {
	t.Helper()
	dir := os.DirFS(ManifestDir(s.dir))
	files, err := fs.Glob(dir, "*/*.yaml")
	check(t, err)
	manifests := map[string]string{}
	for _, file := range files {
		text, err := fs.ReadFile(dir, file)
		check(t, err)
		manifests[path.Base(file)] = string(text)
	}
	return manifests
}
