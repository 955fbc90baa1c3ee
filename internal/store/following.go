package store

import (
	"context"

	"github.com/jmoiron/sqlx"
)

// BeginFollowing returns a submission whose follow-up is due. The result has no id if
// nobody waits for it any more.
func (s *Store) BeginFollowing(ctx context.Context, id string) (Judging, error) {
	return s.beginStep(ctx, "beginning a follow-up", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		switch {
		case j.isOver():
			j.ID = ""
			return endJudging(ctx, tx, id)
		case j.Stage != Following || j.Shown != Following:
			return errNothingToDo
		}
		return nil
	})
}

// FinishFollowing replaces a submission's result and has it shown. An empty one adds nothing.
func (s *Store) FinishFollowing(ctx context.Context, id, result string) error {
	return s.recordStep(ctx, "saving a follow-up", id, func(ctx context.Context, tx *sqlx.Tx, j *judgingRow) error {
		if j.Stage != Following {
			return nil
		}
		if result == "" {
			return endJudging(ctx, tx, id)
		}
		if err := execOne(ctx, tx, replaceResult, id, result); err != nil {
			return err
		}
		return s.advance(ctx, tx, j, Followed)
	})
}

// ReplaceResult is FinishFollowing for a submission that was judged without the queue.
func (s *Store) ReplaceResult(ctx context.Context, id, result string) error {
	_, err := s.exec(ctx, "saving a follow-up", replaceResult, id, result)
	return err
}

// replaceResult leaves the verdict and its credit as they are.
const replaceResult = `UPDATE submissions SET result = $2 WHERE id = $1`
