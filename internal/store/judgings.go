package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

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

// Enqueue keeps a submission and queues its job, and returns its place, from 1.
func (s *Store) Enqueue(ctx context.Context, j Judging) (place int, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.db.lock(ctx, tx, j.Space); err != nil {
			return err
		}
		var inSpace, ofUser int
		if err := tx.QueryRowContext(ctx, `SELECT COUNT(*), COUNT(*) FILTER (WHERE space = $1), COUNT(*) FILTER (WHERE space = $1 AND user_id = $2)
			FROM judgings WHERE stage < $3`, j.Space, j.User, Judged).Scan(&place, &inSpace, &ofUser); err != nil {
			return err
		}
		shown := Queued
		switch place++; {
		case ofUser >= MaxUserQueue:
			return ErrUserQueueFull
		case inSpace >= maxSpaceQueue || place > maxQueue:
			return ErrQueueFull
		case place == 1:
			shown = Testing // the first reply says so already
		}
		if err := s.insertSubmission(ctx, tx, j.Submission); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `INSERT INTO judgings
			(id, space, user_id, lang, announces, stage, shown, tries, queued_at, judging_until, showing_until)
			VALUES ($1, $2, $3, $4, $5, $6, $7, 0, $8, 0, 0)`, j.ID, j.Space, j.User, j.Lang, j.Announces, Queued, shown, s.expiry(0)); err != nil {
			return err
		}
		return s.db.queueJudge(ctx, tx, judgeJob{ID: j.ID}, inTurn)
	})
	return place, err
}

// progress is the part of a judging that decides what may happen next.
type progress struct {
	shown        Stage
	posted       bool
	judgingUntil int64
}

// change runs a step on a judging in a transaction. If the judging is over, the step
// does not run, and the result has no id.
func (s *Store) change(ctx context.Context, id string, step func(context.Context, *sql.Tx, *Judging, progress) error) (j Judging, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var p progress
		// Writing first locks the row on any database.
		if err := tx.QueryRowContext(ctx, `UPDATE judgings SET id = id WHERE id = $1 RETURNING id, space, user_id, lang, announces, stage, shown,
			COALESCE(address, ''), address IS NOT NULL, tries, queued_at, judging_until`, id).
			Scan(&j.ID, &j.Space, &j.User, &j.Lang, &j.Announces, &j.Stage, &p.shown,
				&j.Address, &p.posted, &j.Tries, unixTime{&j.QueuedAt}, &p.judgingUntil); err != nil {
			return err
		}
		return step(ctx, tx, &j, p)
	})
	return j, err
}

// settle is change for a step that records what has been done, and so waits out a restart of the database.
func (s *Store) settle(ctx context.Context, id string, step func(context.Context, *sql.Tx, *Judging, progress) error) error {
	return insist(ctx, func() error {
		_, err := s.change(ctx, id, step)
		return err
	})
}

// errNothingToDo ends a step that has been overtaken.
const errNothingToDo Refusal = "there is nothing to do"

// claim is change for a step that takes a lease, and returns the whole submission.
func (s *Store) claim(ctx context.Context, id string, step func(context.Context, *sql.Tx, *Judging, progress) error) (Judging, error) {
	j, err := s.change(ctx, id, func(ctx context.Context, tx *sql.Tx, j *Judging, p progress) (err error) {
		// These steps look at the space's other judgings.
		if err = s.db.lock(ctx, tx, j.Space); err == nil {
			err = step(ctx, tx, j, p)
		}
		return err
	})
	if errors.Is(err, errNothingToDo) {
		return Judging{}, nil
	} else if err == nil && j.ID != "" {
		j.Submission, err = s.Submission(ctx, j.Space, id)
	}
	return j, err
}

