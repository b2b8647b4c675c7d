package checks

import (
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes"
	appsv1 "github.com/featherkube/kubernetes/apps/v1"
	corev1 "github.com/featherkube/kubernetes/core/v1"
	metav1 "github.com/featherkube/kubernetes/meta/v1"
)

// A recording holds what a program sent and logged.
type recording struct {
	pulumi.Log
	mu       sync.Mutex
	sent     map[string]pulumi.MockResourceArgs
	warnings []string
}

func (r *recording) NewResource(args pulumi.MockResourceArgs) (string, resource.PropertyMap, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.sent[args.Name] = args
	return args.Name, args.Inputs, nil
}

func (*recording) Call(pulumi.MockCallArgs) (resource.PropertyMap, error) { return nil, nil }

func (r *recording) Warn(message string, _ *pulumi.LogArgs) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.warnings = append(r.warnings, message)
	return nil
}

func runMocked(config map[string]string, program pulumi.RunFunc) (*recording, error) {
	r := &recording{sent: map[string]pulumi.MockResourceArgs{}}
	return r, pulumi.RunErr(func(ctx *pulumi.Context) error {
		r.Log, ctx.Log = ctx.Log, r
		return program(ctx)
	}, pulumi.WithMocks("project", "stack", r), func(info *pulumi.RunInfo) { info.Config = config })
}

func deploymentArgs(container corev1.ContainerArgs) *appsv1.DeploymentArgs {
	labels := pulumi.StringMap{"app": pulumi.String("web")}
	container.Name, container.Image = pulumi.String("web"), pulumi.String("web:1")
	return &appsv1.DeploymentArgs{Spec: appsv1.DeploymentSpecArgs{
		Selector: metav1.LabelSelectorArgs{MatchLabels: labels},
		Template: corev1.PodTemplateSpecArgs{
			Metadata: metav1.ObjectMetaArgs{Labels: labels},
			Spec:     corev1.PodSpecArgs{Containers: corev1.ContainerArray{container}},
		},
	}}
}

func limited(memory pulumi.StringInput) corev1.ContainerArgs {
	return corev1.ContainerArgs{Resources: corev1.ResourceRequirementsArgs{Limits: pulumi.StringMap{"memory": memory}}}
}

// deploy declares a Deployment, and returns the start of its messages.
func deploy(config map[string]string, args *appsv1.DeploymentArgs, opts ...pulumi.ResourceOption) (*recording, string, error) {
	var line int
	r, err := runMocked(config, func(ctx *pulumi.Context) error {
		_, _, line, _ = runtime.Caller(0)
		_, err := appsv1.NewDeployment(ctx, "web", args, opts...)
		return err
	})
	return r, fmt.Sprintf(`program_test.go:%d: Deployment "web": `, line+1), err
}

func wantRefusal(t *testing.T, err error, lines ...string) {
	t.Helper()
	if refusal, ok := errors.AsType[*kubernetes.CheckError](err); !ok || refusal.Error() != strings.Join(lines, "\n") {
		t.Errorf("got %v\nwant a CheckError with\n%s", err, strings.Join(lines, "\n"))
	}
}

const containerPath = "spec.template.spec.containers[0]."

func TestOneErrorAtTheUsersLine(t *testing.T) {
	container := limited(pulumi.String("1GB"))
	container.ImagePullPolicy = pulumi.String("IfNotExists")
	r, at, err := deploy(nil, deploymentArgs(container))
	wantRefusal(t, err,
		at+containerPath+`imagePullPolicy: "IfNotExists" is not an allowed value; did you mean "IfNotPresent"?`,
		at+containerPath+`resources.limits.memory: "1GB" is not a quantity; did you mean "1G" or "1Gi"?`)
	if len(r.sent) > 0 {
		t.Errorf("sent %v", r.sent)
	}
}

