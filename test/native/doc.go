// Package native tests sdk/native with the newest Kubernetes libraries, and on the real engine, provider and API server.
package native
