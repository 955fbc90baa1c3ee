package store

import (
	"context"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
	"moobot/internal/study"
)

// workColumns name a member's work on a problem.
type workColumns struct {
	User    chat.UserID `db:"user_id"`
	Problem ref.Problem `db:"problem"`
}

func (c workColumns) work() study.Work { return study.Work{User: c.User, Problem: c.Problem} }

type standingRow struct {
	placeColumns
	workColumns
	Solved  unixTime `db:"solved_at"`
	Ticked  unixTime `db:"ticked_at"`
	Tried   unixTime `db:"tried_at"`
	Mistake string   `db:"mistake"`
}

func (r standingRow) standing() study.Standing {
	return study.Standing{Solved: r.Solved.time(), Ticked: r.Ticked.time(), Tried: r.Tried.time(), Mistake: r.Mistake}
}

type markRow struct {
	placeColumns
	workColumns
	Number int          `db:"number"`
	Status study.Status `db:"status"`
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
	return s.writeAll(ctx, "marking the board", statements...)
}

// Ledger returns what a group's board is made from. If only is set, it holds just that user's work.
func (s *Store) Ledger(ctx context.Context, g study.Group, only chat.UserID) (l study.Ledger, err error) {
	l.Members, l.Former, err = s.everyone(ctx, g)
	if err != nil {
		return l, err
	}
	l.Absences, err = s.absences(ctx, g)
	if err != nil {
		return l, err
	}
	l.Reviews, err = s.Reviews().byPart(ctx, g, only)
	if err != nil {
		return l, err
	}
	l.Retakes, err = s.retakes(ctx, g, only)
	if err != nil {
		return l, err
	}
	l.Assignments, err = s.Assignments(ctx, g)
	if err != nil {
		return l, err
	}
	standings, err := list[standingRow](ctx, s, "reading standings",
		`SELECT user_id, problem, solved_at, ticked_at, tried_at, mistake FROM standings WHERE space = $1 AND channel = $2 AND $3 IN ('', user_id)`,
		g.Space, g.Channel, only)
	if err != nil {
		return l, err
	}
	l.Standings = make(map[study.Work]study.Standing, len(standings))
	for _, row := range standings {
		l.Standings[row.work()] = row.standing()
	}
	marks, err := list[markRow](ctx, s, "reading marks",
		`SELECT user_id, number, problem, status FROM marks WHERE space = $1 AND channel = $2 AND $3 IN ('', user_id)`, g.Space, g.Channel, only)
	l.Marks = make(map[study.Entry]study.Status, len(marks))
	for _, row := range marks {
		l.Marks[study.Entry{Work: row.work(), Assignment: row.Number}] = row.Status
	}
	return l.Indexed(), err
}
