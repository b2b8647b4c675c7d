package native

import (
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	admissionv1beta1 "k8s.io/api/admission/v1beta1"
	apidiscoveryv2 "k8s.io/api/apidiscovery/v2"
	apidiscoveryv2beta1 "k8s.io/api/apidiscovery/v2beta1"
	imagepolicyv1alpha1 "k8s.io/api/imagepolicy/v1alpha1"
	k8sextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	k8sextensionsv1beta1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1beta1"
	"k8s.io/apimachinery/pkg/runtime"
	clientscheme "k8s.io/client-go/kubernetes/scheme"

	apiextensionsv1 "github.com/featherkube/kubernetes/apiextensions/v1"
	"github.com/featherkube/kubernetes/internal/testing/roundtrip"
)

func TestNewestFixtures(t *testing.T) {
	scheme, everyAPI := runtime.NewScheme(), runtime.NewSchemeBuilder(
		clientscheme.AddToScheme, admissionv1.AddToScheme, admissionv1beta1.AddToScheme, apidiscoveryv2.AddToScheme,
		apidiscoveryv2beta1.AddToScheme, imagepolicyv1alpha1.AddToScheme, k8sextensionsv1.AddToScheme, k8sextensionsv1beta1.AddToScheme,
	)
	if err := everyAPI.AddToScheme(scheme); err != nil {
		t.Fatal(err)
	}
	fixtures := roundtrip.Load(t, scheme, "k8s.io/api", "testdata/HEAD")
	roundtrip.Objects(t, fixtures)
	roundtrip.Parts(t, fixtures)

	crds := roundtrip.Load(t, scheme, "k8s.io/apiextensions-apiserver", "pkg/apis/testdata/HEAD")
	roundtrip.Objects(t, crds)
	roundtrip.Through[apiextensionsv1.CustomResourceDefinitionTypeArgs](t, roundtrip.Find[*k8sextensionsv1.CustomResourceDefinition](t, crds))
}
