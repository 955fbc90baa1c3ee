package judge

import (
	"context"
	"sync"

	"golang.org/x/sync/errgroup"

	"moobot/internal/judge/sandbox"
)

// boxes hold one program. Each runs one command at a time, so that runs at the same
// moment share nothing, and one more is started whenever all are busy.
type boxes struct {
	ctx  context.Context
	spec sandbox.Spec

	mu   sync.Mutex
	idle []*sandbox.Box
}

func (b *boxes) run(command sandbox.Command) (result sandbox.Result, err error) {
	var box *sandbox.Box
	b.mu.Lock()
	if last := len(b.idle) - 1; last >= 0 {
		box, b.idle = b.idle[last], b.idle[:last]
	}
	b.mu.Unlock()
	if box == nil {
		if box, err = sandbox.Start(b.ctx, b.spec); err != nil {
			return result, err
		}
	}
	defer func() {
		b.mu.Lock()
		defer b.mu.Unlock()
		b.idle = append(b.idle, box)
	}()
	return box.Run(command)
}

// close needs every run to have ended.
func (b *boxes) close() {
	var closing sync.WaitGroup
	for _, box := range b.idle {
		closing.Go(box.Close)
	}
	closing.Wait()
}

// until works on items in order, in several lanes, and returns the results up to the
// first for which stop holds. Any past that one are dropped, so that what is returned
// does not depend on timing.
func until[Item, Result any](lanes int, items []Item, work func(Item) (Result, error), stop func(Result) bool) ([]Result, error) {
	results := make([]Result, len(items))
	var mu sync.Mutex
	next, end := 0, len(items)
	take := func() (i int, more bool) {
		mu.Lock()
		defer mu.Unlock()
		next++
		return next - 1, next <= end
	}
	var working errgroup.Group
	for range lanes {
		working.Go(func() (err error) {
			for i, more := take(); more; i, more = take() {
				if results[i], err = work(items[i]); err != nil || stop(results[i]) {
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
	return results[:end], err
}
