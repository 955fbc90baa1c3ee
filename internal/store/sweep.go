package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"
)

// Sweep deletes what has expired, in batches that do not hold up other writes. It then
// finishes any wipe that [Store.Forget] could not.
func (s *Store) Sweep(ctx context.Context) error {
	if err := s.failUnjudged(ctx); err != nil {
		return err
	}
	// Earlier releases gave each waiting submission a job too. Its row in judgings is enough.
	if err := s.writeAll(ctx, "deleting old jobs", sqlOf(`DELETE FROM river_job WHERE kind = 'judge'`)); err != nil {
		return err
	}
	for _, query := range []string{
		`DELETE FROM handled_events WHERE event_key IN
			(SELECT event_key FROM handled_events WHERE expires_at <= $1 LIMIT 1000)`,
		`DELETE FROM inputs WHERE (space, digest) IN
			(SELECT space, digest FROM inputs WHERE expires_at <= $1 LIMIT 50)`,
		`DELETE FROM replies WHERE (space, channel, message_id) IN
			(SELECT space, channel, message_id FROM replies WHERE expires_at <= $1 LIMIT 1000)`,
		`DELETE FROM submissions WHERE id IN (SELECT id FROM submissions WHERE expires_at <= $1 LIMIT 50)`,
		`DELETE FROM answers WHERE (quiz, position) IN (SELECT quiz, position FROM questions WHERE expires_at <= $1)`,
		`DELETE FROM questions WHERE (quiz, position) IN (SELECT quiz, position FROM questions WHERE expires_at <= $1 LIMIT 200)`,
		`DELETE FROM judges WHERE alive_until <= $1`,
		`DELETE FROM judgings WHERE queued_at + 2 * 86400 <= $1`, // a verdict that could not be delivered
	} {
		if err := s.deleteInBatches(ctx, "deleting expired records", query, s.nowUnix()); err != nil {
			return err
		}
	}
	err := s.wipeForSweep(ctx)
	s.logFailure(ctx, err)
	return err
}

// deleteInBatches repeats a DELETE that has a LIMIT, until it finds nothing. Each has a
// transaction of its own, so that a slow one takes no other write down with it.
func (s *Store) deleteInBatches(ctx context.Context, doing, query string, args ...any) error {
	for more := true; more; {
		err := s.write(ctx, doing, func(ctx context.Context, tx *sqlx.Tx) (err error) {
			more, err = changes(ctx, tx, query, args...)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// failUnjudged ends the judgings that have found no judge in a day, so that their members are told.
func (s *Store) failUnjudged(ctx context.Context) error {
	ids, err := list[string](ctx, s, "finding submissions with no judge",
		`SELECT id FROM judgings WHERE stage < $1 AND judging_until <= $2 AND queued_at <= $3`, Judged, s.nowUnix(), s.unixIn(-24*time.Hour))
	if err != nil {
		return err
	}
	for _, id := range ids {
		s.log.ErrorContext(ctx, "a submission found no judge", "id", id)
		if err := s.FinishJudging(ctx, id, Outcome{}); err != nil {
			return err
		}
	}
	return nil
}
