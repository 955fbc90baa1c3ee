package study

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/ref"
)

// Row is a member's line on the board.
type Row struct {
	Member
	// Rank is shared by those who have done as well.
	Rank int
	// Results has one for each of the board's assignments.
	Results []Result
	// Done and Late count solves, each once however many assignments hold it.
	Done, Late int
	// Tally is of all that was owed, and Reviews of the reviews among that.
	Tally, Reviews Tally
	// Time adds up how long each solve took, on the board of a mock test alone.
	Time time.Duration
}

// Row sums up a member's results for some assignments.
func (l Ledger) Row(m Member, now time.Time, assignments ...Assignment) Row {
	row := Row{Member: m, Results: make([]Result, len(assignments))}
	type solve struct {
		problem ref.Problem
		// again is when a problem that had been solved was solved anew.
		again int64
	}
	best := map[solve]Status{}
	for i, a := range assignments {
		r := l.Result(m, a, now)
		row.Results[i] = r
		row.Tally = row.Tally.Plus(r.Total())
		row.Reviews = row.Reviews.Plus(r.Reviews)
		row.Done += max(r.Free.OnTime-count(r.Chosen, Done), 0) // an organiser's word
		row.Late += max(r.Free.Late-count(r.Chosen, Late), 0)
		for _, cell := range slices.Concat(r.Cells, r.Chosen) {
			s := solve{problem: cell.Problem}
			if a.Fresh && cell.At.After(l.Standings[Work{m.User, cell.Problem}].DoneAt()) {
				s.again = cell.At.Unix()
			}
			if cell.Status == Done || cell.Status == Late && best[s] == "" {
				best[s] = cell.Status
			}
			if a.Mock && len(assignments) == 1 && cell.Status == Done {
				row.Time += cmp.Or(cell.At, a.Due).Sub(a.Given)
			}
		}
	}
	for _, status := range best {
		if status == Done {
			row.Done++
		} else {
			row.Late++
		}
	}
	return row
}

// Board returns the row of everyone on the roster, the best first.
func (l Ledger) Board(now time.Time, assignments ...Assignment) []Row {
	rows := make([]Row, len(l.Members))
	for i, m := range l.Members {
		rows[i] = l.Row(m, now, assignments...)
	}
	byScore := func(a, b Row) int { return cmp.Or(b.Done-a.Done, cmp.Compare(a.Time, b.Time)) }
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(byScore(a, b), strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.User, b.User))
	})
	for i := range rows {
		rows[i].Rank = i + 1
		if i > 0 && byScore(rows[i], rows[i-1]) == 0 {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

// Streak counts the weeks in a row, up to now, in which a member did on time all the problems
// that were due. A week with nothing due, or that is not decided yet, neither counts nor breaks it.
func (l Ledger) Streak(m Member, c Calendar, now time.Time) (streak int) {
	weeks := map[Date]Tally{}
	for _, a := range l.Assignments {
		monday := c.Day(a.Due).Monday()
		weeks[monday] = weeks[monday].Plus(l.Result(m, a, now).Problems())
	}
	for _, monday := range slices.Backward(slices.Sorted(maps.Keys(weeks))) {
		week := weeks[monday]
		if week.Missed+week.Late > 0 {
			break
		}
		if week.Status() == Done {
			streak++
		}
	}
	return streak
}
