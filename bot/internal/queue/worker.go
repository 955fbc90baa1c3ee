package queue

import (
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/store"
	"moobot/internal/turns"
)

const (
	// maxTries keeps a program that somehow kills its judge from doing so for ever.
	maxTries = 3
	// jobTimeout is the longest that one job may hold a slot, in all.
	jobTimeout = 10 * time.Minute
	// worthTelling is how long shrinking must last to be shown as a stage.
	worthTelling = 2 * time.Second
)

// worker runs a queue's jobs, and shows how they stand.
type worker struct {
	*Queue
	kinds      Kinds
	dispatcher *dispatch.Dispatcher
	couriers   map[string]chat.Courier
	turns      *turns.Scheduler
}

// Work runs jobs of some kinds until ctx ends, and shows those of the couriers' platforms.
func (q *Queue) Work(ctx context.Context, kinds Kinds, dispatcher *dispatch.Dispatcher, couriers []chat.Courier) {
	workers := q.workers(kinds, dispatcher, couriers)
	if q.runsHere() {
		workers.Slots = q.Slots
		for _, l := range q.Judge.Languages() {
			workers.Languages = append(workers.Languages, l.ID)
		}
	}
	q.Store.Work(ctx, workers)
}

func (q *Queue) workers(kinds Kinds, dispatcher *dispatch.Dispatcher, couriers []chat.Courier) store.Workers {
	w := worker{Queue: q, kinds: kinds, dispatcher: dispatcher, couriers: map[string]chat.Courier{}, turns: turns.New(q.Slots, jobTimeout)}
	for _, courier := range couriers {
		w.couriers[courier.Platform()] = courier
	}
	return store.Workers{Judge: w.takeJobs, Follow: w.takeFollowUp, Show: w.show, Platforms: slices.Collect(maps.Keys(w.couriers))}
}

// judge runs a job that this process has leased. With an error, it goes back to the line.
func (w worker) judge(ctx context.Context, j store.Judging, started func()) (err error) {
	var outcome store.Outcome
	if j.Tries <= maxTries {
		outcome, err = w.runUnderLease(ctx, j, started)
	}
	settling := context.WithoutCancel(ctx)
	interrupted := ctx.Err() != nil || errors.Is(err, store.ErrUnavailable) || errors.Is(err, errNotHere)
	worthRetrying := j.Tries < maxTries && !errors.Is(err, context.DeadlineExceeded)
	if err != nil && (interrupted || worthRetrying) {
		return errors.Join(err, w.Store.PauseJudging(settling, j.ID, interrupted))
	}
	if outcome.Result == "" {
		w.Log.ErrorContext(ctx, "a submission could not be judged", "id", j.ID, "tries", j.Tries, "error", err)
		w.Metrics.Verdict("failed", 0)
	}
	return w.Store.FinishJudging(settling, j.ID, outcome)
}

func (w worker) runUnderLease(ctx context.Context, j store.Judging, started func()) (outcome store.Outcome, err error) {
	kind, err := w.kinds.Of(j.Submission)
	if err != nil {
		return outcome, err
	}
	var renewing sync.WaitGroup
	defer renewing.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	shrinking := make(chan struct{})
	renewing.Go(func() { w.renewLease(ctx, j.ID, shrinking) })
	err = w.turns.Do(ctx, ownerOf(j.Submission), func(ctx context.Context) (err error) {
		started()
		outcome, err = w.run(ctx, kind, j, func() { close(shrinking) })
		return err
	})
	return outcome, err
}

func ownerOf(s store.Submission) turns.Owner {
	return turns.Owner{Space: string(s.Space), Member: string(s.User)}
}

func (w worker) renewLease(ctx context.Context, id string, shrinking <-chan struct{}) {
	stage := store.Testing
	renewal := time.Tick(store.LeaseRenewal)
	var stillShrinking <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return
		case <-shrinking:
			shrinking = nil
			stillShrinking = time.After(worthTelling)
			continue
		case <-stillShrinking:
			stage = store.Shrinking
		case <-renewal:
		}
		_ = w.Store.KeepJudging(ctx, id, stage) // at worst it is judged twice, and one verdict counts
	}
}
