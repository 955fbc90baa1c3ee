package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// Together these stay within the minute that a stopping process is given.
const (
	// drainTime is how long running jobs may go on. One that needs more is interrupted, and queued again.
	drainTime = 50 * time.Second
	// lastDeliveryTime is then left for their verdicts.
	lastDeliveryTime = 8 * time.Second
)

// judgeAndDrain judges until ctx ends, and gives what is then in hand its time to finish.
func judgeAndDrain(ctx context.Context, w Workers) {
	running, interrupt := context.WithCancel(context.WithoutCancel(ctx))
	defer interrupt()
	context.AfterFunc(ctx, func() { time.AfterFunc(drainTime, interrupt) })
	w.Judge(ctx, running)
}

// deliverLastVerdicts is for a process that is stopping. Its queues took no job
// while they drained, so these verdicts would wait for the next start.
func (s *Store) deliverLastVerdicts(ctx context.Context, w Workers) {
	if len(w.Platforms) == 0 {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, lastDeliveryTime)
	defer cancel()
	rows, err := list[judgingRow](ctx, s, "listing undelivered verdicts",
		`SELECT id, space FROM judgings WHERE stage >= $1 AND shown < stage ORDER BY queued_at DESC`, Judged)
	s.logFailure(ctx, err)
	var delivering errgroup.Group
	delivering.SetLimit(showWorkers)
	for _, row := range rows {
		if ctx.Err() == nil && slices.Contains(w.Platforms, row.Space.Platform()) {
			delivering.Go(func() error {
				s.deliverOnce(ctx, w, row.ID)
				return nil
			})
		}
	}
	_ = delivering.Wait() // each has logged its own failure
}

// deliverOnce leaves a verdict that it cannot deliver to its job, which is still queued.
func (s *Store) deliverOnce(ctx context.Context, w Workers, id string) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.ErrorContext(ctx, "delivering a verdict panicked", "id", id, "panic", cause)
		}
	}()
	if err := w.Show(ctx, id); err != nil && !errors.Is(err, ErrNotYet) {
		s.log.WarnContext(ctx, "a verdict is left for the next start", "id", id, "error", err)
	}
}
