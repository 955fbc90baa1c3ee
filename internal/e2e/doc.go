// Package e2e tests the whole bot: through the real adapters and their SDKs
// against the fakes, and as the real program.
package e2e
