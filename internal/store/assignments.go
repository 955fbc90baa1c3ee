package store

import (
	"context"
	"slices"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// ErrStale refuses a change that someone has just made, or overtaken.
const ErrStale Refusal = "it has changed in the meantime"

// assignmentColumns are those that an assignment and a plan's next round both have.
const assignmentColumns = `number, given_at, due_at, name, any_of, free, fresh, mock, picker, source, query, step`

// assignmentValues are for the space, the channel and then those columns.
func assignmentValues(g study.Group, a study.Assignment) []any {
	return []any{g.Space, g.Channel, a.Number, a.Given.Unix(), a.Due.Unix(), a.Name, a.Any, a.Free, a.Fresh, a.Mock, a.Picker, a.Source, a.Query, a.Step}
}

type assignmentRow struct {
	Number int         `db:"number"`
	Given  unixTime    `db:"given_at"`
	Due    unixTime    `db:"due_at"`
	Name   string      `db:"name"`
	Any    int         `db:"any_of"`
	Free   int         `db:"free"`
	Fresh  bool        `db:"fresh"`
	Mock   bool        `db:"mock"`
	Plan   int         `db:"plan"`
	Picker chat.UserID `db:"picker"`
	Source string      `db:"source"`
	Query  string      `db:"query"`
	Step   int         `db:"step"`
}

func (r assignmentRow) assignment() study.Assignment {
	return study.Assignment{
		Number: r.Number,
		Given:  r.Given.time(),
		Due:    r.Due.time(),
		Terms:  study.Terms{Name: r.Name, Any: r.Any, Free: r.Free, Fresh: r.Fresh, Mock: r.Mock},
		Origin: study.Origin{Plan: r.Plan, Picker: r.Picker, Source: r.Source, Query: r.Query, Step: r.Step},
	}
}

type taskRow struct {
	Number  int         `db:"number"`
	Problem ref.Problem `db:"problem"`
	Title   string      `db:"title"`
}

func (r taskRow) task() study.Task { return study.Task{Problem: r.Problem, Title: r.Title} }

// Assignments returns a group's assignments, in the order of their numbers.
func (s *Store) Assignments(ctx context.Context, g study.Group) (all []study.Assignment, err error) {
	type row struct {
		assignmentRow
		// Problem is zero for an assignment with no tasks.
		Problem ref.Problem `db:"problem"`
		Title   string      `db:"title"`
	}
	rows, err := list[row](ctx, s, "listing assignments",
		`SELECT `+assignmentColumns+`, plan, t.problem, COALESCE(t.title, '') AS title FROM assignments a LEFT JOIN tasks t USING (space, channel, number)
		WHERE a.space = $1 AND a.channel = $2 AND NOT a.cancelled ORDER BY a.number, t.position`, g.Space, g.Channel)
	for _, r := range rows {
		if len(all) == 0 || all[len(all)-1].Number != r.Number {
			all = append(all, r.assignment())
		}
		if last := &all[len(all)-1]; !r.Problem.IsZero() {
			last.Tasks = append(last.Tasks, study.Task{Problem: r.Problem, Title: r.Title})
		}
	}
	return all, err
}

// Groups returns those that have assignments, in a space or if that is empty in any.
func (s *Store) Groups(ctx context.Context, space chat.SpaceID) ([]study.Group, error) {
	rows, err := list[placeColumns](ctx, s, "listing groups",
		`SELECT DISTINCT space, channel FROM assignments WHERE $1 IN ('', space) AND NOT cancelled ORDER BY space, channel`, space)
	return convert(rows, placeColumns.place), err
}

// IsAssigned reports whether any of a space's open or planned assignments has a problem.
func (s *Store) IsAssigned(ctx context.Context, space chat.SpaceID, problem ref.Problem) (bool, error) {
	return get[bool](ctx, s, "looking for an open assignment", `SELECT EXISTS (SELECT 1 FROM assignments a JOIN tasks t USING (space, channel, number)
		WHERE a.space = $1 AND t.problem = $2 AND a.due_at >= $3 AND NOT a.cancelled)
		OR EXISTS (SELECT 1 FROM plan_tasks WHERE space = $1 AND problem = $2)`, space, problem, s.nowUnix())
}

// AssignedTasks returns the problems of a space's assignments, open or not. A cancelled one does not count.
func (s *Store) AssignedTasks(ctx context.Context, space chat.SpaceID) ([]study.Task, error) {
	return list[study.Task](ctx, s, "listing assigned problems", `SELECT DISTINCT t.problem, t.title
		FROM assignments a JOIN tasks t USING (space, channel, number) WHERE a.space = $1 AND NOT a.cancelled ORDER BY t.problem, t.title`, space)
}

// Plan is what an assignment's posts need.
type Plan struct {
	// Remind is zero for no reminder.
	Remind time.Time
	Lang   chat.Lang
}

// Assign adds an assignment after the one numbered last, and schedules its posts. If
// another has been added since, the error is [ErrStale].
func (s *Store) Assign(ctx context.Context, g study.Group, a study.Assignment, last int, plan Plan) (number int, err error) {
	err = s.write(ctx, "adding an assignment", func(ctx context.Context, tx *sqlx.Tx) error {
		if err := s.db.lock(ctx, tx, g.Space); err != nil {
			return err
		}
		found, err := selectOne[int](ctx, tx, `SELECT COALESCE(MAX(number), 0) FROM assignments WHERE space = $1 AND channel = $2 AND NOT cancelled`, g.Space, g.Channel)
		if err != nil {
			return err
		}
		if found != last {
			return ErrStale
		}
		number, err = insertAssignment(ctx, tx, g, a, plan)
		return err
	})
	return number, err
}

// insertAssignment gives it the next number. The transaction must hold the space's lock.
func insertAssignment(ctx context.Context, tx *sqlx.Tx, g study.Group, a study.Assignment, plan Plan) (number int, err error) {
	a.Number, err = selectOne[int](ctx, tx, `SELECT COALESCE(MAX(number), 0) + 1 FROM assignments WHERE space = $1 AND channel = $2`, g.Space, g.Channel)
	if err != nil {
		return 0, err
	}
	insert := sqlOf(`INSERT INTO assignments (space, channel, `+assignmentColumns+`, plan)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15)`, append(assignmentValues(g, a), a.Plan)...)
	return a.Number, execAll(ctx, tx, slices.Concat([]statement{insert}, insertWork(g, a), insertPosts(g, a, plan))...)
}

// Reassign changes an assignment's tasks, terms and deadline, if its deadline is still was.
func (s *Store) Reassign(ctx context.Context, g study.Group, a study.Assignment, was time.Time, plan Plan) error {
	return s.write(ctx, "changing an assignment", func(ctx context.Context, tx *sqlx.Tx) error {
		reminded, err := selectAll[bool](ctx, tx, `UPDATE assignments SET due_at = $5, name = $6, any_of = $7, free = $8, fresh = $9, mock = $10
			WHERE space = $1 AND channel = $2 AND number = $3 AND due_at = $4 AND NOT cancelled RETURNING reminded`,
			g.Space, g.Channel, a.Number, was.Unix(), a.Due.Unix(), a.Name, a.Any, a.Free, a.Fresh, a.Mock)
		if err != nil {
			return err
		}
		if len(reminded) == 0 {
			return ErrStale
		}
		if reminded[0] {
			plan.Remind = time.Time{}
		}
		statements := []statement{sqlOf(`DELETE FROM tasks WHERE space = $1 AND channel = $2 AND number = $3`, g.Space, g.Channel, a.Number)}
		statements = append(statements, insertWork(g, a)...)
		if !a.Due.Equal(was) {
			statements = append(statements, insertPosts(g, a, plan)...)
		}
		return execAll(ctx, tx, statements...)
	})
}

func insertWork(g study.Group, a study.Assignment) []statement {
	statements := insertTasks("tasks", g, a)
	if a.Fresh {
		statements = append(statements, fillRetakes(g, a))
	}
	return statements
}

func insertTasks(table string, g study.Group, a study.Assignment) (statements []statement) {
	for i, task := range a.Tasks {
		statements = append(statements, sqlOf(`INSERT INTO `+table+` (space, channel, number, position, problem, title) VALUES ($1, $2, $3, $4, $5, $6)`,
			g.Space, g.Channel, a.Number, i, task.Problem, task.Title))
	}
	return statements
}

func insertPosts(g study.Group, a study.Assignment, plan Plan) []statement {
	summary := Post{Group: g, Kind: Summary, Number: a.Number, Meant: a.Due.Add(time.Second), Lang: plan.Lang}
	if plan.Remind.IsZero() {
		return []statement{summary.upsert()}
	}
	reminder := Post{Group: g, Kind: Reminder, Number: a.Number, Meant: plan.Remind, Lang: plan.Lang}
	return []statement{summary.upsert(), reminder.upsert()}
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
		return execOne(ctx, tx, `DELETE FROM schedule WHERE space = $1 AND channel = $2 AND number = $3 AND kind IN ($4, $5, $6)`,
			g.Space, g.Channel, number, Announcement, Reminder, Summary)
	})
}
