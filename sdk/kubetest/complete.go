package kubetest

import (
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"strings"
)

// digest is the source of every made-up value. Resources register in no fixed order, so a counter would not do.
func digest(parts ...any) [sha256.Size]byte { return sha256.Sum256(fmt.Appendln(nil, parts...)) }

func autoName(r *Resource) string {
	sum := digest(r.URN)
	return fmt.Sprintf("%s-%x", r.Name, sum[:4])
}

// complete adds what the API server gives an object, and if ready, what the provider would have waited for.
func complete(o object, ready bool) {
	sum := digest(keyOf(o))
	fill(o, fmt.Sprintf("%x-%x-%x-%x-%x", sum[:4], sum[4:6], sum[6:8], sum[8:10], sum[10:16]), "metadata", "uid")
	fill(o, "2000-01-01T00:00:00Z", "metadata", "creationTimestamp")
	fill(o, "1", "metadata", "resourceVersion")
	if hasStatus(o) {
		fill(o, object{}, "status")
	}
	switch k := keyOf(o); k.group + "/" + k.kind {
	case "/Namespace":
		fill(o, "Active", "status", "phase")
		put(o, k.id, "metadata", "labels", "kubernetes.io/metadata.name")
	case "/Secret":
		fill(o, "Opaque", "type")
	case "/Service":
		completeService(o)
		addLoadBalancer(o, ready && text(o, "spec", "type") == "LoadBalancer")
		for _, ingress := range list(o, "status", "loadBalancer", "ingress") {
			if text(ingress, "ip") != "" {
				fill(ingress, "VIP", "ipMode")
			}
		}
	case "networking.k8s.io/Ingress", "extensions/Ingress":
		addLoadBalancer(o, ready)
	}
}

func completeService(o object) {
	fill(o, "ClusterIP", "spec", "type")
	serviceType := text(o, "spec", "type")
	if serviceType != "ExternalName" {
		sum := digest(keyOf(o), "cluster IP")
		fill(o, fmt.Sprintf("10.%d.%d.%d", 96+sum[0]%16, sum[1], 1+sum[2]%254), "spec", "clusterIP")
		fill(o, []any{at(o, "spec", "clusterIP")}, "spec", "clusterIPs")
	}
	hasNodePorts := serviceType == "NodePort" || serviceType == "LoadBalancer" && at(o, "spec", "allocateLoadBalancerNodePorts") != false
	for i, port := range list(o, "spec", "ports") {
		fill(port, "TCP", "protocol")
		fill(port, at(port, "port"), "targetPort")
		if hasNodePorts {
			sum := digest(keyOf(o), "node port")
			fill(port, float64(30000+(int(sum[0])<<8+int(sum[1])+i)%2768), "nodePort")
		}
	}
}

// addLoadBalancer takes addresses from the range that is set aside for tests of networks.
func addLoadBalancer(o object, assigned bool) {
	fill(o, object{}, "status", "loadBalancer")
	if assigned {
		sum := digest(keyOf(o), "load balancer")
		address := text(o, "spec", "loadBalancerIP")
		if address == "" {
			address = fmt.Sprintf("198.%d.%d.%d", 18+sum[0]%2, sum[1], 1+sum[2]%254)
		}
		fill(o, []any{object{"ip": address}}, "status", "loadBalancer", "ingress")
	}
}

// foldStringData moves a Secret's stringData into its data.
func foldStringData(o object) {
	stringData, ok := at(o, "stringData").(object)
	if !ok || text(o, "kind") != "Secret" || strings.Contains(text(o, "apiVersion"), "/") || hasUnknown(stringData) {
		return
	}
	for key := range stringData {
		put(o, base64.StdEncoding.EncodeToString([]byte(text(stringData, key))), "data", key)
	}
	delete(o, "stringData")
}
