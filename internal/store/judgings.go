package store

import (
	"context"
	"errors"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
)

// Stage is how far a submission has come. Stages are stored, so their values must stay.
type Stage int

// The stages.
const (
	Queued Stage = iota
	Testing
	Shrinking
	Judged
	// Following is Judged with a follow-up to come, and Followed is after one that added something.
	Following
	Followed
)

// The caps on submissions that wait or are being judged.
const (
	MaxUserQueue  = 3
	maxSpaceQueue = 200
	maxQueue      = 2000
)

// The refusals of a submission.
const (
	ErrUserQueueFull Refusal = "the user has too many submissions waiting"
	ErrQueueFull     Refusal = "the queue is full"
)

const (
	// LeaseRenewal is how often a judge must say that it is still at work.
	LeaseRenewal = 2 * time.Second
	judgeLease   = 5 * LeaseRenewal
	// postingTime is how long an adapter gets to say where it posted the first reply.
	postingTime = 30 * time.Second
)

// Judging is a submission on its way to the chat.
type Judging struct {
	Submission
	// Lang is the language of its reply.
	Lang chat.Lang
	// Announces is set if the group is told of an accepted program.
	Announces bool
	Stage     Stage
	// Address is its reply's, or empty if there is none.
	Address chat.Address
	// Tries counts the times that judging has begun.
	Tries    int
	QueuedAt time.Time
}

// Enqueue keeps a submission for a judge. It returns its place in the line, from 1, or 0 if it will not wait.
func (s *Store) Enqueue(ctx context.Context, j Judging) (place int, err error) {
	err = s.write(ctx, "queueing a submission", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := s.db.lock(ctx, tx, j.Space); err != nil {
			return err
		}
		others, err := selectAll[Unjudged](ctx, tx, listUnjudged, s.nowUnix(), Judged)
		if err != nil {
			return err
		}
		newest := Unjudged{ID: j.ID, Space: j.Space, User: j.User}
		if err := checkCaps(newest, others); err != nil {
			return err
		}
		place = placeOf(newest, others)
		shown := Queued
		if place == 0 {
			shown = Testing // the first reply says so already
		}
		if err := s.insertSubmission(ctx, tx, j.Submission); err != nil {
			return err
		}
		return execOne(ctx, tx, `INSERT INTO judgings
			(id, space, user_id, lang, announces, stage, shown, tries, queued_at, judging_until, showing_until)
			VALUES ($1, $2, $3, $4, $5, $6, $7, 0, $8, 0, 0)`, j.ID, j.Space, j.User, j.Lang, j.Announces, Queued, shown, s.nowUnix())
	})
	if err == nil {
		s.signalArrival()
	}
	return place, err
}

func checkCaps(newest Unjudged, others []Unjudged) error {
	var inSpace, ofUser int
	for _, other := range others {
		if other.Space != newest.Space {
			continue
		}
		inSpace++
		if other.User == newest.User {
			ofUser++
		}
	}
	switch {
	case ofUser >= MaxUserQueue:
		return ErrUserQueueFull
	case inSpace >= maxSpaceQueue || len(others) >= maxQueue:
		return ErrQueueFull
	}
	return nil
}

type judgingRow struct {
	ID        string       `db:"id"`
	Space     chat.SpaceID `db:"space"`
	User      chat.UserID  `db:"user_id"`
	Lang      chat.Lang    `db:"lang"`
	Announces bool         `db:"announces"`
	Stage     Stage        `db:"stage"`
	Shown     Stage        `db:"shown"`
	Address   chat.Address `db:"address"`
	// Posted is set once the adapter has tried to post the first reply.
	Posted       bool     `db:"posted"`
	Tries        int      `db:"tries"`
	QueuedAt     unixTime `db:"queued_at"`
	JudgingUntil unixTime `db:"judging_until"`
}

// judgingStep changes a judging whose row is locked.
type judgingStep func(context.Context, *sqlx.Tx, *judgingRow) error

// updateJudging runs a step in a transaction. If the judging is over, the step
// does not run, and the result has no id.
func (s *Store) updateJudging(ctx context.Context, doing, id string, step judgingStep) (j judgingRow, err error) {
	err = s.write(ctx, doing, func(ctx context.Context, tx *sqlx.Tx) (err error) {
		// Writing first locks the row on any database.
		j, err = selectOne[judgingRow](ctx, tx, `UPDATE judgings SET id = id WHERE id = $1 RETURNING id, space, user_id, lang, announces, stage, shown,
			COALESCE(address, '') AS address, address IS NOT NULL AS posted, tries, queued_at, judging_until`, id)
		if err != nil || j.ID == "" {
			return err
		}
		return step(ctx, tx, &j)
	})
	return j, err
}

