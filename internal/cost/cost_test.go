package cost

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"slices"
	"testing"
	"time"

	"moobot/internal/testkit"
	"moobot/solver"
)

// reader is one way in for a user's bytes.
type reader struct {
	name string
	// usual and limit are sizes in bytes.
	usual, limit int
	// read returns the size of its result.
	read func(input string) int
	// baseline is the least that any reader must do with the same input.
	baseline func(input string) int
	shapes   []shape
}

// shape makes inputs of one kind, of about a given size.
type shape struct {
	name string
	make func(tb testing.TB, size int) string
}

// Copying or collecting something again for each part of an input shows in the bytes
// allocated, which unlike time can be counted exactly.
func TestAllocationGrowsNoFasterThanTheInput(t *testing.T) {
	testkit.Slow(t)
	const times, slack = 8, 2 << 20
	// Their outputs rightly outgrow them, up to the limit on output.
	longOutputs := []string{"long-output", "long-mistake"}
	for _, r := range readers() {
		for _, s := range r.shapes {
			if slices.Contains(longOutputs, s.name) {
				continue
			}
			size := min(r.limit/times, 20<<10)
			small, large := s.make(t, size), s.make(t, times*size)
			forSmall := allocated(func() { r.read(small) })
			forLarge := allocated(func() { r.read(large) })
			if forLarge > 2*times*forSmall+slack {
				t.Errorf("%s, %s: %d bytes took %d KB, and %d bytes took %d KB", r.name, s.name, len(small), forSmall>>10, len(large), forLarge>>10)
			}
		}
	}
}

func BenchmarkReaders(b *testing.B) {
	for _, r := range readers() {
		for _, s := range r.shapes {
			for _, size := range []int{r.usual, 10 * r.usual, r.limit} {
				b.Run(fmt.Sprint(r.name, "/", s.name, "/", size), func(b *testing.B) {
					input := s.make(b, size)
					each := measure(b, func() { r.read(input) })
					b.ReportMetric(float64(each)/float64(timed(func() { r.baseline(input) })), "of-baseline")
				})
			}
		}
	}
}

// BenchmarkGenerate makes a large input and reveals its answer.
func BenchmarkGenerate(b *testing.B) {
	for _, problem := range problems {
		b.Run(problem.ID, func(b *testing.B) {
			measure(b, func() { solve(problem)(problem.Generator.Generate(solver.Large, 1)) })
		})
	}
}

// measure reports a run's CPU time and peak heap, and returns the first.
func measure(b *testing.B, run func()) time.Duration {
	var total time.Duration
	for b.Loop() {
		total += timed(run)
	}
	each := total / time.Duration(b.N)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(each)/float64(time.Millisecond), "CPU-ms")
	b.ReportMetric(float64(peakHeap(run))/(1<<20), "peak-MB")
	return each
}

// timed returns the CPU time of one run. It repeats a short one, which the clock cannot tell.
func timed(run func()) time.Duration {
	runtime.GC()
	start := cpuTime()
	for runs := time.Duration(1); ; runs *= 2 {
		for range (runs + 1) / 2 {
			run()
		}
		if used := cpuTime() - start; used > 5*time.Millisecond {
			return used / runs
		}
	}
}

func allocated(run func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	run()
	runtime.ReadMemStats(&after)
	return after.TotalAlloc - before.TotalAlloc
}

// peakHeap returns the most that a run adds to the heap, with the collector close behind it.
func peakHeap(run func()) int64 {
	defer debug.SetGCPercent(debug.SetGCPercent(10))
	sample := []metrics.Sample{{Name: "/memory/classes/heap/objects:bytes"}}
	heap := func() int64 {
		metrics.Read(sample)
		return int64(sample[0].Value.Uint64())
	}
	runtime.GC()
	before := heap()
	peak, done := before, make(chan struct{})
	go func() {
		defer close(done)
		run()
	}()
	for ticks := time.Tick(200 * time.Microsecond); ; {
		select {
		case <-ticks:
			peak = max(peak, heap())
		case <-done:
			return max(peak, heap()) - before
		}
	}
}
