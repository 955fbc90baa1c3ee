package store

import (
	"context"
	"database/sql"
	"slices"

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
	return s.writeWithin(ctx, bulkTimeout, func(ctx context.Context, tx *sql.Tx) error {
		if err := s.db.lock(ctx, tx, space); err != nil {
			return err
		}
		for _, move := range []func(context.Context, *sql.Tx) error{r.moveTasks, r.moveMarks, r.moveAttempts, r.moveStandings, r.moveSolutions} {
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
func (r rename) moveTasks(ctx context.Context, tx *sql.Tx) error {
	return execAll(ctx, tx,
		sqlOf(`DELETE FROM tasks WHERE space = $1 AND problem = $2
			AND (channel, number) IN (SELECT channel, number FROM tasks WHERE space = $1 AND problem = $3)`, r.space, r.from, r.to),
		sqlOf(`UPDATE tasks SET problem = $3 WHERE space = $1 AND problem = $2`, r.space, r.from, r.to))
}

// marksBestFirst decides which of two marks on one entry stays.
var marksBestFirst = []study.Status{study.Done, study.Excused, study.Late, study.Tried, study.Missing}

func (r rename) moveMarks(ctx context.Context, tx *sql.Tx) error {
	type mark struct {
		channel, user string
		number        int
		status        study.Status
	}
	marks, err := table(ctx, tx, func(m *mark) []any { return []any{&m.channel, &m.user, &m.number, &m.status} },
		`DELETE FROM marks WHERE space = $1 AND problem IN ($2, $3) RETURNING channel, user_id, number, status`, r.space, r.from, r.to)
	if err != nil {
		return err
	}
	slices.SortFunc(marks, func(a, b mark) int {
		return slices.Index(marksBestFirst, a.status) - slices.Index(marksBestFirst, b.status)
	})
	var statements []statement
	for _, m := range marks {
		statements = append(statements, sqlOf(`INSERT INTO marks (space, channel, user_id, number, problem, status) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT DO NOTHING`, r.space, m.channel, m.user, m.number, r.to, m.status))
	}
	return execAll(ctx, tx, statements...)
}

// moveAttempts gives each tick the ref of its new problem. Of a member's two ticks, the earlier stays.
func (r rename) moveAttempts(ctx context.Context, tx *sql.Tx) error {
	ticks, err := table(ctx, tx, func(w *work) []any { return []any{&w.Space, &w.Channel, &w.User, &w.kind, &w.result, unixTime{&w.at}} },
		`DELETE FROM attempts WHERE space = $1 AND problem IN ($2, $3) AND kind = $4 RETURNING space, channel, user_id, kind, result, at`,
		r.space, r.from, r.to, study.SelfReported)
	if err != nil {
		return err
	}
	slices.SortFunc(ticks, func(a, b work) int { return a.at.Compare(b.at) })
	statements := []statement{sqlOf(`UPDATE attempts SET problem = $3 WHERE space = $1 AND problem = $2`, r.space, r.from, r.to)}
	for _, tick := range ticks {
		tick.Problem = r.to
		tick.ref = tickRef(tick.Group, r.to)
		statements = append(statements, tick.log())
	}
	return execAll(ctx, tx, statements...)
}

func (r rename) moveStandings(ctx context.Context, tx *sql.Tx) error {
	type standing struct {
		study.Group
		study.Standing
		user chat.UserID
	}
	standings, err := table(ctx, tx, func(s *standing) []any {
		return []any{&s.Space, &s.Channel, &s.user, unixTime{&s.Solved}, unixTime{&s.Ticked}, unixTime{&s.Tried}, &s.Mistake}
	}, `DELETE FROM standings WHERE space = $1 AND problem = $2 RETURNING space, channel, user_id, solved_at, ticked_at, tried_at, mistake`, r.space, r.from)
	if err != nil {
		return err
	}
	var statements []statement
	for _, s := range standings {
		statements = append(statements, mergeStanding(s.Group, study.Work{User: s.user, Problem: r.to}, s.Standing))
	}
	return execAll(ctx, tx, statements...)
}

func (r rename) moveSolutions(ctx context.Context, tx *sql.Tx) error {
	type solution struct {
		work
		judged bool
	}
	solutions, err := table(ctx, tx, func(s *solution) []any {
		return []any{&s.Space, &s.Channel, &s.User, &s.judged, unixTime{&s.at}, &s.language, &s.code}
	}, `DELETE FROM solutions WHERE space = $1 AND problem = $2 RETURNING space, channel, user_id, judged, at, language, code`, r.space, r.from)
	if err != nil {
		return err
	}
	var statements []statement
	for _, s := range solutions {
		s.Problem = r.to
		statements = append(statements, s.mergeSolution(s.judged))
	}
	return execAll(ctx, tx, statements...)
}
