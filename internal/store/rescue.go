package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// River rescues a job whose process has died, but only after the longest time that
// any judging may take. These do it within seconds.

// requeueAbandoned finds the submissions whose lease has run out.
func (s *Store) requeueAbandoned(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		ids, err := column[string](ctx, tx, `UPDATE judgings SET judging_until = 0 WHERE judging_until BETWEEN 1 AND $1 RETURNING id`, s.expiry(0))
		for _, id := range ids {
			err = errors.Join(err, s.db.queueJudge(ctx, tx, judgeJob{ID: id}, ahead))
		}
		return err
	})
}

// requeueUnleased finds those whose judge took the job and never got as far as a lease.
// Each such run of a job gets one more job, however many processes notice it.
func (s *Store) requeueUnleased(ctx context.Context) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		running, err := s.db.jobs.JobListTx(ctx, tx, river.NewJobListParams().Queues(judgeQueue).States(rivertype.JobStateRunning).First(maxQueue))
		if err != nil {
			return err
		}
		for _, row := range running.Jobs {
			var job judgeJob
			if s.now().Sub(*row.AttemptedAt) < judgeLease || json.Unmarshal(row.EncodedArgs, &job) != nil {
				continue
			}
			unleased, err := column[int](ctx, tx, `SELECT 1 FROM judgings WHERE id = $1 AND stage < $2 AND judging_until = 0`, job.ID, Judged)
			if job.After = fmt.Sprint(row.ID, "@", row.AttemptedAt.Unix()); unleased != nil {
				err = s.db.queueJudge(ctx, tx, job, ahead)
			}
			if err != nil {
				return err
			}
		}
		return nil
	})
}

// giveUpWaiting ends the judgings that have found no judge in a day, so that their members are told.
func (s *Store) giveUpWaiting(ctx context.Context) error {
	ids, err := list(ctx, s, func(id *string) []any { return []any{id} },
		`SELECT id FROM judgings WHERE stage < $1 AND judging_until = 0 AND queued_at <= $2`, Judged, s.expiry(-24*time.Hour))
	for i := 0; i < len(ids) && err == nil; i++ {
		s.log.ErrorContext(ctx, "a submission found no judge", "id", ids[i])
		err = s.FinishJudging(ctx, ids[i], Outcome{})
	}
	return err
}
