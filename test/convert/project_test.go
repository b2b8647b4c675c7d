package convert

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/pulumi/pulumi/sdk/v3/go/auto"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/featherkube/kubernetes/test/internal/stack"
	"github.com/featherkube/kubernetes/test/internal/user"
)

func TestProjectDeploys(t *testing.T) {
	project := user.Shell{Dir: filepath.Join(t.TempDir(), "My Shop")}
	_, report := user.Featherkube(t, "convert", "-o", project.Dir, shop)
	if got, want := user.Read(t, project.Dir, "Pulumi.yaml"), "name: My-Shop\nruntime: go\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	project.Run(t, "go", "build", "-ldflags=-w", "-o", "program", ".")

	s := must(stack.Open(t.Context(), project.Dir, nil, stack.Options{}))
	values := map[string]string{"data.user": "YWRtaW4=", "stringData.password": "hunter2"}
	for _, asked := range regexp.MustCompile(`pulumi config set --secret (\S+)  # .*: (\S+)`).FindAllStringSubmatch(report, -1) {
		if err := s.SetConfig(t.Context(), asked[1], auto.ConfigValue{Value: values[asked[2]], Secret: true}); err != nil {
			t.Fatal(err)
		}
	}
	engine, command := user.Engine(t, s)
	engine.Run(t, command, "up", "--yes", "--skip-preview", "--client", serve(t, project))

	var rendered []any
	for _, file := range must(filepath.Glob(stack.ManifestDir(project.Dir) + "/*/*.yaml")) {
		rendered = append(rendered, readObjects(t, file)...)
	}
	// The provider writes a quantity and a Secret as the API server would.
	want := filepath.Join(t.TempDir(), "want.yaml")
	user.Write(t, want, strings.NewReplacer(
		"cpu: 0.5", "cpu: 500m", "}\n    stringData: {password: hunter2}", ", password: aHVudGVyMg==}",
	).Replace(user.Read(t, shop)))
	if diff := cmp.Diff(sorted(readObjects(t, want)), sorted(rendered)); diff != "" {
		t.Errorf("(-input +rendered):\n%s", diff)
	}
}

// A host stands in for Pulumi's Go language plugin, which would be one more large program to build. It starts the
// compiled project as that plugin does.
type host struct {
	pulumirpc.UnimplementedLanguageRuntimeServer
	t       *testing.T
	project user.Shell
}

// serve returns the address of a host for project.
func serve(t *testing.T, project user.Shell) string {
	listener, server := must(net.Listen("tcp", "127.0.0.1:0")), grpc.NewServer()
	pulumirpc.RegisterLanguageRuntimeServer(server, &host{t: t, project: project})
	go func() { _ = server.Serve(listener) }() // the engine reports a host that does not answer
	t.Cleanup(server.Stop)
	return listener.Addr().String()
}

func (*host) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{}, nil
}

func (*host) GetRequiredPackages(context.Context, *pulumirpc.GetRequiredPackagesRequest) (*pulumirpc.GetRequiredPackagesResponse, error) {
	return &pulumirpc.GetRequiredPackagesResponse{}, nil
}

func (h *host) Run(_ context.Context, req *pulumirpc.RunRequest) (*pulumirpc.RunResponse, error) {
	output, err := h.project.With(
		pulumi.EnvEngine+"="+req.GetArgs()[0],
		pulumi.EnvMonitor+"="+req.GetMonitorAddress(),
		pulumi.EnvProject+"="+req.GetProject(),
		pulumi.EnvStack+"="+req.GetStack(),
		pulumi.EnvConfig+"="+string(must(json.Marshal(req.GetConfig()))),
	).Command(h.t, "./program").CombinedOutput()
	if err != nil {
		return &pulumirpc.RunResponse{Error: fmt.Sprintf("%v\n%s", err, output)}, nil
	}
	return &pulumirpc.RunResponse{}, nil
}
