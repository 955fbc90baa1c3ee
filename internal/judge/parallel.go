package judge

import (
	"fmt"
	"runtime/debug"
	"sync"
)

// mapUntil works on several items at once, and returns what working on one at a time
// would: the results up to the first for which stop holds, or the first error before
// that. stop sees just those results, in order and on the caller's goroutine, so it may count.
func mapUntil[Item, Out any](parallelism int, items []Item, work func(Item) (Out, error), stop func(Out) bool) ([]Out, error) {
	return mapUntilLast(parallelism, items, work, stop, func(Out) bool { return false })
}

// mapUntilLast is mapUntil that starts no further item once any result, in or out of turn, is
// last. stop must hold for such a result.
func mapUntilLast[Item, Out any](parallelism int, items []Item, work func(Item) (Out, error), stop, last func(Out) bool) ([]Out, error) {
	results := make([]Out, len(items))
	errs := make([]error, len(items))
	finished := make([]bool, len(items))
	finishing := make(chan int, len(items))
	var workers sync.WaitGroup
	defer workers.Wait()
	start := func(i int) {
		workers.Go(func() {
			defer func() { finishing <- i }()
			defer catchPanic(&errs[i])
			results[i], errs[i] = work(items[i])
		})
	}
	var started, running int
	var ending bool
	for i := range items {
		// While one item is slow, the work and memory that may be wasted past it stay bounded.
		horizon := min(len(items), i+2*parallelism)
		for !finished[i] {
			for running < parallelism && started < horizon && !ending {
				start(started)
				started++
				running++
			}
			done := <-finishing
			finished[done] = true
			ending = ending || last(results[done])
			running--
		}
		if errs[i] != nil {
			return nil, errs[i]
		}
		if stop(results[i]) {
			return results[:i+1], nil
		}
	}
	return results, nil
}

// mapAll is mapUntil with no stop.
func mapAll[Item, Out any](parallelism int, items []Item, work func(Item) (Out, error)) ([]Out, error) {
	return mapUntil(parallelism, items, work, func(Out) bool { return false })
}

// catchPanic, when deferred, turns a panic into an error, so that a bug in one problem's
// code fails one judging and not the process.
func catchPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
	}
}
