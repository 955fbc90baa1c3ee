package store

import (
	"context"
	"strconv"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// freshTasks are the tasks of group $1, $2 that need a fresh solve.
const freshTasks = ` assignments a JOIN tasks t USING (space, channel, number) WHERE a.space = $1 AND a.channel = $2 AND a.fresh AND NOT a.cancelled `

// mergeRetakes adds an attempt to the open assignments that need a fresh solve of
// its problem. As late work it counts for the latest such assignment alone.
func (a attempt) mergeRetakes(s study.Standing) statement {
	const started = `AND t.problem = $4 AND a.given_at <= $5`
	return sqlOf(`INSERT INTO retakes AS s (space, channel, number, user_id, problem, solved_at, ticked_at, tried_at)
		SELECT a.space, a.channel, a.number, CAST($3 AS TEXT), t.problem, CAST($6 AS BIGINT), CAST($7 AS BIGINT), CAST($8 AS BIGINT)
		FROM`+freshTasks+started+` AND (a.due_at >= $5 OR a.number = (SELECT MAX(a.number) FROM`+freshTasks+started+`))
		ON CONFLICT (space, channel, number, user_id, problem) DO UPDATE SET `+mergedTimes,
		a.Space, a.Channel, a.User, a.Problem, a.at.Unix(), toUnix(s.Solved), toUnix(s.Ticked), toUnix(s.Tried))
}

// fillRetakes counts the work that was sent after an assignment's start, but before it was stored.
func fillRetakes(g study.Group, a study.Assignment) statement {
	return sqlOf(`INSERT INTO retakes (space, channel, number, user_id, problem, solved_at, ticked_at, tried_at)
		SELECT space, channel, CAST($3 AS BIGINT), user_id, problem, COALESCE(MIN(at) FILTER (WHERE kind = $5 AND result = $7), 0),
			COALESCE(MIN(at) FILTER (WHERE kind = $6), 0), COALESCE(MAX(at) FILTER (WHERE kind = $5), 0)
		FROM attempts WHERE space = $1 AND at >= $4 AND channel = $2 AND kind IN ($5, $6)
			AND problem IN (SELECT problem FROM tasks WHERE space = $1 AND channel = $2 AND number = $3)
		GROUP BY space, channel, user_id, problem ON CONFLICT DO NOTHING`,
		g.Space, g.Channel, a.Number, a.Given.Unix(), study.Submitted, study.SelfReported, accepted)
}

// retakeOf returns the latest assignment that needs a fresh solve of a problem which
// the member had ticked off before it started, or 0.
func retakeOf(ctx context.Context, tx *sqlx.Tx, g study.Group, w study.Work) (int, error) {
	return selectOne[int](ctx, tx, `SELECT COALESCE(MAX(a.number), 0) FROM`+freshTasks+`AND t.problem = $4 AND a.given_at >
		(SELECT ticked_at FROM standings WHERE space = $1 AND channel = $2 AND user_id = $3 AND problem = $4 AND ticked_at > 0)`,
		g.Space, g.Channel, w.User, w.Problem)
}

// retakeRef is the ref of a second self-report, which is an attempt of its own.
func retakeRef(g study.Group, problem ref.Problem, assignment int) string {
	return selfReportRef(g, problem) + "/" + strconv.Itoa(assignment)
}

func (s *Store) retakes(ctx context.Context, g study.Group, only chat.UserID) (map[study.Entry]study.Standing, error) {
	type row struct {
		standingRow
		Number int `db:"number"`
	}
	rows, err := list[row](ctx, s, "reading retakes",
		`SELECT number, user_id, problem, solved_at, ticked_at, tried_at FROM retakes WHERE space = $1 AND channel = $2 AND $3 IN ('', user_id)`,
		g.Space, g.Channel, only)
	if len(rows) == 0 {
		return nil, err
	}
	retakes := make(map[study.Entry]study.Standing, len(rows))
	for _, r := range rows {
		retakes[study.Entry{Work: r.work(), Assignment: r.Number}] = r.standing()
	}
	return retakes, nil
}

// Tries counts the programs that each member sent for a mock test's problems while
// it ran, up to the first that was accepted. It reads only that stretch of the log.
func (s *Store) Tries(ctx context.Context, g study.Group, a study.Assignment) (map[study.Work]int, error) {
	type row struct {
		workColumns
		Tries int `db:"tries"`
	}
	rows, err := list[row](ctx, s, "counting tries", `SELECT user_id, problem, COUNT(*) AS tries FROM attempts a
		WHERE space = $1 AND at BETWEEN $4 AND $5 AND channel = $2 AND kind = $6 AND EXISTS (
			SELECT 1 FROM retakes r WHERE r.space = $1 AND r.channel = $2 AND r.number = $3 AND r.user_id = a.user_id AND r.problem = a.problem
				AND (r.solved_at = 0 OR r.solved_at >= a.at))
		GROUP BY user_id, problem`, g.Space, g.Channel, a.Number, a.Given.Unix(), a.Due.Unix(), study.Submitted)
	tries := make(map[study.Work]int, len(rows))
	for _, r := range rows {
		tries[r.work()] = r.Tries
	}
	return tries, err
}
