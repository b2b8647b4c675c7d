package helm

import (
	"context"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/sdk"
	"github.com/featherkube/kubernetes/yaml"
)

// ChartArgs are the arguments of [NewChart].
type ChartArgs struct {
	// Path is the folder of a local chart. Set either it or Chart.
	Path pulumi.StringInput
	// Chart is the name of a chart in a repository, or its URL.
	Chart pulumi.StringInput
	// Repo is the name under which Helm knows the repository. For a URL, use FetchArgs.
	Repo pulumi.StringInput
	// Version selects the chart's version. It defaults to the newest.
	Version pulumi.StringInput
	// FetchArgs say how to download the chart. They never reach the stack's state.
	FetchArgs FetchArgsInput
	// Namespace is the release's namespace, and that of objects that name none.
	Namespace pulumi.StringInput
	// Values override the chart's defaults. [github.com/featherkube/kubernetes.Null] deletes one, and here so does nil.
	Values pulumi.MapInput
	// APIVersions are what templates see as Capabilities.APIVersions.
	APIVersions pulumi.StringArrayInput
	// KubeVersion is the version of Kubernetes that templates see.
	KubeVersion pulumi.StringInput
	// IncludeTestHookResources keeps the objects of the chart's tests.
	IncludeTestHookResources pulumi.BoolInput
	// SkipAwait counts each child as done before it is ready.
	SkipAwait pulumi.BoolInput
	// SkipCRDRendering leaves out the chart's crds folder.
	SkipCRDRendering pulumi.BoolInput
	// Transformations run on each object, in order.
	Transformations []yaml.Transformation
	// ResourcePrefix starts the release's name, and each child's Pulumi name.
	ResourcePrefix string
}

// chartArgs has the keys of the JSON that the provider takes.
type chartArgs struct {
	Path                     string         `pulumi:"path"`
	Chart                    string         `pulumi:"chart"`
	Repo                     string         `pulumi:"repo"`
	Version                  string         `pulumi:"version"`
	FetchArgs                fetchArgs      `pulumi:"fetch_opts"`
	Namespace                string         `pulumi:"namespace"`
	Values                   map[string]any `pulumi:"values"`
	APIVersions              []string       `pulumi:"api_versions"`
	KubeVersion              string         `pulumi:"kube_version"`
	IncludeTestHookResources bool           `pulumi:"include_test_hook_resources"`
	SkipAwait                bool           `pulumi:"skip_await"`
	SkipCRDRendering         bool           `pulumi:"skip_crd_rendering"`
	Transformations          []yaml.Transformation
	ResourcePrefix           string `pulumi:"resource_prefix"`
}

// ElementType implements [pulumi.Input].
func (ChartArgs) ElementType() reflect.Type { return reflect.TypeFor[chartArgs]() }

// ToChartArgsOutput implements [ChartArgsInput].
func (a ChartArgs) ToChartArgsOutput() ChartArgsOutput {
	return a.ToChartArgsOutputWithContext(context.Background())
}

// ToChartArgsOutputWithContext implements [ChartArgsInput].
func (a ChartArgs) ToChartArgsOutputWithContext(ctx context.Context) ChartArgsOutput {
	return ChartArgsOutput{sdk.ToOutput(ctx, a)}
}

// ChartArgsInput accepts [ChartArgs] and [ChartArgsOutput].
type ChartArgsInput interface {
	pulumi.Input

	ToChartArgsOutput() ChartArgsOutput
	ToChartArgsOutputWithContext(ctx context.Context) ChartArgsOutput
}

// ChartArgsOutput is a [ChartArgs] that resolves later.
type ChartArgsOutput struct{ *pulumi.OutputState }

// ElementType implements [pulumi.Input].
func (ChartArgsOutput) ElementType() reflect.Type { return reflect.TypeFor[chartArgs]() }

// ToChartArgsOutput implements [ChartArgsInput].
func (o ChartArgsOutput) ToChartArgsOutput() ChartArgsOutput { return o }

