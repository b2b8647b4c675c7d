// Package utilities has what the packages written by crd2pulumi call, so that they compile once their imports are
// changed. Programs do not need it, and neither do the packages written by featherkube crd.
package utilities

import (
	"os"
	"reflect"
	"strconv"
	"strings"

	"github.com/blang/semver"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/plugin"
)

// SdkVersion is what [PkgVersion] returns, unless it is zero.
var SdkVersion semver.Version

// PkgVersion returns the version at which the caller should register its resource modules: 4.0.0, as with the
// official SDK. It never fails.
func PkgVersion() (semver.Version, error) {
	if SdkVersion.EQ(semver.Version{}) {
		return semver.Version{Major: 4}, nil
	}
	return SdkVersion, nil
}

// PkgResourceDefaultOpts returns opts after an option that asks for the provider that the bindings were made for.
func PkgResourceDefaultOpts(opts []pulumi.ResourceOption) []pulumi.ResourceOption {
	return append([]pulumi.ResourceOption{pulumi.Version(plugin.Version)}, opts...)
}

// PkgInvokeDefaultOpts is like [PkgResourceDefaultOpts], for a call of a provider's function.
func PkgInvokeDefaultOpts(opts []pulumi.InvokeOption) []pulumi.InvokeOption {
	return append([]pulumi.InvokeOption{pulumi.Version(plugin.Version)}, opts...)
}

// IsZero reports whether v is nil, or the zero value of its type.
func IsZero(v any) bool { return v == nil || reflect.ValueOf(v).IsZero() }

type envParser func(text string) any

// GetEnvOrDefault returns the first of the environment variables that is set, or def if none is. A parser that is
// not nil converts the variable's text.
func GetEnvOrDefault(def any, parser envParser, vars ...string) any {
	for _, name := range vars {
		switch text, isSet := os.LookupEnv(name); {
		case isSet && parser == nil:
			return text
		case isSet:
			return parser(text)
		}
	}
	return def
}

// ParseEnvBool returns text as a bool, or nil if it is not one.
func ParseEnvBool(text string) any { return orNil(strconv.ParseBool(text)) }

// ParseEnvInt returns text, written as in Go, as an int, or nil if it is not one.
func ParseEnvInt(text string) any {
	n, err := strconv.ParseInt(text, 0, 0)
	return orNil(int(n), err)
}

// ParseEnvFloat returns text as a float64, or nil if it is not one.
func ParseEnvFloat(text string) any { return orNil(strconv.ParseFloat(text, 64)) }

// ParseEnvStringArray splits text at semicolons, into a [pulumi.StringArray].
func ParseEnvStringArray(text string) any { return pulumi.ToStringArray(strings.Split(text, ";")) }

func orNil(value any, err error) any {
	if err != nil {
		return nil
	}
	return value
}