func TestMissingArgumentIsReportedOnce(t *testing.T) {
	_, at, err := deploy(nil, nil)
	if refusal, ok := errors.AsType[*kubernetes.CheckError](err); !ok || len(refusal.Mistakes) != 1 || !strings.Contains(err.Error(), at+"spec: ") {
		t.Errorf("got %v", err)
	}
}

func TestLateValues(t *testing.T) {
	secret := func(s string) pulumi.StringOutput { return pulumi.ToSecret(pulumi.String(s)).(pulumi.StringOutput) }
	t.Run("wrong", func(t *testing.T) {
		r, at, err := deploy(nil, deploymentArgs(limited(secret("1GB"))))
		wantRefusal(t, err, at+containerPath+`resources.limits.memory: the value is not a quantity such as "500m", "2" or "1Gi"`)
		if len(r.sent) > 0 {
			t.Errorf("sent %v", r.sent)
		}
	})
	t.Run("whole struct", func(t *testing.T) {
		container := corev1.ContainerArgs{Resources: limited(pulumi.String("1GB")).Resources.ToResourceRequirementsPtrOutput()}
		_, at, err := deploy(nil, deploymentArgs(container))
		wantRefusal(t, err, at+containerPath+`resources.limits[secret]: the value is not a quantity such as "500m", "2" or "1Gi"`)
	})
	t.Run("right", func(t *testing.T) {
		checked, _, err := deploy(nil, deploymentArgs(limited(secret("1Gi"))))
		unchecked, _, _ := deploy(nil, deploymentArgs(limited(secret("1Gi"))), kubernetes.SkipChecks())
		if got := checked.sent["web"].Inputs; err != nil || !got.ContainsSecrets() || !got.DeepEquals(unchecked.sent["web"].Inputs) {
			t.Errorf("sent %v, %v; want %v", got, err, unchecked.sent["web"].Inputs)
		}
	})
	t.Run("unknown", func(t *testing.T) {
		unknown := pulumi.UnsafeUnknownOutput(nil).ApplyT(func(any) string { return "1GB" }).(pulumi.StringOutput)
		if _, _, err := deploy(nil, deploymentArgs(limited(unknown))); err != nil {
			t.Error(err)
		}
	})
}

