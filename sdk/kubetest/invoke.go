package kubetest

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"
)

// Call implements [pulumi.MockResourceMonitor].
func (e *engine) Call(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	if !strings.HasPrefix(args.Token, tokenPrefix) && e.others != nil {
		return e.others.Call(args)
	}
	objects, err := e.invoke(args.Token, fromProperties(args.Args))
	result := make([]any, len(objects))
	for i, o := range objects {
		result[i] = o
	}
	return toProperties(object{"result": result}), err
}

// MethodCall implements [pulumi.MockResourceMonitorWithMethodCall].
func (e *engine) MethodCall(args pulumi.MockCallArgs) (resource.PropertyMap, error) {
	if others, ok := e.others.(pulumi.MockResourceMonitorWithMethodCall); ok {
		return others.MethodCall(args)
	}
	return nil, notMocked(args.Token)
}

func notMocked(token string) error {
	return fmt.Errorf("nothing answers for the function %s; mock it with kubetest.OtherProviders", token)
}

// invoke answers the functions with which the older components, which live in the program, get their objects.
func (e *engine) invoke(token string, args object) ([]object, error) {
	switch token {
	case "kubernetes:yaml:decode":
		return e.decode(text(args, "text"), text(args, "defaultNamespace"))
	case "kubernetes:kustomize:directory":
		return e.supplied(text(args, "directory")), nil
	case "kubernetes:helm:template":
		var opts object
		if err := json.Unmarshal([]byte(text(args, "jsonOpts")), &opts); err != nil {
			return nil, fmt.Errorf("reading the chart's options: %w", err)
		}
		objects := e.supplied(text(opts, "release_name"), text(opts, "chart"), text(opts, "path"))
		if namespace := text(opts, "namespace"); namespace != "" {
			e.cluster.addNamespace(objects, namespace)
		}
		return objects, nil
	}
	return nil, notMocked(token)
}

// decode passes over documents that are not objects, as the provider does.
func (e *engine) decode(yaml, namespace string) ([]object, error) {
	objects, err := parse("YAML", []byte(yaml), nil)
	objects = slices.DeleteFunc(objects, func(o object) bool { return text(o, "apiVersion") == "" || text(o, "kind") == "" })
	if namespace != "" {
		e.cluster.addNamespace(objects, namespace)
	}
	return objects, err
}
