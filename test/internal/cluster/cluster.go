// Package cluster runs a real kube-apiserver and etcd on loopback for tests.
//
// No controller runs, so nothing becomes ready: a Deployment or a Service needs the pulumi.com/skipAwait annotation,
// or a status that the test writes. Deleting works at once, except that a Namespace never finishes.
package cluster

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/envtest"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/featherkube/kubernetes/test/internal/tools"
)

// A Cluster is a running API server, with an administrator's ways to reach it.
type Cluster struct {
	Kubeconfig string // the path of a kubeconfig file
	Config     *rest.Config
	Client     client.Client // takes k8s.io/api objects and unstructured ones
	Dynamic    dynamic.Interface

	env *envtest.Environment
	dir string
}

// New starts a cluster that stops when the test ends. That takes a few seconds; most tests should use [Shared].
func New(t testing.TB) *Cluster {
	t.Helper()
	c, err := Start(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := c.Stop(); err != nil {
			t.Error(err)
		}
	})
	return c
}

var shared struct {
	once    sync.Once
	inMain  bool
	cluster *Cluster
	err     error
}

// Shared returns the test binary's one cluster, starting it on first use. The package's TestMain must call [Main].
func Shared(t testing.TB) *Cluster {
	t.Helper()
	if !shared.inMain {
		t.Fatal("cluster.Shared needs func TestMain(m *testing.M) { cluster.Main(m) }, which stops the cluster")
	}
	shared.once.Do(func() { shared.cluster, shared.err = Start(context.Background()) })
	if shared.err != nil {
		t.Fatal(shared.err)
	}
	return shared.cluster
}

// Main runs the tests, stops the shared cluster if one of them started it, and exits.
func Main(m *testing.M) {
	shared.inMain = true
	code := m.Run()
	if shared.cluster != nil {
		if err := shared.cluster.Stop(); err != nil {
			fmt.Fprintln(os.Stderr, "stopping the cluster:", err)
			code = 1
		}
	}
	os.Exit(code)
}

// Start starts a cluster for a command, which must stop it. Tests use [New] or [Shared].
func Start(ctx context.Context) (*Cluster, error) {
	bin, err := tools.ControlPlane(ctx)
	if err != nil {
		return nil, err
	}
	dir, err := os.MkdirTemp("", "featherkube-cluster-")
	if err != nil {
		return nil, err
	}
	if err := errors.Join(tools.WriteLauncher(dir, filepath.Join(bin, "etcd")), tools.WriteLauncher(dir, filepath.Join(bin, "kube-apiserver"))); err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	c := &Cluster{Kubeconfig: filepath.Join(dir, "kubeconfig"), env: environment(dir), dir: dir}
	if err := c.connect(); err != nil {
		return nil, errors.Join(fmt.Errorf("starting the cluster from %s: %w", bin, err), c.Stop())
	}
	return c, nil
}

// environment describes a control plane that runs the launchers in dir.
func environment(dir string) *envtest.Environment {
	// Left with no logger, controller-runtime prints a stack trace after 30 seconds.
	log.SetLogger(log.Log.WithSink(log.NullLogSink{}))
	env := &envtest.Environment{
		UseExistingCluster:       new(false), // whatever USE_EXISTING_CLUSTER says
		ControlPlaneStartTimeout: 3 * time.Minute,
		ControlPlaneStopTimeout:  time.Minute,
	}
	env.ControlPlane.Etcd = &envtest.Etcd{Path: filepath.Join(dir, "etcd")}
	env.ControlPlane.APIServer = &envtest.APIServer{Path: filepath.Join(dir, "kube-apiserver")}
	env.ControlPlane.APIServer.Configure().
		Set("runtime-config", "api/all=true").
		Set("feature-gates", "DRADeviceTaints=true,VolumeAttributesClass=true").
		// These two keep the server from adding finalizers that only a controller removes.
		Set("enable-garbage-collector", "false").
		Append("disable-admission-plugins", "StorageObjectInUseProtection")
	return env
}

func (c *Cluster) connect() (err error) {
	if c.Config, err = c.env.Start(); err != nil {
		return err
	}
	c.Config.WarningHandler = rest.NoWarnings{} // tests use deprecated versions on purpose
	if c.Client, err = client.New(c.Config, client.Options{}); err != nil {
		return err
	}
	if c.Dynamic, err = dynamic.NewForConfig(c.Config); err != nil {
		return err
	}
	return os.WriteFile(c.Kubeconfig, c.env.KubeConfig, 0o600)
}

// Stop ends the servers and removes their files.
func (c *Cluster) Stop() error {
	return errors.Join(c.env.Stop(), os.RemoveAll(c.dir))
}
