package study

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// Status is how a member stands with one task. Statuses are stored, so they must stay.
type Status string

// The statuses.
const (
	Missing Status = "missing"
	Tried   Status = "tried"
	Late    Status = "late"
	Done    Status = "done"
	Excused Status = "excused"
)

// Standing sums up a member's work on a problem. A time is zero if it has not happened.
type Standing struct {
	// Solved is when the first accepted program was sent, and Ticked when the member
	// said that they were done.
	Solved, Ticked time.Time
	// Tried is when the last program was sent.
	Tried time.Time
	// Mistake is the key of the known mistake in that program, or "".
	Mistake string
}

// IsDone reports whether the problem has been solved or ticked off, at whatever time.
func (s Standing) IsDone() bool { return !s.Solved.IsZero() || !s.Ticked.IsZero() }

// Work names a member's work on a problem.
type Work struct {
	User    chat.UserID
	Problem ref.Problem
}

// Entry names a cell of the board.
type Entry struct {
	Work
	Assignment int
}

// Ledger is all that a group's board is made from.
type Ledger struct {
	Members []Member
	// Assignments are in the order of their numbers.
	Assignments []Assignment
	Standings   map[Work]Standing
	// Marks are the organisers' corrections.
	Marks map[Entry]Status
}

// Member returns a user's entry on the roster.
func (l Ledger) Member(user chat.UserID) (Member, bool) { return FindMember(l.Members, user) }

// Task returns a problem with the title that it was last assigned under, if it was.
func (l Ledger) Task(problem ref.Problem) Task {
	for _, a := range slices.Backward(l.Assignments) {
		if i := slices.IndexFunc(a.Tasks, func(task Task) bool { return task.Problem == problem }); i >= 0 {
			return a.Tasks[i]
		}
	}
	return Task{Problem: problem}
}

// HasDone reports whether a member has solved a problem, or an organiser has said so.
func (l Ledger) HasDone(w Work) bool {
	isMarked := func(a Assignment) bool { return l.Marks[Entry{w, a.Number}] == Done }
	return l.Standings[w].IsDone() || slices.ContainsFunc(l.Assignments, isMarked)
}

// Cell is a member's status on a task.
type Cell struct {
	Status       Status
	SelfReported bool
}

// IsOwed reports whether the member still has to do the task.
func (c Cell) IsOwed() bool { return c.Status == Missing || c.Status == Tried }

// Cell works out one entry. A problem that was solved before it was assigned is done.
func (l Ledger) Cell(m Member, a Assignment, task Task, now time.Time) Cell {
	work := Work{m.User, task.Problem}
	s, mark := l.Standings[work], l.Marks[Entry{work, a.Number}]
	onTime := func(at time.Time) bool { return !at.IsZero() && a.IsOpen(at) }
	switch done := onTime(s.Solved) || onTime(s.Ticked); {
	case mark != "" && (mark != Excused && mark != Tried || !done): // those two take no work away
		return Cell{Status: mark}
	case done:
		return Cell{Done, !onTime(s.Solved)}
	case m.Paused && a.IsOpen(now), !a.IsOpen(m.Joined):
		return Cell{Status: Excused}
	case s.IsDone():
		return Cell{Late, s.Solved.IsZero()}
	case !s.Tried.Before(a.Given):
		return Cell{Status: Tried}
	}
	return Cell{Status: Missing}
}

// Row is a member's line on the board.
type Row struct {
	Member
	// Rank is shared by those who have done as many tasks on time.
	Rank  int
	Cells []Cell
}

// Count returns how many of the row's cells have a status.
func (r Row) Count(status Status) (n int) {
	for _, cell := range r.Cells {
		if cell.Status == status {
			n++
		}
	}
	return n
}

// Owes reports whether any of the row's tasks is still to do.
func (r Row) Owes() bool { return slices.ContainsFunc(r.Cells, Cell.IsOwed) }

// Row returns a member's cells for some assignments, task by task.
func (l Ledger) Row(m Member, now time.Time, assignments ...Assignment) Row {
	row := Row{Member: m}
	for _, a := range assignments {
		for _, task := range a.Tasks {
			row.Cells = append(row.Cells, l.Cell(m, a, task, now))
		}
	}
	return row
}

// Board returns every member's row, the best first.
func (l Ledger) Board(now time.Time, assignments ...Assignment) []Row {
	rows := make([]Row, len(l.Members))
	for i, m := range l.Members {
		rows[i] = l.Row(m, now, assignments...)
	}
	slices.SortFunc(rows, func(a, b Row) int {
		return cmp.Or(b.Count(Done)-a.Count(Done), strings.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), cmp.Compare(a.User, b.User))
	})
	for i := range rows {
		if rows[i].Rank = i + 1; i > 0 && rows[i].Count(Done) == rows[i-1].Count(Done) {
			rows[i].Rank = rows[i-1].Rank
		}
	}
	return rows
}

// Open returns the assignments whose deadlines have not passed.
func Open(assignments []Assignment, now time.Time) []Assignment {
	return slices.DeleteFunc(slices.Clone(assignments), func(a Assignment) bool { return !a.IsOpen(now) })
}

// AnyHas reports whether any of some assignments has a problem.
func AnyHas(assignments []Assignment, problem ref.Problem) bool {
	return slices.ContainsFunc(assignments, func(a Assignment) bool { return a.Has(problem) })
}

// Ended returns the assignments whose deadlines have passed.
func Ended(assignments []Assignment, now time.Time) []Assignment {
	return slices.DeleteFunc(slices.Clone(assignments), func(a Assignment) bool { return a.IsOpen(now) })
}

// Current returns the open assignments, or if there are none, the one that ended last.
func Current(assignments []Assignment, now time.Time) []Assignment {
	if open := Open(assignments, now); len(open) > 0 || len(assignments) == 0 {
		return open
	}
	return []Assignment{slices.MaxFunc(assignments, func(a, b Assignment) int { return cmp.Or(a.Due.Compare(b.Due), a.Number-b.Number) })}
}

// Streak counts the weeks in a row, up to now, in which a member did on time all that
// was due. A week with nothing due, or that is not decided yet, neither counts nor breaks it.
func (l Ledger) Streak(m Member, c Calendar, now time.Time) (streak int) {
	type week struct{ done, missed, pending bool }
	weeks := map[Date]week{}
	for _, a := range l.Assignments {
		monday := c.Day(a.Due).Monday()
		w := weeks[monday]
		for _, cell := range l.Row(m, now, a).Cells {
			switch {
			case cell.Status == Done:
				w.done = true
			case cell.Status == Excused:
			case a.IsOpen(now):
				w.pending = true
			default:
				w.missed = true
			}
		}
		weeks[monday] = w
	}
	for _, monday := range slices.Backward(slices.Sorted(maps.Keys(weeks))) {
		if w := weeks[monday]; w.missed {
			break
		} else if w.done && !w.pending {
			streak++
		}
	}
	return streak
}
