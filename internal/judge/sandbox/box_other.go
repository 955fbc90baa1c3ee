//go:build !linux || !(amd64 || arm64)

package sandbox

import "context"

// Box cannot be had on this system.
type Box struct{}

// Start fails with [ErrUnsupported].
func Start(context.Context, Spec) (*Box, error) { return nil, ErrUnsupported }

// Check fails with [ErrUnsupported].
func Check(context.Context) error { return ErrUnsupported }

// CanShow reports false.
func CanShow(string) bool { return false }

// Run fails with [ErrUnsupported].
func (*Box) Run(Command) (Result, error) { return Result{}, ErrUnsupported }

// Export fails with [ErrUnsupported].
func (*Box) Export([]string, string) error { return ErrUnsupported }

// Close does nothing.
func (*Box) Close() {}
