package store

import (
	"context"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
)

// SetAddress records where a submission's first reply went.
func (s *Store) SetAddress(ctx context.Context, id string, at chat.Address) error {
	return s.recordStep(ctx, "saving a reply's address", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		if err := execOne(ctx, tx, `UPDATE judgings SET address = $2 WHERE id = $1`, id, at); err != nil {
			return err
		}
		if j.Stage <= j.Shown {
			return nil
		}
		return s.db.queueShow(ctx, tx, id, j.Space) // the judge was quicker, and the job that waits for this may be snoozed
	})
}

// Withdraw stops any submission from showing in a reply that is needed for something
// else. One that is still waiting is dropped; one that is being judged still counts.
func (s *Store) Withdraw(ctx context.Context, at chat.Address) error {
	return s.writeAll(ctx, "withdrawing a submission",
		sqlOf(`DELETE FROM judgings WHERE address = $1 AND stage = $2`, at, Queued),
		sqlOf(`UPDATE judgings SET shown = $2 WHERE address = $1`, at, Followed))
}

// BeginShowing leases the right to change a submission's reply. The result has no
// id if the reply is up to date.
func (s *Store) BeginShowing(ctx context.Context, id string) (Judging, error) {
	return s.beginStep(ctx, "beginning to update a reply", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		// The reply may be getting the verdict on an earlier version of the same message.
		busy, err := selectOne[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM judgings WHERE (id = $1 OR address = $2 AND address <> '') AND showing_until > $3)`,
			id, j.Address, s.nowUnix())
		switch {
		case err != nil:
			return err
		case busy:
			return ErrNotYet
		case j.isOver():
			j.ID = ""
			return endJudging(ctx, tx, id)
		case j.Stage <= j.Shown:
			return errNothingToDo
		case !j.Posted && j.QueuedAt > s.unixIn(-postingTime):
			return ErrNotYet
		}
		return execOne(ctx, tx, `UPDATE judgings SET showing_until = $2 WHERE id = $1`, id, s.unixIn(showTimeout))
	})
}

// FinishShowing gives the lease up, and records the stage that the chat now shows,
// which is Queued after a failure. A verdict ends the judging, or else starts its follow-up.
func (s *Store) FinishShowing(ctx context.Context, id string, shown Stage) error {
	return s.recordStep(ctx, "recording what a reply shows", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		j.Shown = max(shown, j.Shown)
		if j.isOver() {
			return endJudging(ctx, tx, id)
		}
		if err := execOne(ctx, tx, `UPDATE judgings SET showing_until = 0, shown = $2 WHERE id = $1`, id, j.Shown); err != nil {
			return err
		}
		if shown == Following {
			return s.db.queueFollow(ctx, tx, id)
		}
		return nil
	})
}

// isOver reports whether there is nothing more to judge, and nothing more to show.
func (j *judgingRow) isOver() bool {
	awaitsFollowUp := j.Stage == Following && j.Shown < Followed
	return j.Stage >= Judged && j.Shown >= j.Stage && !awaitsFollowUp
}

func endJudging(ctx context.Context, tx *sqlx.Tx, id string) error {
	return execOne(ctx, tx, `DELETE FROM judgings WHERE id = $1`, id)
}
