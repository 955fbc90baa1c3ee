//go:build !unix

package cost

import "time"

var started = time.Now()

// cpuTime has to go by the clock here.
func cpuTime() time.Duration { return time.Since(started) }
