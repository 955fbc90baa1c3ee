package store

import (
	"context"
	"time"

	"github.com/jmoiron/sqlx"

	"moobot/internal/chat"
	"moobot/internal/study"
	"moobot/internal/zone"
)

type planRow struct {
	assignmentRow
	Version     int             `db:"version"`
	State       study.PlanState `db:"state"`
	SeriesName  string          `db:"series_name"`
	Picking     study.Picking   `db:"picking"`
	Lang        chat.Lang       `db:"lang"`
	Weekdays    study.Weekdays  `db:"weekdays"`
	Fortnightly bool            `db:"fortnightly"`
	Clock       study.Clock     `db:"clock"`
	Lead        study.Clock     `db:"lead_by"`
	TimeZone    string          `db:"time_zone"`
	LastDay     study.Date      `db:"last_day"`
	DueDay      study.Date      `db:"due_day"`
}

const planColumns = assignmentColumns + `, version, state, series_name, picking, lang, weekdays, fortnightly, clock, lead_by, time_zone, last_day, due_day`

func (r planRow) plan() study.Plan {
	p := study.Plan{
		Number: r.Number, Version: r.Version, State: r.State, Next: r.assignment(), Day: r.DueDay, Name: r.SeriesName, Picking: r.Picking, Lang: r.Lang,
		Repeat: study.Repeat{Days: r.Weekdays, Fortnightly: r.Fortnightly, Clock: r.Clock, Lead: r.Lead, Last: r.LastDay},
	}
	p.Next.Number = 0
	if r.TimeZone != "" {
		p.Repeat.Zone = zone.Load(r.TimeZone)
	}
	return p
}

// Plans returns those of a group that have not stopped, in the order of their numbers.
func (s *Store) Plans(ctx context.Context, g study.Group) ([]study.Plan, error) {
	type pickerRow struct {
		Number int         `db:"number"`
		User   chat.UserID `db:"user_id"`
	}
	// The plans are read first. If one changes before the rest is read, its version is stale and it cannot be saved.
	rows, err := list[planRow](ctx, s, "listing plans",
		`SELECT `+planColumns+` FROM plans WHERE space = $1 AND channel = $2 AND state <> $3 ORDER BY number`, g.Space, g.Channel, study.Stopped)
	if len(rows) == 0 {
		return nil, err
	}
	tasks, err := list[taskRow](ctx, s, "listing planned problems",
		`SELECT number, problem, title FROM plan_tasks WHERE space = $1 AND channel = $2 ORDER BY number, position`, g.Space, g.Channel)
	if err != nil {
		return nil, err
	}
	pickers, err := list[pickerRow](ctx, s, "listing pickers",
		`SELECT number, user_id FROM plan_pickers WHERE space = $1 AND channel = $2 ORDER BY number, position`, g.Space, g.Channel)
	plans := convert(rows, planRow.plan)
	for i := range plans {
		p := &plans[i]
		for _, task := range tasks {
			if task.Number == p.Number {
				p.Next.Tasks = append(p.Next.Tasks, task.task())
			}
		}
		for _, picker := range pickers {
			if picker.Number == p.Number {
				p.Pickers = append(p.Pickers, picker.User)
			}
		}
	}
	return plans, err
}

// PlanChange is a new or changed plan, with what must happen at the same instant.
type PlanChange struct {
	// Plan is new if it has no number. Known is then how many the group had, so that two clicks make one.
	study.Plan
	Known int
	// Give is the round that starts, or nil, and Remind when to remind of that.
	Give   *study.Assignment
	Remind time.Time
	// Post is what to tell the channel, if anything: the [Announcement] of that round, or news of the plan.
	Post PostKind
}

// SavePlan makes a change, and returns it with its numbers. If the plan has been changed since
// it was read, the error is [ErrStale], so that of several processes only one gives a round.
func (s *Store) SavePlan(ctx context.Context, g study.Group, change PlanChange) (saved PlanChange, err error) {
	err = s.write(ctx, "saving a plan", func(ctx context.Context, tx *sqlx.Tx) (err error) {
		saved = change
		if err := s.db.lock(ctx, tx, g.Space); err != nil {
			return err
		}
		if saved.Number, err = claimPlan(ctx, tx, g, change); err != nil {
			return err
		}
		saved.Version++
		post := Post{Group: g, Kind: change.Post, Number: saved.Number, Meant: s.now(), Lang: change.Lang}
		if change.Give != nil {
			round := *change.Give
			round.Plan = saved.Number
			if round.Number, err = insertAssignment(ctx, tx, g, round, Plan{Remind: change.Remind, Lang: change.Lang}); err != nil {
				return err
			}
			saved.Give = &round
			post.Number = round.Number
		}
		statements := replacePlan(g, saved.Plan)
		if post.Kind != "" {
			statements = append(statements, post.upsert())
		}
		return execAll(ctx, tx, statements...)
	})
	return saved, err
}

// claimPlan returns the number to save a plan under, unless someone else came first.
func claimPlan(ctx context.Context, tx *sqlx.Tx, g study.Group, change PlanChange) (int, error) {
	if change.Number != 0 {
		version, err := selectOne[int](ctx, tx, `SELECT version FROM plans WHERE space = $1 AND channel = $2 AND number = $3`, g.Space, g.Channel, change.Number)
		if err == nil && version != change.Version {
			err = ErrStale
		}
		return change.Number, err
	}
	type row struct {
		Next    int `db:"next_number"`
		Running int `db:"running"`
	}
	found, err := selectOne[row](ctx, tx, `SELECT COALESCE(MAX(number), 0) + 1 AS next_number, COUNT(*) FILTER (WHERE state <> $3) AS running
		FROM plans WHERE space = $1 AND channel = $2`, g.Space, g.Channel, study.Stopped)
	if err == nil && found.Running != change.Known {
		err = ErrStale
	}
	return found.Next, err
}

func replacePlan(g study.Group, p study.Plan) (statements []statement) {
	for _, table := range []string{"plans", "plan_tasks", "plan_pickers"} {
		statements = append(statements, sqlOf(`DELETE FROM `+table+` WHERE space = $1 AND channel = $2 AND number = $3`, g.Space, g.Channel, p.Number))
	}
	a, r := p.Next, p.Repeat
	a.Number = p.Number
	zoneName := ""
	if r.Zone != nil {
		zoneName = r.Zone.String()
	}
	statements = append(statements,
		sqlOf(`DELETE FROM schedule WHERE space = $1 AND channel = $2 AND number = $3 AND kind = $4`, g.Space, g.Channel, p.Number, Round),
		sqlOf(`INSERT INTO plans (space, channel, `+planColumns+`)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23, $24, $25, $26)`,
			append(assignmentValues(g, a),
				p.Version, p.State, p.Name, p.Picking, p.Lang, int(r.Days), r.Fortnightly, int(r.Clock), int(r.Lead), zoneName, int(r.Last), int(p.Day))...))
	if p.State == study.Stopped {
		return statements
	}
	statements = append(statements, insertTasks("plan_tasks", g, a)...)
	for i, user := range p.Pickers {
		statements = append(statements, sqlOf(`INSERT INTO plan_pickers (space, channel, number, position, user_id) VALUES ($1, $2, $3, $4, $5)`,
			g.Space, g.Channel, p.Number, i, user))
	}
	if wakes := p.Wakes(); !wakes.IsZero() {
		statements = append(statements, Post{Group: g, Kind: Round, Number: p.Number, Meant: wakes, Lang: p.Lang}.upsert())
	}
	return statements
}
