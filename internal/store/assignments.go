package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// ErrStale refuses a change that someone has just made, or overtaken.
const ErrStale Refusal = "it has changed in the meantime"

// Assignments returns a group's assignments, in the order of their numbers.
func (s *Store) Assignments(ctx context.Context, g study.Group) (all []study.Assignment, err error) {
	type row struct {
		Number  int         `db:"number"`
		Given   unixTime    `db:"given_at"`
		Due     unixTime    `db:"due_at"`
		Problem ref.Problem `db:"problem"`
		Title   string      `db:"title"`
	}
	rows, err := list[row](ctx, s, "listing assignments",
		`SELECT a.number, a.given_at, a.due_at, t.problem, t.title FROM assignments a JOIN tasks t USING (space, channel, number)
		WHERE a.space = $1 AND a.channel = $2 AND NOT a.cancelled ORDER BY a.number, t.position`, g.Space, g.Channel)
	for _, r := range rows {
		if len(all) == 0 || all[len(all)-1].Number != r.Number {
			all = append(all, study.Assignment{Number: r.Number, Given: r.Given.time(), Due: r.Due.time()})
		}
		last := &all[len(all)-1]
		last.Tasks = append(last.Tasks, study.Task{Problem: r.Problem, Title: r.Title})
	}
	return all, err
}

// IsAssigned reports whether any of a space's open assignments has a problem.
func (s *Store) IsAssigned(ctx context.Context, space chat.SpaceID, problem ref.Problem) (bool, error) {
	return get[bool](ctx, s, "looking for an open assignment", `SELECT EXISTS (SELECT 1 FROM assignments a JOIN tasks t USING (space, channel, number)
		WHERE a.space = $1 AND t.problem = $2 AND a.due_at >= $3 AND NOT a.cancelled)`, space, problem, s.nowUnix())
}

// AssignedTasks returns the problems of a space's assignments, open or not. A cancelled one does not count.
func (s *Store) AssignedTasks(ctx context.Context, space chat.SpaceID) ([]study.Task, error) {
	return list[study.Task](ctx, s, "listing assigned problems", `SELECT DISTINCT t.problem, t.title
		FROM assignments a JOIN tasks t USING (space, channel, number) WHERE a.space = $1 AND NOT a.cancelled ORDER BY t.problem, t.title`, space)
}

// Plan is what an assignment's posts need.
type Plan struct {
	Remind time.Time
	Lang   chat.Lang
}

// Assign adds an assignment after the one numbered last, and schedules its posts. If
// another has been added since, the error is [ErrStale].
func (s *Store) Assign(ctx context.Context, g study.Group, a study.Assignment, last int, plan Plan) (number int, err error) {
	type row struct {
		Next int `db:"next_number"`
		Last int `db:"last_number"`
	}
	err = s.write(ctx, "adding an assignment", func(ctx context.Context, tx *sqlx.Tx) error {
		numbers, err := selectOne[row](ctx, tx, `SELECT COALESCE(MAX(number), 0) + 1 AS next_number,
			COALESCE(MAX(number) FILTER (WHERE NOT cancelled), 0) AS last_number
			FROM assignments WHERE space = $1 AND channel = $2`, g.Space, g.Channel)
		if err != nil {
			return err
		}
		a.Number = numbers.Next
		added, err := changes(ctx, tx, `INSERT INTO assignments (space, channel, number, given_at, due_at) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
			g.Space, g.Channel, a.Number, a.Given.Unix(), a.Due.Unix())
		if err != nil {
			return err
		}
		if !added || numbers.Last != last {
			return ErrStale
		}
		return insertTasksAndPosts(ctx, tx, g, a, plan)
	})
	return a.Number, err
}

// Reassign changes an assignment's tasks and deadline, if its deadline is still was.
func (s *Store) Reassign(ctx context.Context, g study.Group, a study.Assignment, was time.Time, plan Plan) error {
	return s.write(ctx, "changing an assignment", func(ctx context.Context, tx *sqlx.Tx) error {
		reminded, err := selectAll[bool](ctx, tx, `UPDATE assignments SET due_at = $5
			WHERE space = $1 AND channel = $2 AND number = $3 AND due_at = $4 AND NOT cancelled RETURNING reminded`,
			g.Space, g.Channel, a.Number, was.Unix(), a.Due.Unix())
		if err != nil {
			return err
		}
		if len(reminded) == 0 {
			return ErrStale
		}
		if reminded[0] {
			plan.Remind = time.Time{}
		}
		if err := execOne(ctx, tx, `DELETE FROM tasks WHERE space = $1 AND channel = $2 AND number = $3`, g.Space, g.Channel, a.Number); err != nil {
			return err
		}
		if a.Due.Equal(was) {
			return execAll(ctx, tx, insertTasks(g, a)...)
		}
		return insertTasksAndPosts(ctx, tx, g, a, plan)
	})
}

func insertTasks(g study.Group, a study.Assignment) (statements []statement) {
	for i, task := range a.Tasks {
		statements = append(statements, sqlOf(`INSERT INTO tasks (space, channel, number, position, problem, title) VALUES ($1, $2, $3, $4, $5, $6)`,
			g.Space, g.Channel, a.Number, i, task.Problem, task.Title))
	}
	return statements
}

func insertTasksAndPosts(ctx context.Context, tx *sqlx.Tx, g study.Group, a study.Assignment, plan Plan) error {
	summary := Post{Group: g, Kind: Summary, Number: a.Number, Meant: a.Due.Add(time.Second), Lang: plan.Lang}
	statements := append(insertTasks(g, a), summary.upsert())
	if !plan.Remind.IsZero() {
		reminder := Post{Group: g, Kind: Reminder, Number: a.Number, Meant: plan.Remind, Lang: plan.Lang}
		statements = append(statements, reminder.upsert())
	}
	return execAll(ctx, tx, statements...)
}

// Cancel takes an assignment back, with its posts. Members keep what they have solved.
func (s *Store) Cancel(ctx context.Context, g study.Group, number int) error {
	return s.write(ctx, "cancelling an assignment", func(ctx context.Context, tx *sqlx.Tx) error {
		cancelled, err := changes(ctx, tx, `UPDATE assignments SET cancelled = TRUE WHERE space = $1 AND channel = $2 AND number = $3 AND NOT cancelled`,
			g.Space, g.Channel, number)
		if err != nil {
			return err
		}
		if !cancelled {
			return ErrStale
		}
		return execOne(ctx, tx, `DELETE FROM schedule WHERE space = $1 AND channel = $2 AND number = $3 AND kind IN ($4, $5)`,
			g.Space, g.Channel, number, Reminder, Summary)
	})
}
