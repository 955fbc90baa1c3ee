package study

import (
	"slices"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/solver"
)

// Status is how a member stands with some work. Statuses are stored and exported, so they must stay.
type Status string

// The statuses.
const (
	// Missing is not done yet, and Missed not done by a deadline that has passed.
	Missing Status = "missing"
	Missed  Status = "missed"
	Tried   Status = "tried"
	Late    Status = "late"
	Done    Status = "done"
	Excused Status = "excused"
	// Spare is a task that was one of several to choose from, and was not chosen.
	Spare Status = "spare"
)

// Name words a status.
func (s Status) Name() solver.Text { return solver.Say("status." + string(s)) }

// Cell is a member's status on a problem.
type Cell struct {
	Problem      ref.Problem
	Status       Status
	SelfReported bool
	// At is when it was solved. It is zero if it was not, or an organiser's mark decides.
	At time.Time
}

// IsOwed reports whether the member has yet to do the problem, and can.
func (c Cell) IsOwed() bool { return c.Status == Missing || c.Status == Tried }

// Tally splits owed work by what came of it.
type Tally struct {
	OnTime, Late, Missed, Excused int
	// Open can still be done on time.
	Open int
}

// Owed returns how much there was in all.
func (t Tally) Owed() int { return t.OnTime + t.Late + t.Missed + t.Excused + t.Open }

// Plus adds two tallies.
func (t Tally) Plus(u Tally) Tally {
	return Tally{t.OnTime + u.OnTime, t.Late + u.Late, t.Missed + u.Missed, t.Excused + u.Excused, t.Open + u.Open}
}

// Status sums a tally up by its worst part.
func (t Tally) Status() Status {
	switch {
	case t.Missed > 0:
		return Missed
	case t.Open > 0:
		return Missing
	case t.Late > 0:
		return Late
	case t.OnTime > 0:
		return Done
	}
	return Excused
}

// tally fills what is owed with the best of some cells.
func tally(owed int, cells []Cell, isOpen bool) (t Tally) {
	take := func(status Status) int {
		taken := min(owed, count(cells, status))
		owed -= taken
		return taken
	}
	t.OnTime = take(Done)
	t.Excused = take(Excused)
	t.Late = take(Late)
	if isOpen {
		t.Open = owed
	} else {
		t.Missed = owed
	}
	return t
}

func count(cells []Cell, status Status) (n int) {
	for _, cell := range cells {
		if cell.Status == status {
			n++
		}
	}
	return n
}

// Result is what a member owed for an assignment, and what has come of it.
type Result struct {
	// Cells has one for each task, and Chosen one for each solve of the member's own choice.
	Cells, Chosen []Cell
	// Listed is for the tasks, Free for the problems of their own choice, and Reviews for the reviews that are owed.
	Listed, Free, Reviews Tally
	// Reviewed counts the reviews that they have done, of those ToReview that they were given, owed or not.
	Reviewed, ToReview int
}

// Problems is the tally without the reviews.
func (r Result) Problems() Tally { return r.Listed.Plus(r.Free) }

// Total is the tally of all that was owed.
func (r Result) Total() Tally { return r.Problems().Plus(r.Reviews) }

// Result works out a member's part in an assignment, as it stands at some time.
// It follows marks, pauses, leaving and extensions.
func (l Ledger) Result(m Member, a Assignment, now time.Time) (r Result) {
	r.Cells = make([]Cell, len(a.Tasks))
	for i, task := range a.Tasks {
		r.Cells[i] = l.cell(m, a, task.Problem, now)
	}
	r.Listed = tally(a.Needed(), r.Cells, a.IsOpen(now))
	if a.Needed() < len(a.Tasks) {
		markSpares(r.Cells, r.Listed)
	}
	if a.Free > 0 {
		r.Chosen = l.chosen(m, a, r.Cells)
		r.Free = l.freeTally(m, a, r.Chosen, now)
	}
	for _, review := range l.Reviews[Part{m.User, a.Number}] {
		r.ToReview++
		t := l.reviewTally(m, a, review, now)
		if t.OnTime+t.Late > 0 || t.Excused > 0 && !review.Done.IsZero() {
			r.Reviewed++
		}
		if review.Owed {
			r.Reviews = r.Reviews.Plus(t)
		}
	}
	return r
}

// markSpares is for tasks to choose from. The rest are spare once no more is owed,
// and a mark on them all counts only as far as it is needed.
func markSpares(cells []Cell, t Tally) {
	surplus := map[Status]int{Done: count(cells, Done) - t.OnTime, Late: count(cells, Late) - t.Late}
	for i, cell := range slices.Backward(cells) {
		switch {
		case t.Open+t.Missed == 0 && (cell.Status == Missing || cell.Status == Missed):
			cells[i].Status = Spare
		case cell.At.IsZero() && surplus[cell.Status] > 0:
			surplus[cell.Status]--
			cells[i].Status = Spare
		}
	}
}

// cell works out one task. Unless a fresh solve is needed, one from before the start counts.
func (l Ledger) cell(m Member, a Assignment, problem ref.Problem, now time.Time) Cell {
	work := Work{m.User, problem}
	s := l.standing(a, work)
	mark := l.Marks[Entry{work, a.Number}]
	solved := solvedCell(problem, s, a)
	cell := Cell{Problem: problem, Status: Missing}
	switch {
	case solved.Status == Done && (mark == "" || mark == Excused || mark == Tried): // those marks take no work away
		return solved
	case mark != "":
		cell.Status = mark
	case l.isExcused(m, a.Given, a.Due):
		cell.Status = Excused
	case s.IsDone():
		return solved
	case !s.Tried.Before(a.Given):
		cell.Status = Tried
	}
	if cell.Status == Missing && !a.IsOpen(now) {
		cell.Status = Missed
	}
	return cell
}

// solvedCell is on time or late. It has no status if the problem is not done.
func solvedCell(problem ref.Problem, s Standing, a Assignment) Cell {
	cell := Cell{Problem: problem, At: s.DoneAt()}
	switch {
	case !s.IsDone():
	case a.IsOpen(cell.At):
		cell.Status = Done
		cell.SelfReported = s.Solved.IsZero() || !a.IsOpen(s.Solved)
	default:
		cell.Status = Late
		cell.SelfReported = s.Solved.IsZero()
	}
	return cell
}

// reviewTally lets a mark on [Reviewing] decide, as one on a task decides that.
func (l Ledger) reviewTally(m Member, a Assignment, review Review, now time.Time) Tally {
	mark := l.Marks[Entry{Work{m.User, Reviewing}, a.Number}]
	isDone := !review.Done.IsZero() && mark != Missing
	switch {
	case mark == Late:
		return Tally{Late: 1}
	case mark == Done, isDone && review.Done.Unix() <= review.Due.Unix():
		return Tally{OnTime: 1}
	case mark == Excused, mark == "" && l.isExcused(m, review.Given, review.Due):
		return Tally{Excused: 1}
	case isDone:
		return Tally{Late: 1}
	case now.Unix() <= review.Due.Unix():
		return Tally{Open: 1}
	}
	return Tally{Missed: 1}
}

// Owes reports whether a member has yet to do a task of an open assignment.
func (r Result) Owes(problem ref.Problem) bool {
	return r.Listed.Open > 0 && slices.ContainsFunc(r.Cells, func(c Cell) bool { return c.Problem == problem && c.IsOwed() })
}
