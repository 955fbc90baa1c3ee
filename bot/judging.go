package bot

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"moobot/internal/chat/transport"
	"moobot/internal/store"
)

const (
	// maxTries keeps a program that somehow kills its judge from doing so for ever.
	maxTries = 3
	// worthTelling is how long shrinking must last to be shown as a stage.
	worthTelling = 2 * time.Second
	// offerTime is how long a submission that one worker cannot judge is left for the others.
	offerTime = 5 * time.Minute
)

// judgeQueued is the job that judges a submission.
func (b *Bot) judgeQueued(ctx context.Context, id string) error {
	j, err := b.store.BeginJudging(ctx, id)
	if err != nil || j.ID == "" {
		return err
	}
	var made store.Outcome
	if j.Tries <= maxTries {
		made, err = b.judgeUnderLease(ctx, j)
	}
	settling := context.WithoutCancel(ctx)
	if errors.As(err, new(notHere)) {
		b.log.WarnContext(ctx, "a submission was left for another worker", "id", id, "problem", j.Problem, "error", err)
		err = b.store.PauseJudging(settling, id, true)
		transport.Sleep(ctx, store.LeaseRenewal) // or else this worker would take it most of the time
		return cmp.Or[error](err, store.ErrNotYet)
	}
	if interrupted := ctx.Err() != nil || errors.Is(err, store.ErrUnavailable); err != nil && (interrupted || j.Tries < maxTries && !errors.Is(err, context.DeadlineExceeded)) {
		return errors.Join(err, b.store.PauseJudging(settling, id, interrupted))
	}
	if made.Result == "" {
		b.log.ErrorContext(ctx, "a submission could not be judged", "id", id, "tries", j.Tries, "error", err)
		b.metrics.Verdict("failed", 0)
	}
	return b.store.FinishJudging(settling, id, made)
}

func (b *Bot) judgeUnderLease(ctx context.Context, j store.Judging) (store.Outcome, error) {
	ctx, cancel := context.WithTimeout(ctx, store.JudgeTimeout)
	shrinking, renewed := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(renewed)
		b.renewLease(ctx, j.ID, shrinking)
	}()
	defer func() {
		cancel()
		<-renewed
	}()
	return b.judgeSubmission(ctx, j, func() { close(shrinking) })
}

func (b *Bot) renewLease(ctx context.Context, id string, shrinking <-chan struct{}) {
	var stillShrinking <-chan time.Time
	for stage, tick := store.Testing, time.Tick(store.LeaseRenewal); ; {
		select {
		case <-ctx.Done():
			return
		case <-shrinking:
			shrinking, stillShrinking = nil, time.After(worthTelling)
			continue
		case <-stillShrinking:
			stage = store.Shrinking
		case <-tick:
		}
		_ = b.store.KeepJudging(ctx, id, stage) // at worst it is judged twice, and one verdict counts
	}
}

func (b *Bot) judgeSubmission(ctx context.Context, j store.Judging, shrinking func()) (store.Outcome, error) {
	s, start := j.Submission, time.Now()
	o, err := b.work(ctx, s, shrinking)
	othersMay := b.store.IsShared() && b.now().Sub(j.QueuedAt) < offerTime
	if err != nil && (othersMay || !errors.As(err, new(notHere))) {
		return store.Outcome{}, err
	}
	if s.Errand == "" {
		b.metrics.Verdict(cmp.Or(string(o.Verdict), "fault"), time.Since(start))
	}
	b.log.InfoContext(ctx, "judged", "id", s.ID, "space", s.Space, "problem", s.Problem, "language", o.Language, "verdict", o.Verdict, "took", time.Since(start))
	encoded, err := json.Marshal(o)
	return store.Outcome{Verdict: string(o.Verdict), Mistake: cmp.Or(o.Mistakes...), Result: string(encoded)}, err
}
