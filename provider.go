package kubernetes

import (
	"context"
	"fmt"
	"reflect"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/plugin"
	"github.com/featherkube/kubernetes/internal/register/encode"
	"github.com/featherkube/kubernetes/internal/register/mistake"
	"github.com/featherkube/kubernetes/internal/register/request"
	"github.com/featherkube/kubernetes/sdk"
)

const providerToken = "pulumi:providers:" + plugin.Name

// A Provider is a connection to one cluster. Pass it to resources with [pulumi.Provider]; those without one use the
// stack's kubernetes: settings. It serves the resources of the official SDK too.
type Provider struct {
	pulumi.ProviderResourceState
}

// ProviderArgs are the arguments of [NewProvider]. A field that is nil takes the environment variable named with it,
// if that is set, and the value is then stored in the stack.
type ProviderArgs struct {
	// AlwaysRender writes every manifest on each update, and not only those that changed.
	// It needs RenderYamlToDirectory.
	AlwaysRender pulumi.BoolPtrInput `pulumi:"alwaysRender"`
	// Cluster selects a cluster of the kubeconfig by name.
	Cluster pulumi.StringPtrInput `pulumi:"cluster"`
	// ClusterIdentifier is your name for the cluster. While it stays the same, no other change replaces the provider
	// and its resources; when it changes, they are replaced.
	ClusterIdentifier pulumi.StringPtrInput `pulumi:"clusterIdentifier"`
	// Context selects a context of the kubeconfig by name.
	Context pulumi.StringPtrInput `pulumi:"context"`
	// DeleteUnreachable drops resources from the stack if the cluster does not answer. PULUMI_K8S_DELETE_UNREACHABLE.
	DeleteUnreachable pulumi.BoolPtrInput `pulumi:"deleteUnreachable"`
	// EnableConfigMapMutable updates ConfigMaps in place, rather than replacing them.
	// PULUMI_K8S_ENABLE_CONFIGMAP_MUTABLE.
	EnableConfigMapMutable pulumi.BoolPtrInput `pulumi:"enableConfigMapMutable"`
	// EnablePatchForce takes fields over from other managers, rather than failing. PULUMI_K8S_ENABLE_PATCH_FORCE.
	EnablePatchForce pulumi.BoolPtrInput `pulumi:"enablePatchForce"`
	// EnableSecretMutable updates Secrets in place, rather than replacing them. PULUMI_K8S_ENABLE_SECRET_MUTABLE.
	EnableSecretMutable pulumi.BoolPtrInput `pulumi:"enableSecretMutable"`
	// EnableServerSideApply is on unless set to false. Patch resources need it. PULUMI_K8S_ENABLE_SERVER_SIDE_APPLY.
	EnableServerSideApply pulumi.BoolPtrInput `pulumi:"enableServerSideApply"`
	// HelmReleaseSettings takes its defaults from the environment only if it is not nil.
	HelmReleaseSettings HelmReleaseSettingsPtrInput `pulumi:"helmReleaseSettings"`
	// KubeClientSettings takes its defaults from the environment only if it is not nil.
	KubeClientSettings KubeClientSettingsPtrInput `pulumi:"kubeClientSettings"`
	// Kubeconfig is the path of a kubeconfig, or its contents, which are kept secret. KUBECONFIG.
	Kubeconfig pulumi.StringPtrInput `pulumi:"kubeconfig"`
	// Namespace is for objects that name none.
	Namespace pulumi.StringPtrInput `pulumi:"namespace"`
	// RenderYamlToDirectory writes manifests to a folder instead of applying them. Secrets are written in clear.
	RenderYamlToDirectory pulumi.StringPtrInput `pulumi:"renderYamlToDirectory"`
	// SkipUpdateUnreachable leaves resources as they are if the cluster does not answer.
	// PULUMI_K8S_SKIP_UPDATE_UNREACHABLE.
	SkipUpdateUnreachable pulumi.BoolPtrInput `pulumi:"skipUpdateUnreachable"`
	// SuppressDeprecationWarnings is for API versions. PULUMI_K8S_SUPPRESS_DEPRECATION_WARNINGS.
	SuppressDeprecationWarnings pulumi.BoolPtrInput `pulumi:"suppressDeprecationWarnings"`
	// SuppressHelmHookWarnings is for the hooks that a Chart does not run. PULUMI_K8S_SUPPRESS_HELM_HOOK_WARNINGS.
	SuppressHelmHookWarnings pulumi.BoolPtrInput `pulumi:"suppressHelmHookWarnings"`
	// UpsertExistingObjects lets a new resource take over an object that exists. PULUMI_K8S_UPSERT_EXISTING_OBJECTS.
	UpsertExistingObjects pulumi.BoolPtrInput `pulumi:"upsertExistingObjects"`
}