// BeginJudging leases a submission to this process. The result has no id if someone
// else has it or is done with it. One user's programs are judged one at a time.
func (s *Store) BeginJudging(ctx context.Context, id string) (Judging, error) {
	return s.claim(ctx, id, func(ctx context.Context, tx *sql.Tx, j *Judging, p progress) error {
		if j.Stage == Judged || p.judgingUntil > s.expiry(0) {
			return errNothingToDo
		}
		var busy bool
		if err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM judgings WHERE space = $1 AND user_id = $2 AND judging_until > $3)`,
			j.Space, j.User, s.expiry(0)).Scan(&busy); err != nil {
			return err
		} else if busy {
			return ErrNotYet
		}
		j.Tries++
		if _, err := tx.ExecContext(ctx, `UPDATE judgings SET tries = $2, judging_until = $3 WHERE id = $1`, id, j.Tries, s.expiry(judgeLease)); err != nil {
			return err
		}
		return s.advance(ctx, tx, j, p, Testing)
	})
}

func (s *Store) advance(ctx context.Context, tx *sql.Tx, j *Judging, p progress, stage Stage) error {
	if stage <= j.Stage {
		return nil
	}
	j.Stage = stage
	if _, err := tx.ExecContext(ctx, `UPDATE judgings SET stage = $2 WHERE id = $1`, j.ID, stage); err != nil {
		return err
	}
	if stage <= p.shown && stage != Judged {
		return nil
	}
	return s.db.queueShow(ctx, tx, j.ID, j.Space)
}

// KeepJudging renews the lease, and has the chat shown any new stage.
func (s *Store) KeepJudging(ctx context.Context, id string, stage Stage) error {
	_, err := s.change(ctx, id, func(ctx context.Context, tx *sql.Tx, j *Judging, p progress) error {
		if _, err := tx.ExecContext(ctx, `UPDATE judgings SET judging_until = $2 WHERE id = $1 AND stage < $3`, id, s.expiry(judgeLease), Judged); err != nil {
			return err
		}
		return s.advance(ctx, tx, j, p, stage)
	})
	return err
}

// PauseJudging gives the lease up. A try that was interrupted does not count.
func (s *Store) PauseJudging(ctx context.Context, id string, interrupted bool) error {
	_, err := s.exec(ctx, `UPDATE judgings SET judging_until = 0, tries = tries - CASE WHEN $2 THEN 1 ELSE 0 END WHERE id = $1`, id, interrupted)
	return err
}

// FinishJudging keeps the outcome and queues its delivery, unless another has.
func (s *Store) FinishJudging(ctx context.Context, id string, outcome Outcome) error {
	return s.settle(ctx, id, func(ctx context.Context, tx *sql.Tx, j *Judging, p progress) error {
		if j.Stage == Judged {
			return nil
		}
		if _, err := tx.ExecContext(ctx, `UPDATE judgings SET judging_until = 0 WHERE id = $1`, id); err != nil {
			return err
		}
		if err := s.conclude(ctx, tx, id, outcome); err != nil {
			return err
		}
		return s.advance(ctx, tx, j, p, Judged)
	})
}

// SetAddress records where a submission's first reply went.
func (s *Store) SetAddress(ctx context.Context, id string, at chat.Address) error {
	return s.settle(ctx, id, func(ctx context.Context, tx *sql.Tx, j *Judging, p progress) error {
		if _, err := tx.ExecContext(ctx, `UPDATE judgings SET address = $2 WHERE id = $1`, id, at); err != nil || j.Stage <= p.shown {
			return err
		}
		return s.db.queueShow(ctx, tx, id, j.Space) // the judge was quicker, and the job that waits for this may be asleep
	})
}

// Withdraw stops any submission from showing in a reply that is needed for something
// else. One that is still waiting is dropped; one that is being judged still counts.
func (s *Store) Withdraw(ctx context.Context, at chat.Address) error {
	return s.writeAll(ctx,
		sqlOf(`DELETE FROM judgings WHERE address = $1 AND stage = $2`, at, Queued),
		sqlOf(`UPDATE judgings SET shown = $2 WHERE address = $1`, at, Judged))
}

// BeginShowing leases the right to change a submission's reply. The result has no
// id if the reply is up to date.
func (s *Store) BeginShowing(ctx context.Context, id string) (Judging, error) {
	return s.claim(ctx, id, func(ctx context.Context, tx *sql.Tx, j *Judging, p progress) (err error) {
		// The reply may be getting the verdict on an earlier version of the same message.
		var busy bool
		if err := tx.QueryRowContext(ctx, `SELECT EXISTS (SELECT 1 FROM judgings WHERE (id = $1 OR address = $2 AND address <> '') AND showing_until > $3)`,
			id, j.Address, s.expiry(0)).Scan(&busy); err != nil {
			return err
		}
		switch {
		case busy:
			return ErrNotYet
		case j.Stage == Judged && p.shown == Judged:
			j.ID = ""
			_, err = tx.ExecContext(ctx, `DELETE FROM judgings WHERE id = $1`, id)
		case j.Stage <= p.shown:
			return errNothingToDo
		case !p.posted && j.QueuedAt.Unix() > s.expiry(-postingTime):
			return ErrNotYet
		default:
			_, err = tx.ExecContext(ctx, `UPDATE judgings SET showing_until = $2 WHERE id = $1`, id, s.expiry(showTimeout))
		}
		return err
	})
}

// FinishShowing gives the lease up, and records the stage that the chat now shows,
// which is Queued after a failure. Once that is the verdict, the judging is over.
func (s *Store) FinishShowing(ctx context.Context, id string, shown Stage) error {
	return s.settle(ctx, id, func(ctx context.Context, tx *sql.Tx, _ *Judging, p progress) error {
		if shown == Judged {
			return execAll(ctx, tx, sqlOf(`DELETE FROM judgings WHERE id = $1`, id))
		}
		return execAll(ctx, tx, sqlOf(`UPDATE judgings SET showing_until = 0, shown = $2 WHERE id = $1`, id, max(shown, p.shown)))
	})
}
