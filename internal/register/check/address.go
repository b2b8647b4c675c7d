package check

import (
	"net"

	netutils "k8s.io/utils/net"
)

// Addresses are read as leniently as 1.34 reads them, which allows leading zeros and host bits.

func (n *node) ip() net.IP {
	s, _ := n.text()
	return netutils.ParseIPSloppy(s)
}

func (n *node) network() *net.IPNet {
	s, _ := n.text()
	_, network, _ := netutils.ParseCIDRSloppy(s)
	return network
}

func ipAddress(n *node) {
	if s, ok := n.raw.(string); ok && s != "" && n.ip() == nil {
		n.reject("is not an IP address")
	}
}

func cidr(n *node) {
	if s, ok := n.raw.(string); ok && s != "" && n.network() == nil {
		n.reject("is not an address range such as 10.0.0.0/8 or 10.1.2.3/32")
	}
}
