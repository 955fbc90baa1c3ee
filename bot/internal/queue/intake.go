package queue

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/store"
)

const (
	// The most jobs in hand for each slot, in all and from one space. Each keeps its
	// build and its tests in memory while it waits for a turn.
	inHandPerSlot      = 8
	spaceInHandPerSlot = store.MinInHand
	// pollEvery is how soon a job is noticed that another process has queued.
	pollEvery = 200 * time.Millisecond
	// retryAfter is how long a job that did not end here is left for other workers.
	retryAfter = 2 * time.Second
)

// intake takes jobs from the line. It takes one only shortly before it can have a first
// turn, so that the rest stay in order, and free for other workers. One goroutine uses it.
type intake struct {
	worker
	inHand []*taken
	// notBefore is when a job that did not end here may be taken again.
	notBefore      map[string]time.Time
	started, ended chan *taken
}

// taken is a job in hand.
type taken struct {
	store.Judging
	started bool
	// err is why it did not end.
	err error
}

// takeJobs takes jobs until taking ends, and returns once they have ended, or running has.
func (w worker) takeJobs(taking, running context.Context) {
	in := &intake{worker: w, notBefore: map[string]time.Time{}, started: make(chan *taken), ended: make(chan *taken)}
	for taking.Err() == nil || len(in.inHand) > 0 {
		pause := pollEvery
		if err := in.fill(taking, running); err != nil {
			pause = retryAfter // the store has logged it
		}
		select {
		case t := <-in.started:
			t.started = true
		case t := <-in.ended:
			in.forget(t)
		case <-w.Store.Arrivals():
		case <-time.After(pause):
		}
	}
}

// fill takes the first jobs of the line that there is room for.
func (in *intake) fill(taking, running context.Context) error {
	if taking.Err() != nil || !in.hasRoom() {
		return nil
	}
	line, err := in.Store.Line(taking)
	if err != nil {
		return err
	}
	for _, u := range line {
		if taking.Err() != nil || !in.hasRoom() || !in.mayTake(u) {
			continue
		}
		j, err := in.Store.BeginJudging(running, u.ID)
		if err != nil && !errors.Is(err, store.ErrNotYet) {
			return err
		}
		if j.ID != "" {
			in.start(running, &taken{Judging: j})
		}
	}
	return nil
}

// hasRoom allows one more unstarted job than any one space can have.
func (in *intake) hasRoom() bool {
	unstarted := in.count(func(t *taken) bool { return !t.started })
	return len(in.inHand) < inHandPerSlot*in.Slots && unstarted <= in.Slots
}

func (in *intake) mayTake(u store.Unjudged) bool {
	if time.Now().Before(in.notBefore[u.ID]) {
		return false
	}
	blocks := func(t *taken) bool {
		// A program that kills its judge must not use up the last try of those beside it.
		bothOnLastTry := t.Tries >= maxTries && u.Tries+1 >= maxTries
		return t.ID == u.ID || bothOnLastTry
	}
	ofSpace := in.count(func(t *taken) bool { return t.Space == u.Space })
	unstarted := in.count(func(t *taken) bool { return t.Space == u.Space && !t.started })
	return ofSpace < spaceInHandPerSlot*in.Slots && unstarted < in.Slots && !slices.ContainsFunc(in.inHand, blocks)
}

func (in *intake) count(holds func(*taken) bool) (n int) {
	for _, t := range in.inHand {
		if holds(t) {
			n++
		}
	}
	return n
}

func (in *intake) start(ctx context.Context, t *taken) {
	in.inHand = append(in.inHand, t)
	go func() {
		_, t.err = dispatch.Recover(func() (struct{}, error) {
			return struct{}{}, in.judge(ctx, t.Judging, func() { in.started <- t })
		})
		if t.err != nil && ctx.Err() == nil {
			in.Log.WarnContext(ctx, "a submission was left for another worker or another try", "id", t.ID, "problem", t.Problem.ID, "error", t.err)
		}
		in.ended <- t
	}()
}

func (in *intake) forget(t *taken) {
	in.inHand = slices.DeleteFunc(in.inHand, func(other *taken) bool { return other == t })
	now := time.Now()
	maps.DeleteFunc(in.notBefore, func(_ string, at time.Time) bool { return at.Before(now) })
	if t.err != nil {
		in.notBefore[t.ID] = now.Add(retryAfter)
	}
}