// ElementType implements [pulumi.Input].
func (ProviderArgs) ElementType() reflect.Type { return sdk.ElementType((*ProviderArgs)(nil)) }

// NewProvider declares a [Provider]. args may be nil.
func NewProvider(ctx *pulumi.Context, name string, args *ProviderArgs, opts ...pulumi.ResourceOption) (*Provider, error) {
	site := mistake.Caller(1, "Provider", name)
	props, mistakes := encode.Object(args, encode.Options{Site: site})
	if err := site.Err(mistakes...); err != nil {
		return nil, err
	}
	addEnvironment(props)
	props["kubeconfig"] = encode.Update(props["kubeconfig"], nil, hideKubeconfig)

	p := new(Provider)
	opts = append([]pulumi.ResourceOption{request.PluginVersion}, opts...)
	if err := ctx.RegisterResource(providerToken, name, props, p, opts...); err != nil {
		return nil, err
	}
	return p, nil
}

// hideKubeconfig makes contents secret, and leaves a path readable. No path has a line break, a brace or ": ", and
// no kubeconfig with credentials can do without all three.
func hideKubeconfig(value any) any {
	if text, _ := value.(string); strings.ContainsAny(text, "\n{") || strings.Contains(text, ": ") {
		return pulumi.ToSecret(text)
	}
	return value
}

// ElementType implements [pulumi.Input].
func (*Provider) ElementType() reflect.Type { return sdk.ElementType((**Provider)(nil)) }

// ToProviderOutput implements [ProviderInput].
func (p *Provider) ToProviderOutput() ProviderOutput {
	return p.ToProviderOutputWithContext(context.Background())
}

// ToProviderOutputWithContext implements [ProviderInput].
func (p *Provider) ToProviderOutputWithContext(ctx context.Context) ProviderOutput {
	return ProviderOutput{sdk.ToOutput(ctx, p)}
}

// ProviderInput accepts a pointer to [Provider], and [ProviderOutput].
type ProviderInput interface {
	pulumi.Input

	ToProviderOutput() ProviderOutput
	ToProviderOutputWithContext(ctx context.Context) ProviderOutput
}

// ProviderOutput is a pointer to [Provider] that resolves later.
type ProviderOutput struct{ *pulumi.OutputState }

// ElementType implements [pulumi.Input].
func (ProviderOutput) ElementType() reflect.Type { return sdk.ElementType((**Provider)(nil)) }

// ToProviderOutput implements [ProviderInput].
func (o ProviderOutput) ToProviderOutput() ProviderOutput { return o }

// ToProviderOutputWithContext implements [ProviderInput].
func (o ProviderOutput) ToProviderOutputWithContext(context.Context) ProviderOutput { return o }

// providerPackage rebuilds a Provider from a reference to it.
type providerPackage struct{}

func (providerPackage) Version() semver.Version { return plugin.ModuleVersion }

func (providerPackage) ConstructProvider(ctx *pulumi.Context, name, token, urn string) (pulumi.ProviderResource, error) {
	if token != providerToken {
		return nil, fmt.Errorf("%s is not the type of a Kubernetes provider", token)
	}
	p := new(Provider)
	return p, ctx.RegisterResource(token, name, nil, p, pulumi.URN_(urn))
}

func init() {
	pulumi.RegisterOutputType(ProviderOutput{})
	pulumi.RegisterResourcePackage(plugin.Name, providerPackage{})
}
