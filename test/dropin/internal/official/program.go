// Package program is a Pulumi program with the habits of real ones, and every resource that has no Kubernetes kind.
package program

import (
	"fmt"
	"path/filepath"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apiextensions"
	appsv1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/apps/v1"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/config"
	corev1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/core/v1"
	helmv3 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/helm/v3"
	helmv4 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/helm/v4"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/kustomize"
	kustomizev2 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/kustomize/v2"
	metav1 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/meta/v1"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/utilities"
	"github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/yaml"
	yamlv2 "github.com/pulumi/pulumi-kubernetes/sdk/v4/go/kubernetes/yaml/v2"
)

// Settings say where the program runs. The namespace must hold a ConfigMap, a Deployment and a Widget named "existing".
type Settings struct {
	Testdata, Kubeconfig, PluginVersion, Password string
}

type program struct {
	Settings
	ctx       *pulumi.Context
	namespace pulumi.String
	version   pulumi.ResourceOption
	provider  pulumi.ResourceOption
	service   *corev1.Service
}

// Run is the program.
func (s Settings) Run(ctx *pulumi.Context) error {
	p := &program{Settings: s, ctx: ctx, namespace: pulumi.String(config.GetNamespace(ctx)), version: pulumi.Version(s.PluginVersion)}
	provider, err := kubernetes.NewProvider(ctx, "cluster", &kubernetes.ProviderArgs{Kubeconfig: pulumi.String(s.Kubeconfig), Namespace: p.namespace}, p.version)
	if err != nil {
		return err
	}
	p.provider = pulumi.Provider(provider)
	for _, step := range []func() error{p.typed, p.outputs, p.existing, p.custom, p.helm, p.oldChart, p.oldManifests, p.newManifests} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (p *program) path(name string) pulumi.String {
	return pulumi.String(filepath.Join(p.Testdata, name))
}

func named(name string) *metav1.ObjectMetaArgs {
	return &metav1.ObjectMetaArgs{Name: pulumi.String(name), Annotations: pulumi.StringMap{"pulumi.com/skipAwait": pulumi.String("true")}}
}

func sidecar(name string, env corev1.EnvVarArrayInput, probe corev1.ProbePtrInput) corev1.ContainerInput {
	return corev1.ContainerArgs{Name: pulumi.String(name), Image: pulumi.String("busybox"), Env: env, LivenessProbe: probe}
}

func (p *program) typed() (err error) {
	labels := pulumi.StringMap{"app": pulumi.String("typed")}
	p.service, err = corev1.NewService(p.ctx, "typed", &corev1.ServiceArgs{
		Metadata: named("typed"),
		Spec:     corev1.ServiceSpecArgs{Selector: labels, Ports: &corev1.ServicePortArray{&corev1.ServicePortArgs{Port: pulumi.Int(80), TargetPort: pulumi.String("http")}}},
	}, p.provider)
	if err != nil {
		return err
	}
	env := p.service.Metadata.ApplyT(func(m metav1.ObjectMeta) corev1.EnvVarArray {
		return corev1.EnvVarArray{corev1.EnvVarArgs{Name: pulumi.String("SERVICE"), Value: pulumi.String(*m.Name)}}
	}).(corev1.EnvVarArrayOutput)
	args := &appsv1.DeploymentArgs{Metadata: named("typed")}
	args.Spec = &appsv1.DeploymentSpecArgs{
		Selector: &metav1.LabelSelectorArgs{MatchLabels: labels},
		Template: &corev1.PodTemplateSpecArgs{
			Metadata: &metav1.ObjectMetaArgs{Labels: labels},
			Spec:     &corev1.PodSpecArgs{Containers: corev1.ContainerArray([]corev1.ContainerInput{sidecar("first", env, nil)})},
		},
	}
	pod := args.Spec.(*appsv1.DeploymentSpecArgs).Template.(*corev1.PodTemplateSpecArgs).Spec.(*corev1.PodSpecArgs)
	probe := corev1.ProbeArgs{TcpSocket: corev1.TCPSocketActionArgs{Port: pulumi.Int(80)}}
	pod.Containers = append(pod.Containers.(corev1.ContainerArray), sidecar("second", nil, probe.ToProbePtrOutput()))
	deployment, err := appsv1.NewDeployment(p.ctx, "typed", args, p.version)
	if err != nil {
		return err
	}
	p.ctx.Export("image", deployment.Spec.Template().Spec().Containers().Index(pulumi.Int(1)).Image())
	_, err = corev1.NewServiceAccount(p.ctx, "unnamed", nil, p.version)
	return err
}

// metadataArrayOutput is a program's own Output for a list that no field has.
type metadataArrayOutput struct{ *pulumi.OutputState }

func (metadataArrayOutput) ElementType() reflect.Type { return reflect.TypeFor[[]metav1.ObjectMeta]() }

func init() { pulumi.RegisterOutputType(metadataArrayOutput{}) }

func (p *program) outputs() error {
	all := p.service.Metadata.ApplyT(func(m metav1.ObjectMeta) []metav1.ObjectMeta { return []metav1.ObjectMeta{m} }).(metadataArrayOutput)
	p.ctx.Export("count", all.ApplyT(func(all []metav1.ObjectMeta) int { return len(all) }))
	p.ctx.Export("byName", corev1.ServiceMap{"a": p.service}.ToServiceMapOutput().MapIndex(pulumi.String("a")).Metadata().Name())

	name := p.service.Metadata.Name().Elem()
	plain := name.ApplyT(func(name string) corev1.EnvVar { return corev1.EnvVar{Name: name} }).(corev1.EnvVarOutput)
	asArgs := name.ApplyT(func(name string) corev1.EnvVarArgs { return corev1.EnvVarArgs{Name: pulumi.String(name)} }).(corev1.EnvVarOutput)
	asInput := name.ApplyT(func(string) corev1.EnvVarArrayInput { return corev1.EnvVarArray{plain} }).(corev1.EnvVarArrayOutput)
	p.ctx.Export("args", asArgs.ApplyT(func(v any) pulumi.StringOutput { return v.(corev1.EnvVarArgs).Name.ToStringOutput() }))
	_, err := corev1.NewPodTemplate(p.ctx, "outputs", &corev1.PodTemplateArgs{Template: corev1.PodTemplateSpecArgs{Spec: corev1.PodSpecArgs{
		Containers: corev1.ContainerArray{sidecar("first", asInput, nil), sidecar("second", corev1.EnvVarArray{plain}.ToEnvVarArrayOutput(), nil)},
	}}}, p.version)
	return err
}

func (p *program) existing() error {
	id := pulumi.ID(p.namespace + "/existing")
	settings, err := corev1.GetConfigMap(p.ctx, "existing", id, nil, p.provider)
	if err != nil {
		return err
	}
	p.ctx.Export("read", settings.Data.MapIndex(pulumi.String("from")))
	p.ctx.Export("readLater", settings.Metadata.Name().ApplyT(func(*string) (pulumi.StringPtrOutput, error) {
		again, err := corev1.GetConfigMap(p.ctx, "again", id, nil, p.provider)
		if err != nil {
			return pulumi.StringPtrOutput{}, err
		}
		return again.Metadata.Name(), nil
	}))
	_, err = appsv1.NewDeploymentPatch(p.ctx, "existing", &appsv1.DeploymentPatchArgs{
		Metadata: &metav1.ObjectMetaPatchArgs{Name: pulumi.String("existing"), Annotations: named("").Annotations},
		Spec: &appsv1.DeploymentSpecPatchArgs{Template: &corev1.PodTemplateSpecPatchArgs{Spec: &corev1.PodSpecPatchArgs{
			Containers: corev1.ContainerPatchArray{corev1.ContainerPatchArgs{Name: pulumi.StringPtr("web"), WorkingDir: pulumi.String("/srv")}},
		}}},
	}, p.provider)
	return err
}

// widget is a resource as crd2pulumi writes them.
type widget struct {
	pulumi.CustomResourceState

	Metadata metav1.ObjectMetaOutput `pulumi:"metadata"`
}

func (p *program) custom() error {
	apiVersion, kind := pulumi.String("example.com/v1"), pulumi.String("Widget")
	made, err := apiextensions.NewCustomResource(p.ctx, "custom", &apiextensions.CustomResourceArgs{
		ApiVersion: apiVersion, Kind: kind, Metadata: named("custom"),
		OtherFields: kubernetes.UntypedArgs{"spec": map[string]any{"service": p.service.Metadata.Name(), "sizes": []int{1, 2}, "unset": nil}},
	})
	if err != nil {
		return err
	}
	p.ctx.Export("custom", made.OtherFields.MapIndex(pulumi.String("spec")))
	if _, err := apiextensions.NewCustomResourcePatch(p.ctx, "patched", &apiextensions.CustomResourcePatchArgs{
		ApiVersion: apiVersion, Kind: kind, Metadata: named("existing"), OtherFields: kubernetes.UntypedArgs{"spec": pulumi.Map{"patched": pulumi.Bool(true)}},
	}); err != nil {
		return err
	}
	read, err := apiextensions.GetCustomResource(p.ctx, "read", pulumi.ID(p.namespace+"/existing"),
		&apiextensions.CustomResourceState{ApiVersion: apiVersion, Kind: kind, Metadata: metav1.ObjectMetaArgs{Namespace: p.namespace}}, p.provider)
	if err != nil {
		return err
	}
	p.ctx.Export("readCustom", read.Metadata.Name())

	var generated widget
	props := pulumi.Map{"apiVersion": apiVersion, "kind": kind, "metadata": named("generated")}
	err = p.ctx.RegisterResource("kubernetes:example.com/v1:Widget", "generated", props, &generated, utilities.PkgResourceDefaultOpts([]pulumi.ResourceOption{p.version})...)
	p.ctx.Export("generated", generated.Metadata.Name())
	return err
}

func (p *program) values() pulumi.Map {
	return pulumi.Map{
		"port":        p.service.Spec.Ports().Index(pulumi.Int(0)).Port(),
		"settings":    pulumi.Map{"colour": pulumi.String("blue"), "size": nil},
		"unset":       pulumi.Map(nil),
		"tolerations": corev1.TolerationArray{corev1.TolerationArgs{Key: pulumi.String("spot"), Operator: pulumi.String("Exists")}},
	}
}

func (p *program) helm() error {
	files := pulumi.AssetOrArchiveArray{pulumi.NewStringAsset("token: from-a-file")}
	release, err := helmv3.NewRelease(p.ctx, "release", &helmv3.ReleaseArgs{
		Chart: p.path("chart"), Name: pulumi.String("release"), Namespace: p.namespace, SkipAwait: pulumi.Bool(true), Values: p.values(), ValueYamlFiles: files,
		RepositoryOpts: &helmv3.RepositoryOptsArgs{Username: pulumi.String("user"), Password: pulumi.String(p.Password)},
	}, p.provider)
	if err != nil {
		return err
	}
	p.ctx.Export("release", release.Status.Status())
	read, err := helmv3.GetRelease(p.ctx, "read", release.ID(), nil, p.provider)
	if err != nil {
		return err
	}
	p.ctx.Export("readRelease", read.Status.Chart())

	chart, err := helmv4.NewChart(p.ctx, "new-chart", &helmv4.ChartArgs{
		Chart: p.path("chart"), Namespace: p.namespace, SkipAwait: pulumi.Bool(true), Values: p.values(), ValueYamlFiles: files,
		RepositoryOpts: helmv4.RepositoryOptsArgs{Username: pulumi.String("user"), Password: pulumi.String(p.Password)},
	}, p.version)
	if err != nil {
		return err
	}
	p.ctx.Export("newChart", chart.Resources.ApplyT(firstConfigMap))
	return nil
}

func firstConfigMap(resources []any) (pulumi.StringMapOutput, error) {
	for _, r := range resources {
		if settings, ok := r.(*corev1.ConfigMap); ok {
			return settings.Data, nil
		}
	}
	return pulumi.StringMapOutput{}, fmt.Errorf("none of %d children is a %T", len(resources), (*corev1.ConfigMap)(nil))
}

// transformations label every ConfigMap, and drop every PodDisruptionBudget.
var transformations = []yaml.Transformation{func(state map[string]any, _ ...pulumi.ResourceOption) {
	switch state["kind"] {
	case "ConfigMap":
		state["metadata"].(map[string]any)["labels"] = map[string]string{"transformed": "true"}
	case "PodDisruptionBudget":
		state["apiVersion"], state["kind"] = "v1", "List"
	}
}}

func (p *program) oldChart() error {
	chart, err := helmv3.NewChart(p.ctx, "chart", helmv3.ChartArgs{
		Path: p.path("chart"), Namespace: p.namespace, SkipAwait: pulumi.Bool(true), Values: p.values(), ResourcePrefix: "old", Transformations: transformations,
		FetchArgs: &helmv3.FetchArgs{Username: pulumi.String("user"), Password: pulumi.String(p.Password)},
	}, p.provider)
	if err != nil {
		return err
	}
	// The prefix comes before the namespace in a child's name.
	p.ctx.Export("oldChart", chart.GetResource("v1/ConfigMap", "old-chart-web", "old-"+string(p.namespace)).ApplyT(func(r any) pulumi.StringMapOutput {
		return r.(*corev1.ConfigMap).Data
	}))
	if _, err := corev1.NewConfigMap(p.ctx, "after-chart", nil, pulumi.DependsOnInputs(chart.Ready), p.version); err != nil {
		return err
	}
	directory, err := kustomize.NewDirectory(p.ctx, "old-kustomize", kustomize.DirectoryArgs{Directory: p.path("old-kustomize"), Transformations: transformations})
	if err != nil {
		return err
	}
	p.ctx.Export("oldKustomize", directory.Resources.ApplyT(func(all any) pulumi.StringMapOutput {
		return all.(map[string]pulumi.Resource)["v1/ConfigMap::old-kustomize"].(*corev1.ConfigMap).Metadata.Labels()
	}))
	return nil
}

func object(name string) map[string]any {
	return map[string]any{"apiVersion": "v1", "kind": "ConfigMap", "metadata": map[string]any{"name": name}}
}

func (p *program) oldManifests() error {
	file, err := yaml.NewConfigFile(p.ctx, "old-file", &yaml.ConfigFileArgs{File: string(p.path("manifests/old-file.yaml")), Transformations: transformations}, p.version)
	if err != nil {
		return err
	}
	p.ctx.Export("oldFile", file.GetResource("v1/ConfigMap", "old-file", "").(*corev1.ConfigMap).Data)
	p.ctx.Export("oldWidget", file.GetResource("example.com/v1/Widget", "old-file", "").(*apiextensions.CustomResource).Metadata.Name())
	_, err = yaml.NewConfigGroup(p.ctx, "old-group", &yaml.ConfigGroupArgs{
		Files:          []string{string(p.path("manifests/old-g*.yaml"))},
		YAML:           []string{"{apiVersion: v1, kind: ConfigMap, metadata: {name: old-text, namespace: " + string(p.namespace) + "}}"},
		Objs:           []map[string]any{object("old-object")},
		ResourcePrefix: "group",
	})
	if err != nil {
		return err
	}
	_, err = yaml.NewConfigGroup(p.ctx, "old-unawaited", &yaml.ConfigGroupArgs{Objs: []map[string]any{object("old-unawaited")}, SkipAwait: true}, p.provider)
	return err
}

func (p *program) newManifests() error {
	file, err := yamlv2.NewConfigFile(p.ctx, "new-file", &yamlv2.ConfigFileArgs{File: p.path("manifests/new-file.yaml")}, p.provider)
	if err != nil {
		return err
	}
	p.ctx.Export("newFile", file.Resources.ApplyT(firstConfigMap))
	if _, err := yamlv2.NewConfigGroup(p.ctx, "new-group", &yamlv2.ConfigGroupArgs{
		Files:          pulumi.StringArray{p.path("manifests/new-g*.yaml")},
		Yaml:           pulumi.String("{apiVersion: v1, kind: ConfigMap, metadata: {name: new-text}}"),
		Objs:           pulumi.Array{pulumi.ToMap(object("new-object"))},
		ResourcePrefix: pulumi.String("group"),
	}, p.version, pulumi.Protect(true)); err != nil {
		return err
	}
	_, err = kustomizev2.NewDirectory(p.ctx, "new-kustomize", &kustomizev2.DirectoryArgs{Directory: p.path("new-kustomize"), Namespace: p.namespace}, p.provider)
	return err
}
