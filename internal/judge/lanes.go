package judge

import (
	"sync"

	"golang.org/x/sync/errgroup"

	"moobot/internal/sandbox"
)

// lanes are boxes with the same program. Each runs one test at a time, so tests
// that run at once share nothing.
type lanes []*sandbox.Box

func (ls lanes) close() {
	var closing sync.WaitGroup
	for _, box := range ls {
		closing.Go(box.Close)
	}
	closing.Wait()
}

// until runs inputs in order, and returns the runs up to the first for which stop
// holds. Runs past that one are dropped, so the result does not depend on timing.
func (ls lanes) until(inputs []string, try func(*sandbox.Box, string) (run, error), stop func(run) bool) ([]run, error) {
	runs := make([]run, len(inputs))
	var mu sync.Mutex
	next, end := 0, len(inputs)
	take := func() (i int, more bool) {
		mu.Lock()
		defer mu.Unlock()
		next++
		return next - 1, next <= end
	}
	var working errgroup.Group
	for _, box := range ls {
		working.Go(func() (err error) {
			for i, more := take(); more; i, more = take() {
				if runs[i], err = try(box, inputs[i]); err != nil || stop(runs[i]) {
					mu.Lock()
					end = min(end, i+1)
					mu.Unlock()
					return err
				}
			}
			return nil
		})
	}
	err := working.Wait()
	return runs[:end], err
}
