package parity

import (
	"context"
	"maps"
	"net"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"
)

// A monitor stands in for the engine. It records a program's Kubernetes requests, and answers each with its inputs and
// some live values. The Pulumi SDK's own mocks would do, but they drop unknown values and fail on an unknown secret.
type monitor struct {
	pulumirpc.UnimplementedResourceMonitorServer
	live *structpb.Struct

	mu sync.Mutex
	requests
}

type requests struct {
	register []*pulumirpc.RegisterResourceRequest // a component before its children
	read     *pulumirpc.ReadResourceRequest
}

// inputs returns the inputs of the first resource as JSON values, with secrets unwrapped.
func (r requests) inputs(t *testing.T) map[string]any {
	t.Helper()
	inputs, err := plugin.UnmarshalProperties(r.register[0].Object, plugin.MarshalOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return inputs.Mappable()
}

// serve returns the monitor's address. It uses a Unix socket, since thousands of programs would use up TCP's ports.
func (m *monitor) serve(t *testing.T) (address string, stop func()) {
	t.Helper()
	dir, err := os.MkdirTemp("", "parity") //nolint:usetesting // t.TempDir can be too long for a socket's path
	if err != nil {
		t.Fatal(err)
	}
	listener, err := net.Listen("unix", filepath.Join(dir, "monitor"))
	if err != nil {
		t.Fatal(err)
	}
	server := grpc.NewServer()
	pulumirpc.RegisterResourceMonitorServer(server, m)
	pulumirpc.RegisterEngineServer(server, silentEngine{})
	go server.Serve(listener) //nolint:errcheck // the program fails if it cannot connect
	return "unix://" + listener.Addr().String(), func() {
		server.Stop()
		os.RemoveAll(dir)
	}
}

func (*monitor) GetDeploymentInfo(context.Context, *emptypb.Empty) (*pulumirpc.DeploymentInfo, error) {
	info := new(pulumirpc.DeploymentInfo)
	for feature := range pulumirpc.ResourceMonitorFeature_name {
		info.SupportedFeatures = append(info.SupportedFeatures, pulumirpc.ResourceMonitorFeature(feature))
	}
	return info, nil
}

func (m *monitor) RegisterResource(_ context.Context, r *pulumirpc.RegisterResourceRequest) (*pulumirpc.RegisterResourceResponse, error) {
	response := &pulumirpc.RegisterResourceResponse{Urn: urn(r.Type, r.Name), Id: r.Name}
	if r.Type != sourceToken && r.Type != string(resource.RootStackType) {
		m.mu.Lock()
		defer m.mu.Unlock()
		m.register = append(m.register, r)
		response.Object = &structpb.Struct{Fields: map[string]*structpb.Value{}}
		maps.Copy(response.Object.Fields, r.Object.GetFields())
		maps.Copy(response.Object.Fields, m.live.Fields)
	}
	return response, nil
}

func (m *monitor) ReadResource(_ context.Context, r *pulumirpc.ReadResourceRequest) (*pulumirpc.ReadResourceResponse, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.read = r
	return &pulumirpc.ReadResourceResponse{Urn: urn(r.Type, r.Name), Properties: m.live}, nil
}

func (*monitor) RegisterResourceOutputs(context.Context, *pulumirpc.RegisterResourceOutputsRequest) (*emptypb.Empty, error) {
	return new(emptypb.Empty), nil
}

func urn(token, name string) string {
	return string(resource.NewURN("stack", "project", "", tokens.Type(token), name))
}

type silentEngine struct {
	pulumirpc.UnimplementedEngineServer
}

func (silentEngine) Log(context.Context, *pulumirpc.LogRequest) (*emptypb.Empty, error) {
	return new(emptypb.Empty), nil
}
