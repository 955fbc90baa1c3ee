// Package turns shares a process's judging slots among more jobs than there are slots.
//
// A job runs commands only while it holds a slot, and keeps the slot between them. When
// someone who has had less is waiting, a job that has held its slot for long gives it up
// between commands, and a command that runs for long is interrupted and run again later.
// So an ordinary job runs straight through, and no program makes the others wait.
package turns

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"
)

// Owner is whom a job's time is charged to.
type Owner struct {
	Space, Member string
	// Background is set for a job that runs only while no other wants its slot.
	Background bool
}

// Scheduler hands out turns. It is safe for concurrent use.
type Scheduler struct {
	slots int
	limit time.Duration

	mu sync.Mutex
	// jobs are in order of arrival.
	jobs  []*job
	usage usage
	// now is when the jobs were last charged.
	now time.Time
}

// New returns a scheduler under which each job may hold a slot for limit in all.
func New(slots int, limit time.Duration) *Scheduler {
	return &Scheduler{slots: slots, limit: limit, usage: usage{}, now: time.Now()}
}

var (
	errOverLimit   = fmt.Errorf("the job has used up its time: %w", context.DeadlineExceeded)
	errInterrupted = errors.New("it is another job's turn")
)

type jobKey struct{}

// Do waits for a job's first turn, and runs it with a context for [Run]. Past the
// scheduler's limit that context ends, and the error is a [context.DeadlineExceeded].
func (s *Scheduler) Do(ctx context.Context, owner Owner, work func(context.Context) error) error {
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	j := &job{Owner: owner, scheduler: s, cancel: cancel}
	s.change(func() { s.jobs = append(s.jobs, j) })
	defer s.change(func() { s.remove(j) })
	ctx = context.WithValue(ctx, jobKey{}, j)
	err := Run(ctx, 0, func(context.Context) error { return nil })
	if err == nil {
		err = work(ctx)
	}
	if err != nil && errors.Is(context.Cause(ctx), errOverLimit) {
		return errOverLimit
	}
	return err
}

// Run runs a command in the turn of its context's job, or at once if there is no job.
// A command that has run for grace may be interrupted through its context, and is then
// run again, so it must leave nothing behind. A job may run several at once.
func Run(ctx context.Context, grace time.Duration, do func(context.Context) error) error {
	j, scheduled := ctx.Value(jobKey{}).(*job)
	if !scheduled {
		return do(ctx)
	}
	for tries := 0; ; tries++ {
		interrupted, err := j.try(ctx, &command{grace: grace, interruptions: tries}, do)
		if !interrupted {
			return err
		}
	}
}

func (j *job) try(ctx context.Context, c *command, do func(context.Context) error) (interrupted bool, err error) {
	ctx, c.cancel = context.WithCancelCause(ctx)
	defer c.cancel(nil)
	c.ready = make(chan struct{})
	j.scheduler.change(func() { j.waiting = append(j.waiting, c) })
	defer j.scheduler.change(func() { j.end(c) })
	if err = j.scheduler.await(ctx, c.ready); err == nil {
		err = do(ctx)
	}
	return err != nil && errors.Is(context.Cause(ctx), errInterrupted), err
}

// await also keeps time for the scheduler, which has nothing to decide while nobody waits.
func (s *Scheduler) await(ctx context.Context, ready <-chan struct{}) error {
	const lookEvery = 50 * time.Millisecond
	for tick := time.Tick(lookEvery); ; {
		select {
		case <-ready:
			return ctx.Err()
		case <-ctx.Done():
			return ctx.Err()
		case <-tick:
			s.change(func() {})
		}
	}
}
