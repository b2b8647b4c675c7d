// Package kubetest checks what sdk/kubetest fills in against the real engine, provider and API server.
package kubetest
