package store

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/jmoiron/sqlx"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"
)

// River rescues a job whose process has died, but only after the longest time that
// any judging may take. These do it within seconds.

// requeueAbandoned finds the submissions whose lease has run out.
func (s *Store) requeueAbandoned(ctx context.Context) error {
	return s.write(ctx, "requeueing abandoned submissions", func(ctx context.Context, tx *sqlx.Tx) error {
		ids, err := selectAll[string](ctx, tx, `UPDATE judgings SET judging_until = 0 WHERE judging_until BETWEEN 1 AND $1 RETURNING id`, s.nowUnix())
		if err != nil {
			return err
		}
		for _, id := range ids {
			if err := s.db.queueJudge(ctx, tx, judgeJob{ID: id}, highPriority); err != nil {
				return err
			}
		}
		return nil
	})
}

// requeueUnleased finds those whose judge took the job and never got as far as a lease.
// Each such run of a job gets one more job, however many processes notice it.
func (s *Store) requeueUnleased(ctx context.Context) error {
	params := river.NewJobListParams().Queues(judgeQueue).States(rivertype.JobStateRunning).First(maxQueue)
	return s.write(ctx, "requeueing unleased submissions", func(ctx context.Context, tx *sqlx.Tx) error {
		running, err := s.db.jobs.JobListTx(ctx, tx.Tx, params)
		if err != nil {
			return err
		}
		for _, row := range running.Jobs {
			if err := s.requeueIfUnleased(ctx, tx, row); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) requeueIfUnleased(ctx context.Context, tx *sqlx.Tx, row *rivertype.JobRow) error {
	if s.now().Sub(*row.AttemptedAt) < judgeLease {
		return nil
	}
	var job judgeJob
	if json.Unmarshal(row.EncodedArgs, &job) != nil {
		return nil // River fails such a job, and logs it
	}
	unleased, err := selectOne[bool](ctx, tx, `SELECT EXISTS (SELECT 1 FROM judgings WHERE id = $1 AND stage < $2 AND judging_until = 0)`, job.ID, Judged)
	if err != nil || !unleased {
		return err
	}
	job.After = fmt.Sprint(row.ID, "@", row.AttemptedAt.Unix())
	return s.db.queueJudge(ctx, tx, job, highPriority)
}

// failUnjudged ends the judgings that have found no judge in a day, so that their members are told.
func (s *Store) failUnjudged(ctx context.Context) error {
	ids, err := list[string](ctx, s, "finding submissions with no judge",
		`SELECT id FROM judgings WHERE stage < $1 AND judging_until = 0 AND queued_at <= $2`, Judged, s.unixIn(-24*time.Hour))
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