// Mocks give a ConfigMap no name of its own, and a program that passes that name on must still run.
func TestOutputsThatMocksLeaveOut(t *testing.T) {
	r, err := runMocked(nil, func(ctx *pulumi.Context) error {
		settings, err := corev1.NewConfigMap(ctx, "settings", nil)
		if err != nil {
			return err
		}
		_, err = appsv1.NewDeployment(ctx, "web", deploymentArgs(corev1.ContainerArgs{EnvFrom: corev1.EnvFromSourceArray{
			corev1.EnvFromSourceArgs{ConfigMapRef: corev1.ConfigMapEnvSourceArgs{Name: settings.Metadata.Name()}},
		}}))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	if got := r.sent["web"].RegisterRPC.GetPropertyDependencies()["spec"].GetUrns(); len(got) != 1 {
		t.Errorf("the spec depends on %v, want the ConfigMap", got)
	}
}

func TestSecretDataIsNeverPrinted(t *testing.T) {
	_, err := runMocked(nil, func(ctx *pulumi.Context) error {
		_, err := corev1.NewSecret(ctx, "db", &corev1.SecretArgs{
			Data: pulumi.ToStringMap(map[string]string{"password": "hunter2!", "hunter 3": "dXNlcg=="}),
		})
		return err
	})
	refusal, ok := errors.AsType[*kubernetes.CheckError](err)
	if !ok || strings.Contains(err.Error(), "hunter") || !hasPath(refusal.Mistakes, "data.password") || !hasPath(refusal.Mistakes, "data[secret]") {
		t.Errorf("got %v", err)
	}
}

func TestPatch(t *testing.T) {
	for _, c := range []struct {
		name     pulumi.StringPtrInput
		replicas int
		want     []string
	}{
		{pulumi.String("web"), 3, nil},
		{pulumi.String("web").ToStringOutput(), 3, nil},
		{pulumi.String("web"), -1, []string{"spec.replicas"}},
		{nil, 3, []string{"metadata.name"}},
	} {
		_, err := runMocked(nil, func(ctx *pulumi.Context) error {
			_, err := appsv1.NewDeploymentPatch(ctx, "web", &appsv1.DeploymentPatchArgs{
				Metadata: metav1.ObjectMetaPatchArgs{Name: c.name},
				Spec: appsv1.DeploymentSpecPatchArgs{
					Replicas: pulumi.Int(c.replicas),
					Template: corev1.PodTemplateSpecPatchArgs{Spec: corev1.PodSpecPatchArgs{
						Containers: corev1.ContainerPatchArray{corev1.ContainerPatchArgs{Name: pulumi.String("web")}},
					}},
				},
			})
			return err
		})
		if got := pathsIn(t, err); !slices.Equal(got, c.want) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

func pathsIn(t *testing.T, err error) (paths []string) {
	t.Helper()
	if err == nil {
		return nil
	}
	refusal, ok := errors.AsType[*kubernetes.CheckError](err)
	if !ok {
		t.Fatal(err)
	}
	for _, m := range refusal.Mistakes {
		paths = append(paths, m.Path)
	}
	return paths
}

func TestSkipChecks(t *testing.T) {
	setting := func(value string) map[string]string { return map[string]string{"featherkube:skipChecks": value} }
	withPort := func(port pulumi.IntInput) *appsv1.DeploymentArgs {
		return deploymentArgs(corev1.ContainerArgs{Ports: corev1.ContainerPortArray{corev1.ContainerPortArgs{ContainerPort: port}}})
	}
	skip, port := []pulumi.ResourceOption{kubernetes.SkipChecks()}, []string{containerPath + "ports[0].containerPort"}
	for name, c := range map[string]struct {
		config map[string]string
		opts   []pulumi.ResourceOption
		port   pulumi.IntInput
		want   []string
	}{
		"option":                {nil, skip, pulumi.Int(70000), nil},
		"option, late":          {nil, skip, pulumi.Int(70000).ToIntOutput(), nil},
		"setting":               {setting("true"), nil, pulumi.Int(70000), nil},
		"setting off":           {setting("false"), nil, pulumi.Int(70000), port},
		"setting misspelt":      {setting("yes"), nil, pulumi.Int(80), []string{""}},
		"option, 32 bits":       {nil, skip, pulumi.Int(1<<32 + 80), port},
		"option, 32 bits, late": {nil, skip, pulumi.Int(1<<32 + 80).ToIntOutput(), port},
		"setting, 32 bits":      {setting("true"), nil, pulumi.Int(1<<32 + 80), port},
	} {
		r, _, err := deploy(c.config, withPort(c.port), c.opts...)
		if got := pathsIn(t, err); !slices.Equal(got, c.want) || (len(r.sent) == 1) != (c.want == nil) {
			t.Errorf("%s: got %v, and sent %d", name, err, len(r.sent))
		}
	}
}

func TestWarnings(t *testing.T) {
	args := deploymentArgs(corev1.ContainerArgs{ImagePullPolicy: pulumi.String("Weekly")})
	args.Metadata = metav1.ObjectMetaArgs{ClusterName: pulumi.String("east")}
	r, at, err := deploy(nil, args)
	want := at + "metadata.clusterName: left Kubernetes in 1.25, so the provider drops it and no cluster will see it\n" +
		at + containerPath + `imagePullPolicy: "Weekly" is none of the known values, so only a newer server can take it: ` +
		`"Always", "Never" or "IfNotPresent"`
	if err != nil || len(r.sent) != 1 || !slices.Equal(r.warnings, []string{want}) {
		t.Errorf("got %v and the warnings %q, want %q", err, r.warnings, want)
	}
}
