package kubernetes

import (
	"cmp"
	"errors"
	"fmt"
	"reflect"

	"github.com/pulumi/pulumi/sdk/v3/go/pulumi"

	"github.com/featherkube/kubernetes/internal/register/encode"
)

// ID returns the ID by which a Get function finds an object. The namespace is nil or empty for a cluster-scoped one.
// It takes strings and the outputs of a resource's Metadata alike.
func ID(namespace, name pulumi.StringPtrInput) pulumi.IDOutput {
	parts, _ := encode.Object(map[string]any{"namespace": namespace, "name": name}, encode.Options{})
	return pulumi.ToOutput(parts).ApplyT(func(parts map[string]any) (pulumi.ID, error) {
		namespace, name := text(parts, "namespace"), text(parts, "name")
		switch {
		case name == "":
			return "", errors.New("kubernetes.ID: the name is empty")
		case namespace == "":
			return pulumi.ID(name), nil
		}
		return pulumi.ID(namespace + "/" + name), nil
	}).(pulumi.IDOutput)
}

// Address returns the host name or IP address at which a Service or an Ingress is reached.
//
// That is the load balancer's for an Ingress or a Service of that type; the external name for an ExternalName
// Service; the DNS name inside the cluster for a headless one; and the cluster IP for any other. If a load balancer
// has no address yet, as after [SkipAwait], whatever uses the result fails rather than receiving an empty string.
func Address(serviceOrIngress pulumi.CustomResource) pulumi.StringOutput {
	fields := map[string]any{}
	if r := reflect.Indirect(reflect.ValueOf(serviceOrIngress)); r.Kind() == reflect.Struct {
		for _, name := range []string{"Kind", "Metadata", "Spec", "Status", "OtherFields"} {
			if field := r.FieldByName(name); field.IsValid() {
				fields[name] = field.Interface()
			}
		}
	}
	object, _ := encode.Object(fields, encode.Options{Decoded: true})
	return pulumi.ToOutput(object).ApplyT(address).(pulumi.StringOutput)
}

func address(object map[string]any) (string, error) {
	spec, status := object["Spec"], object["Status"]
	if others := object["OtherFields"]; others != nil { // a CustomResource
		spec, status = at(others, "spec"), at(others, "status")
	}
	kind, serviceType := text(object, "Kind"), text(spec, "type")
	switch {
	case kind == "Ingress" || kind == "Service" && serviceType == "LoadBalancer":
		points, _ := at(status, "loadBalancer", "ingress").([]any)
		for _, point := range points {
			if address := cmp.Or(text(point, "hostname"), text(point, "ip")); address != "" {
				return address, nil
			}
		}
		return "", fmt.Errorf("kubernetes.Address: the %s has no load-balancer address yet; wait for it, or refresh the stack", kind)
	case kind != "Service":
		return "", fmt.Errorf("kubernetes.Address: the resource has the kind %q, not Service or Ingress", kind)
	case serviceType == "ExternalName":
		return text(spec, "externalName"), nil
	}
	if ip := text(spec, "clusterIP"); ip != "" && ip != "None" {
		return ip, nil
	}
	return text(object, "Metadata", "name") + "." + cmp.Or(text(object, "Metadata", "namespace"), "default") + ".svc", nil
}

func at(tree any, keys ...string) any {
	for _, key := range keys {
		object, _ := tree.(map[string]any)
		tree = object[key]
	}
	return tree
}

func text(tree any, keys ...string) string {
	s, _ := at(tree, keys...).(string)
	return s
}
