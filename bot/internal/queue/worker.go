package queue

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/chat"
	"moobot/internal/chat/transport"
	"moobot/internal/store"
)

const (
	// maxTries keeps a program that somehow kills its judge from doing so for ever.
	maxTries = 3
	// worthTelling is how long shrinking must last to be shown as a stage.
	worthTelling = 2 * time.Second
)

// worker runs a queue's jobs, and shows how they stand.
type worker struct {
	*Queue
	kinds      Kinds
	dispatcher *dispatch.Dispatcher
	couriers   map[string]chat.Courier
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
	w := worker{Queue: q, kinds: kinds, dispatcher: dispatcher, couriers: map[string]chat.Courier{}}
	for _, courier := range couriers {
		w.couriers[courier.Platform()] = courier
	}
	return store.Workers{Judge: w.take, Follow: w.takeFollowUp, Show: w.show, Platforms: slices.Collect(maps.Keys(w.couriers))}
}

// take runs a waiting job, unless another worker has it.
func (w worker) take(ctx context.Context, id string) error {
	j, err := w.Store.BeginJudging(ctx, id)
	if err != nil || j.ID == "" {
		return err
	}
	var outcome store.Outcome
	if j.Tries <= maxTries {
		outcome, err = w.runUnderLease(ctx, j)
	}
	settling := context.WithoutCancel(ctx)
	if errors.Is(err, errNotHere) {
		w.Log.WarnContext(ctx, "a submission was left for another worker", "id", id, "problem", j.Problem.ID, "error", err)
		err = w.Store.PauseJudging(settling, id, true)
		transport.Sleep(ctx, store.LeaseRenewal) // or else this worker would take it most of the time
		return cmp.Or[error](err, store.ErrNotYet)
	}
	interrupted := ctx.Err() != nil || errors.Is(err, store.ErrUnavailable)
	worthRetrying := j.Tries < maxTries && !errors.Is(err, context.DeadlineExceeded)
	if err != nil && (interrupted || worthRetrying) {
		return errors.Join(err, w.Store.PauseJudging(settling, id, interrupted))
	}
	if outcome.Result == "" {
		w.Log.ErrorContext(ctx, "a submission could not be judged", "id", id, "tries", j.Tries, "error", err)
		w.Metrics.Verdict("failed", 0)
	}
	return w.Store.FinishJudging(settling, id, outcome)
}

func (w worker) runUnderLease(ctx context.Context, j store.Judging) (store.Outcome, error) {
	kind, err := w.kinds.Of(j.Submission)
	if err != nil {
		return store.Outcome{}, err
	}
	var renewing sync.WaitGroup
	defer renewing.Wait()
	ctx, cancel := context.WithTimeout(ctx, store.JudgeTimeout)
	defer cancel()
	shrinking := make(chan struct{})
	renewing.Go(func() { w.renewLease(ctx, j.ID, shrinking) })
	return w.run(ctx, kind, j, func() { close(shrinking) })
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
