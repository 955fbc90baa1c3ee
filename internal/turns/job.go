package turns

import (
	"context"
	"slices"
	"time"
)

// job is guarded by its scheduler's lock.
type job struct {
	Owner
	scheduler *Scheduler
	cancel    context.CancelCauseFunc

	waiting, running []*command
	// idleSince is when its last command ended.
	idleSince time.Time

	// turn is nil unless it holds a slot.
	turn *turn
	// served is how long it has held a slot, and lost how much of that was interrupted.
	served, lost time.Duration
}

// turn is one stay in a slot.
type turn struct {
	began time.Time
	// timeout ends the job at the scheduler's limit.
	timeout *time.Timer
	// interrupted is set while its commands are being ended.
	interrupted bool
}

type command struct {
	grace         time.Duration
	interruptions int
	cancel        context.CancelCauseFunc
	ready         chan struct{}
	began         time.Time
}

func (j *job) beginTurn() {
	s := j.scheduler
	left := s.limit - j.served + j.lost
	j.turn = &turn{began: s.now, timeout: time.AfterFunc(left, func() { j.cancel(errOverLimit) })}
	j.startCommands()
}

func (j *job) endTurn() {
	j.turn.timeout.Stop()
	j.turn = nil
}

func (j *job) startCommands() {
	for _, c := range j.waiting {
		c.began = j.scheduler.now
		close(c.ready)
	}
	j.running = append(j.running, j.waiting...)
	j.waiting = nil
}

func (j *job) end(c *command) {
	j.waiting = without(j.waiting, c)
	j.running = without(j.running, c)
	j.idleSince = j.scheduler.now
}

func (j *job) interrupt() {
	j.turn.interrupted = true
	lost := j.scheduler.now.Sub(j.running[0].began)
	j.lost += lost
	j.charge(lostWeight * lost)
	for _, c := range j.running {
		c.cancel(errInterrupted)
	}
}

// charge spares a background job, which has only had what nobody wanted.
func (j *job) charge(held time.Duration) {
	if !j.Background {
		j.scheduler.usage.charge(j.Owner, held)
	}
}

func without[T comparable](items []T, item T) []T {
	return slices.DeleteFunc(items, func(other T) bool { return other == item })
}
