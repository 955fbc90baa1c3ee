package queue

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"moobot/bot/internal/dispatch"
	"moobot/internal/catalog"
	"moobot/internal/catalog/folder"
	"moobot/internal/judge"
	"moobot/internal/store"
	"moobot/solver"
)

// offerTime is how long a job that one worker cannot run is left for the others.
const offerTime = 5 * time.Minute

// errNotHere means that this worker lacks the problem or its compiler; another may have it.
var errNotHere = errors.New("this worker cannot run the job")

// run returns a job's outcome, as it is stored.
func (q *Queue) run(ctx context.Context, kind Kind, j store.Judging, shrinking func()) (store.Outcome, error) {
	start := time.Now()
	outcome, err := dispatch.Recover(func() (Outcome, error) { return q.runKind(ctx, kind, j.Submission, shrinking) })
	if err != nil {
		if outcome, err = q.explain(kind, j, err); err != nil {
			return store.Outcome{}, err
		}
	}
	took := time.Since(start)
	if kind.Name == "" {
		q.Metrics.Verdict(cmp.Or(string(outcome.Verdict), "fault"), took)
	}
	q.Log.InfoContext(ctx, "judged", "id", j.ID, "space", j.Space, "problem", j.Problem.ID, "language", outcome.Language, "verdict", outcome.Verdict, "took", took)
	encoded, err := outcome.encode()
	if err != nil {
		return store.Outcome{}, err
	}
	return store.Outcome{
		Verdict:  string(outcome.Verdict),
		Mistake:  cmp.Or(outcome.Mistakes...),
		Result:   encoded,
		Repaired: outcome.Repaired,
		Follows:  kind.Follow != nil && outcome.Fault == nil && kind.NeedsFollow(outcome),
	}, nil
}

func (q *Queue) runKind(ctx context.Context, kind Kind, s store.Submission, shrinking func()) (Outcome, error) {
	job, err := q.jobOf(s)
	if err != nil {
		return Outcome{}, err
	}
	job.Shrinking = shrinking
	return kind.Run(ctx, job)
}

func (q *Queue) jobOf(s store.Submission) (job Job, err error) {
	job = Job{Submission: s, Judge: q.Judge}
	if !s.Problem.IsZero() {
		job.Subject, err = q.Catalog.Get(s.Task())
	}
	return job, err
}

// explain makes an outcome of an error that the member should hear of, and passes any other on.
func (q *Queue) explain(kind Kind, j store.Judging, err error) (Outcome, error) {
	if why, lacking := lackOf(err); lacking {
		if q.Store.IsShared() && q.Now().Sub(j.QueuedAt) < offerTime {
			return Outcome{}, fmt.Errorf("%w: %w", errNotHere, err)
		}
		return Outcome{Fault: &why}, nil
	}
	if invalid, ok := errors.AsType[judge.InvalidInput](err); ok {
		return Outcome{Fault: new(invalid.Text())}, nil
	}
	if fault, ok := errors.AsType[*folder.Fault](err); ok {
		blame := kind.Blame
		if blame.IsZero() {
			blame = solver.Say("folder.its_fault")
		}
		return Outcome{Fault: new(blame.Nest("why", fault.Text()))}, nil
	}
	return Outcome{}, err
}

// lackOf reports whether an error comes of something that only this machine lacks.
func lackOf(err error) (why solver.Text, lacking bool) {
	if unavailable, ok := errors.AsType[*judge.Unavailable](err); ok {
		return unavailable.Why, true
	}
	return solver.Say("folder.not_here"), errors.Is(err, catalog.ErrNotHere)
}
