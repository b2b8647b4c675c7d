// Package e2e holds the tests that deploy through the real engine and provider to a real API server.
package e2e
