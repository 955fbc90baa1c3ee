//go:build unix

package cost

import (
	"syscall"
	"time"
)

// cpuTime includes the garbage collector's, and leaves out waiting for a busy processor.
func cpuTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