// ToChartArgsOutputWithContext implements [ChartArgsInput].
func (o ChartArgsOutput) ToChartArgsOutputWithContext(context.Context) ChartArgsOutput { return o }

// FetchArgs say how to download the chart of a [Chart].
type FetchArgs struct {
	// Repo is the repository's URL.
	Repo pulumi.StringInput
	// Version selects the chart's version.
	Version pulumi.StringInput
	// Devel lets a prerelease count as the newest version.
	Devel pulumi.BoolPtrInput
	// Username is the user for basic authentication.
	Username pulumi.StringInput
	// Password is the password for basic authentication.
	Password pulumi.StringInput
	// CAFile is the path of the authorities that may have signed the server's certificate.
	CAFile pulumi.StringInput
	// CertFile is the path of the client's certificate.
	CertFile pulumi.StringInput
	// KeyFile is the path of that certificate's key.
	KeyFile pulumi.StringInput
	// Verify checks the chart's signature against Keyring.
	Verify pulumi.BoolPtrInput
	// Keyring is the path of the public keys for Verify.
	Keyring pulumi.StringInput
	// Prov downloads the signature without checking it.
	Prov pulumi.BoolPtrInput
	// Destination is the folder to download to.
	Destination pulumi.StringInput
	// Untar unpacks the chart.
	Untar pulumi.BoolPtrInput
	// UntarDir is the folder to unpack to.
	UntarDir pulumi.StringInput
	// Home is the folder of Helm's settings.
	Home pulumi.StringInput
}

// fetchArgs has the keys of the JSON that the provider takes.
type fetchArgs struct {
	Repo        string `pulumi:"repo"`
	Version     string `pulumi:"version"`
	Devel       *bool  `pulumi:"devel"`
	Username    string `pulumi:"username"`
	Password    string `pulumi:"password"`
	CAFile      string `pulumi:"ca_file"`
	CertFile    string `pulumi:"cert_file"`
	KeyFile     string `pulumi:"key_file"`
	Verify      *bool  `pulumi:"verify"`
	Keyring     string `pulumi:"keyring"`
	Prov        *bool  `pulumi:"prov"`
	Destination string `pulumi:"destination"`
	Untar       *bool  `pulumi:"untar"`
	UntarDir    string `pulumi:"untar_dir"`
	Home        string `pulumi:"home"`
}

// ElementType implements [pulumi.Input].
func (FetchArgs) ElementType() reflect.Type { return reflect.TypeFor[fetchArgs]() }

// ToFetchArgsOutput implements [FetchArgsInput].
func (a FetchArgs) ToFetchArgsOutput() FetchArgsOutput {
	return a.ToFetchArgsOutputWithContext(context.Background())
}

// ToFetchArgsOutputWithContext implements [FetchArgsInput].
func (a FetchArgs) ToFetchArgsOutputWithContext(ctx context.Context) FetchArgsOutput {
	return FetchArgsOutput{sdk.ToOutput(ctx, a)}
}

// FetchArgsInput accepts [FetchArgs] and [FetchArgsOutput].
type FetchArgsInput interface {
	pulumi.Input

	ToFetchArgsOutput() FetchArgsOutput
	ToFetchArgsOutputWithContext(ctx context.Context) FetchArgsOutput
}

// FetchArgsOutput is a [FetchArgs] that resolves later.
type FetchArgsOutput struct{ *pulumi.OutputState }

// ElementType implements [pulumi.Input].
func (FetchArgsOutput) ElementType() reflect.Type { return reflect.TypeFor[fetchArgs]() }

// ToFetchArgsOutput implements [FetchArgsInput].
func (o FetchArgsOutput) ToFetchArgsOutput() FetchArgsOutput { return o }

// ToFetchArgsOutputWithContext implements [FetchArgsInput].
func (o FetchArgsOutput) ToFetchArgsOutputWithContext(context.Context) FetchArgsOutput { return o }

func init() {
	pulumi.RegisterOutputType(ChartArgsOutput{})
	pulumi.RegisterOutputType(FetchArgsOutput{})
}
