package store

import (
	"cmp"
	"context"
	"slices"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// RenameProblem moves a space's tasks, marks, attempts, standings and solutions from
// one problem to another. Where both have a record, the two are merged.
func (s *Store) RenameProblem(ctx context.Context, space chat.SpaceID, from, to ref.Problem) error {
	if from == to {
		return nil
	}
	r := rename{space: space, from: from, to: to}
	return s.writeWithin(ctx, bulkTimeout, "renaming a problem", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := s.db.lock(ctx, tx, space); err != nil {
			return err
		}
		for _, move := range []txFunc{r.moveTasks, r.moveMarks, r.moveAttempts, r.moveStandings, r.moveSolutions} {
			if err := move(ctx, tx); err != nil {
				return err
			}
		}
		return nil
	})
}

// rename takes out the rows whose keys name the problem, and adds them again under the new one.
type rename struct {
	space    chat.SpaceID
	from, to ref.Problem
}

// moveTasks leaves one task in an assignment that has both problems.
func (r rename) moveTasks(ctx context.Context, tx *sqlx.Tx) error {
	return execAll(ctx, tx,
		sqlOf(`DELETE FROM tasks WHERE space = $1 AND problem = $2
			AND (channel, number) IN (SELECT channel, number FROM tasks WHERE space = $1 AND problem = $3)`, r.space, r.from, r.to),
		sqlOf(`UPDATE tasks SET problem = $3 WHERE space = $1 AND problem = $2`, r.space, r.from, r.to))
}

// marksBestFirst decides which of two marks on one entry stays.
var marksBestFirst = []study.Status{study.Done, study.Excused, study.Late, study.Tried, study.Missing}

func (r rename) moveMarks(ctx context.Context, tx *sqlx.Tx) error {
	marks, err := selectAll[markRow](ctx, tx,
		`DELETE FROM marks WHERE space = $1 AND problem IN ($2, $3) RETURNING channel, user_id, number, status`, r.space, r.from, r.to)
	if err != nil {
		return err
	}
	slices.SortFunc(marks, func(a, b markRow) int {
		return slices.Index(marksBestFirst, a.Status) - slices.Index(marksBestFirst, b.Status)
	})
	var statements []statement
	for _, m := range marks {
		statements = append(statements, sqlOf(`INSERT INTO marks (space, channel, user_id, number, problem, status) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT DO NOTHING`, r.space, m.Channel, m.User, m.Number, r.to, m.Status))
	}
	return execAll(ctx, tx, statements...)
}

// moveAttempts gives each self-report the ref of its new problem. Of a member's two, the earlier stays.
func (r rename) moveAttempts(ctx context.Context, tx *sqlx.Tx) error {
	reports, err := selectAll[attemptRow](ctx, tx,
		`DELETE FROM attempts WHERE space = $1 AND problem IN ($2, $3) AND kind = $4 RETURNING space, channel, user_id, kind, result, at`,
		r.space, r.from, r.to, study.SelfReported)
	if err != nil {
		return err
	}
	slices.SortFunc(reports, func(a, b attemptRow) int { return cmp.Compare(a.At, b.At) })
	statements := []statement{sqlOf(`UPDATE attempts SET problem = $3 WHERE space = $1 AND problem = $2`, r.space, r.from, r.to)}
	for _, row := range reports {
		moved := attempt{
			Group:  row.place(),
			Work:   study.Work{User: row.User, Problem: r.to},
			kind:   row.Kind,
			ref:    selfReportRef(row.place(), r.to),
			result: row.Result,
			at:     row.At.time(),
		}
		statements = append(statements, moved.insert())
	}
	return execAll(ctx, tx, statements...)
}

func (r rename) moveStandings(ctx context.Context, tx *sqlx.Tx) error {
	rows, err := selectAll[standingRow](ctx, tx,
		`DELETE FROM standings WHERE space = $1 AND problem = $2 RETURNING space, channel, user_id, solved_at, ticked_at, tried_at, mistake`, r.space, r.from)
	if err != nil {
		return err
	}
	var statements []statement
	for _, row := range rows {
		statements = append(statements, mergeStanding(row.place(), study.Work{User: row.User, Problem: r.to}, row.standing()))
	}
	return execAll(ctx, tx, statements...)
}

func (r rename) moveSolutions(ctx context.Context, tx *sqlx.Tx) error {
	type solutionRow struct {
		placeColumns
		Solution
		At unixTime `db:"at"`
	}
	rows, err := selectAll[solutionRow](ctx, tx,
		`DELETE FROM solutions WHERE space = $1 AND problem = $2 RETURNING space, channel, user_id, judged, at, language, code`, r.space, r.from)
	if err != nil {
		return err
	}
	var statements []statement
	for _, row := range rows {
		moved := attempt{
			Group:    row.place(),
			Work:     study.Work{User: row.User, Problem: r.to},
			at:       row.At.time(),
			language: row.Language,
			code:     row.Code,
		}
		statements = append(statements, moved.mergeSolution(row.Judged))
	}
	return execAll(ctx, tx, statements...)
}
