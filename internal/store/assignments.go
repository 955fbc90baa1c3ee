package store

import (
	"context"
	"database/sql"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// ErrStale refuses a change that someone has just made, or overtaken.
const ErrStale Refusal = "it has changed in the meantime"

// Assignments returns a group's assignments, in the order of their numbers.
func (s *Store) Assignments(ctx context.Context, g study.Group) (all []study.Assignment, err error) {
	type row struct {
		study.Assignment
		study.Task
	}
	rows, err := list(ctx, s, func(r *row) []any {
		return []any{&r.Number, unixTime{&r.Given}, unixTime{&r.Due}, &r.Problem, &r.Title}
	},
		`SELECT a.number, a.given_at, a.due_at, t.problem, t.title FROM assignments a JOIN tasks t USING (space, channel, number)
		WHERE a.space = $1 AND a.channel = $2 AND NOT a.cancelled ORDER BY a.number, t.position`, g.Space, g.Channel)
	for _, r := range rows {
		if len(all) == 0 || all[len(all)-1].Number != r.Number {
			all = append(all, r.Assignment)
		}
		all[len(all)-1].Tasks = append(all[len(all)-1].Tasks, r.Task)
	}
	return all, err
}

// IsAssigned reports whether any of a space's open assignments has a problem.
func (s *Store) IsAssigned(ctx context.Context, space chat.SpaceID, problem ref.Problem) (bool, error) {
	open, err := list(ctx, s, func(number *int) []any { return []any{number} }, `SELECT number FROM assignments a JOIN tasks t USING (space, channel, number)
		WHERE a.space = $1 AND t.problem = $2 AND a.due_at >= $3 AND NOT a.cancelled LIMIT 1`, space, problem, s.expiry(0))
	return open != nil, err
}

// WasAssigned reports whether any of a space's assignments has a problem, open or not.
// A cancelled one does not count.
func (s *Store) WasAssigned(ctx context.Context, space chat.SpaceID, problem ref.Problem) (bool, error) {
	found, err := list(ctx, s, func(number *int) []any { return []any{number} }, `SELECT number FROM assignments a JOIN tasks t USING (space, channel, number)
		WHERE a.space = $1 AND t.problem = $2 AND NOT a.cancelled LIMIT 1`, space, problem)
	return found != nil, err
}

// Plan is what an assignment's posts need.
type Plan struct {
	Remind time.Time
	Lang   chat.Lang
}

// Assign adds an assignment after the one numbered last, and schedules its posts. If
// another has been added since, the error is [ErrStale].
func (s *Store) Assign(ctx context.Context, g study.Group, a study.Assignment, last int, plan Plan) (number int, err error) {
	err = s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		var latest int
		if err := tx.QueryRowContext(ctx, `SELECT COALESCE(MAX(number), 0) + 1, COALESCE(MAX(number) FILTER (WHERE NOT cancelled), 0)
			FROM assignments WHERE space = $1 AND channel = $2`, g.Space, g.Channel).Scan(&a.Number, &latest); err != nil {
			return err
		}
		added, err := changes(ctx, tx, `INSERT INTO assignments (space, channel, number, given_at, due_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			g.Space, g.Channel, a.Number, a.Given.Unix(), a.Due.Unix())
		if err != nil {
			return err
		} else if !added || latest != last {
			return ErrStale
		}
		return describeAssignment(ctx, tx, g, a, plan)
	})
	return a.Number, err
}

// Reassign changes an assignment's tasks and deadline, if its deadline is still was.
func (s *Store) Reassign(ctx context.Context, g study.Group, a study.Assignment, was time.Time, plan Plan) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		reminded, err := column[bool](ctx, tx, `UPDATE assignments SET due_at = $5
			WHERE space = $1 AND channel = $2 AND number = $3 AND due_at = $4 AND NOT cancelled RETURNING reminded`,
			g.Space, g.Channel, a.Number, was.Unix(), a.Due.Unix())
		if err != nil {
			return err
		} else if len(reminded) == 0 {
			return ErrStale
		}
		if reminded[0] {
			plan.Remind = time.Time{}
		}
		if err := execAll(ctx, tx, sqlOf(`DELETE FROM tasks WHERE space = $1 AND channel = $2 AND number = $3`, g.Space, g.Channel, a.Number)); err != nil {
			return err
		}
		if a.Due.Equal(was) {
			return execAll(ctx, tx, addTasks(g, a)...)
		}
		return describeAssignment(ctx, tx, g, a, plan)
	})
}

func addTasks(g study.Group, a study.Assignment) (statements []statement) {
	for i, task := range a.Tasks {
		statements = append(statements, sqlOf(`INSERT INTO tasks (space, channel, number, position, problem, title) VALUES ($1, $2, $3, $4, $5, $6)`,
			g.Space, g.Channel, a.Number, i, task.Problem, task.Title))
	}
	return statements
}

func describeAssignment(ctx context.Context, tx *sql.Tx, g study.Group, a study.Assignment, plan Plan) error {
	statements := append(addTasks(g, a), Post{Group: g, Kind: Summary, Number: a.Number, Meant: a.Due.Add(time.Second), Lang: plan.Lang}.plan())
	if !plan.Remind.IsZero() {
		statements = append(statements, Post{Group: g, Kind: Reminder, Number: a.Number, Meant: plan.Remind, Lang: plan.Lang}.plan())
	}
	return execAll(ctx, tx, statements...)
}

// Cancel takes an assignment back, with its posts. Members keep what they have solved.
func (s *Store) Cancel(ctx context.Context, g study.Group, number int) error {
	return s.write(ctx, func(ctx context.Context, tx *sql.Tx) error {
		cancelled, err := changes(ctx, tx, `UPDATE assignments SET cancelled = TRUE WHERE space = $1 AND channel = $2 AND number = $3 AND NOT cancelled`,
			g.Space, g.Channel, number)
		if err != nil {
			return err
		} else if !cancelled {
			return ErrStale
		}
		return execAll(ctx, tx, sqlOf(`DELETE FROM schedule WHERE space = $1 AND channel = $2 AND number = $3 AND kind IN ($4, $5)`,
			g.Space, g.Channel, number, Reminder, Summary))
	})
}

// Mark corrects entries of the board, or with an empty status takes a correction back.
func (s *Store) Mark(ctx context.Context, g study.Group, entries []study.Entry, status study.Status) error {
	var statements []statement
	for _, e := range entries {
		statements = append(statements, sqlOf(`DELETE FROM marks WHERE space = $1 AND channel = $2 AND user_id = $3 AND number = $4 AND problem = $5`,
			g.Space, g.Channel, e.User, e.Assignment, e.Problem))
		if status != "" {
			statements = append(statements, sqlOf(`INSERT INTO marks (space, channel, user_id, number, problem, status) VALUES ($1, $2, $3, $4, $5, $6)
				ON CONFLICT DO NOTHING`, g.Space, g.Channel, e.User, e.Assignment, e.Problem, status))
		}
	}
	return s.writeAll(ctx, statements...)
}

// Ledger returns what a group's board is made from. If only is set, it holds just that user's work.
func (s *Store) Ledger(ctx context.Context, g study.Group, only chat.UserID) (l study.Ledger, err error) {
	if l.Members, err = s.Members(ctx, g); err != nil {
		return l, err
	}
	if l.Assignments, err = s.Assignments(ctx, g); err != nil {
		return l, err
	}
	type standing struct {
		study.Work
		study.Standing
	}
	standings, err := list(ctx, s, func(r *standing) []any {
		return []any{&r.User, &r.Problem, unixTime{&r.Solved}, unixTime{&r.Ticked}, unixTime{&r.Tried}, &r.Mistake}
	}, `SELECT user_id, problem, solved_at, ticked_at, tried_at, mistake FROM standings WHERE space = $1 AND channel = $2 AND $3 IN ('', user_id)`,
		g.Space, g.Channel, only)
	if err != nil {
		return l, err
	}
	type mark struct {
		study.Entry
		status study.Status
	}
	marks, err := list(ctx, s, func(r *mark) []any { return []any{&r.User, &r.Assignment, &r.Problem, &r.status} },
		`SELECT user_id, number, problem, status FROM marks WHERE space = $1 AND channel = $2 AND $3 IN ('', user_id)`, g.Space, g.Channel, only)
	l.Standings, l.Marks = make(map[study.Work]study.Standing, len(standings)), map[study.Entry]study.Status{}
	for _, r := range standings {
		l.Standings[r.Work] = r.Standing
	}
	for _, r := range marks {
		l.Marks[r.Entry] = r.status
	}
	return l, err
}