// recordStep is updateJudging for a step that records what has been done, and so waits out a restart of the database.
func (s *Store) recordStep(ctx context.Context, doing, id string, step judgingStep) error {
	return retryThroughOutage(ctx, func() error {
		_, err := s.updateJudging(ctx, doing, id, step)
		return err
	})
}

// errNothingToDo ends a step that has been overtaken.
const errNothingToDo Refusal = "there is nothing to do"

// beginStep is updateJudging for a step that begins some work, and returns the whole submission.
func (s *Store) beginStep(ctx context.Context, doing, id string, step judgingStep) (Judging, error) {
	row, err := s.updateJudging(ctx, doing, id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		// These steps look at the space's other judgings.
		if err := s.db.lock(ctx, tx, j.Space); err != nil {
			return err
		}
		return step(ctx, tx, j)
	})
	if errors.Is(err, errNothingToDo) {
		return Judging{}, nil
	}
	if err != nil || row.ID == "" {
		return Judging{}, err
	}
	submission, err := s.Submission(ctx, row.Space, id)
	return Judging{
		Submission: submission,
		Lang:       row.Lang,
		Announces:  row.Announces,
		Stage:      row.Stage,
		Address:    row.Address,
		Tries:      row.Tries,
		QueuedAt:   row.QueuedAt.time(),
	}, err
}

// BeginJudging leases a submission to this process. The result has no id if someone
// else has it or is done with it. One user's programs are judged one at a time.
func (s *Store) BeginJudging(ctx context.Context, id string) (Judging, error) {
	return s.beginStep(ctx, "beginning to judge", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		if j.Stage >= Judged || j.JudgingUntil > s.nowUnix() {
			return errNothingToDo
		}
		busy, err := selectOne[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM judgings WHERE space = $1 AND user_id = $2 AND judging_until > $3)`,
			j.Space, j.User, s.nowUnix())
		if err != nil {
			return err
		}
		if busy {
			return ErrNotYet
		}
		j.Tries++
		if err := execOne(ctx, tx, `UPDATE judgings SET tries = $2, judging_until = $3 WHERE id = $1`, id, j.Tries, s.unixIn(judgeLease)); err != nil {
			return err
		}
		return s.advance(ctx, tx, j, Testing)
	})
}

func (s *Store) advance(ctx context.Context, tx *sqlx.Tx, j *judgingRow, stage Stage) error {
	if stage <= j.Stage {
		return nil
	}
	j.Stage = stage
	if err := execOne(ctx, tx, `UPDATE judgings SET stage = $2 WHERE id = $1`, j.ID, stage); err != nil {
		return err
	}
	if stage <= j.Shown && stage < Judged {
		return nil
	}
	return s.db.queueShow(ctx, tx, j.ID, j.Space)
}

// KeepJudging renews the lease, and has the chat shown any new stage.
func (s *Store) KeepJudging(ctx context.Context, id string, stage Stage) error {
	_, err := s.updateJudging(ctx, "renewing a lease", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		if err := execOne(ctx, tx, `UPDATE judgings SET judging_until = $2 WHERE id = $1 AND stage < $3`, id, s.unixIn(judgeLease), Judged); err != nil {
			return err
		}
		return s.advance(ctx, tx, j, stage)
	})
	return err
}

// PauseJudging gives the lease up. A try that was interrupted does not count.
func (s *Store) PauseJudging(ctx context.Context, id string, interrupted bool) error {
	_, err := s.exec(ctx, "giving a lease up",
		`UPDATE judgings SET judging_until = 0, tries = tries - CASE WHEN $2 THEN 1 ELSE 0 END WHERE id = $1`, id, interrupted)
	return err
}

// FinishJudging keeps the outcome and queues its delivery, unless another has.
func (s *Store) FinishJudging(ctx context.Context, id string, outcome Outcome) error {
	return s.recordStep(ctx, "saving a verdict", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		if j.Stage >= Judged {
			return nil
		}
		if err := execOne(ctx, tx, `UPDATE judgings SET judging_until = 0 WHERE id = $1`, id); err != nil {
			return err
		}
		if err := s.saveOutcome(ctx, tx, id, outcome); err != nil {
			return err
		}
		withdrawn := j.Shown >= Judged
		if outcome.Follows && !withdrawn {
			return s.advance(ctx, tx, j, Following)
		}
		return s.advance(ctx, tx, j, Judged)
	})
}
