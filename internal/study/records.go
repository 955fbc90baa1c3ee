package study

import (
	"cmp"
	"slices"
	"time"

	"moobot/internal/catalog/ref"
	"moobot/internal/chat"
)

// Ledger is all that a group's results are made from.
type Ledger struct {
	// Members are on the roster, and Former have left it.
	Members, Former []Member
	Absences        map[chat.UserID][]Absence
	// Assignments are in the order of their numbers.
	Assignments []Assignment
	Standings   map[Work]Standing
	// Retakes are the standings since the start of each assignment that needs a fresh solve.
	Retakes map[Entry]Standing
	// Marks are the organisers' corrections.
	Marks map[Entry]Status
	// Reviews are those that members were given after each assignment.
	Reviews map[Part][]Review
	// Solves are each member's first of each problem, in order. [Ledger.Indexed] fills them in.
	Solves map[chat.UserID][]Solve
}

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

// DoneAt returns when the problem was first solved or ticked off.
func (s Standing) DoneAt() time.Time {
	if s.Solved.IsZero() || !s.Ticked.IsZero() && s.Ticked.Before(s.Solved) {
		return s.Ticked
	}
	return s.Solved
}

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

// FreeChoice stands in an [Entry] for all the problems of a member's own choice.
var FreeChoice = ref.OfBuiltin("*")

// Reviewing stands in an [Entry] for the review that follows the assignment.
var Reviewing = ref.OfBuiltin("*review")

// Part names a member's part in an assignment.
type Part struct {
	User       chat.UserID
	Assignment int
}

// Review is someone's code that a member was given to read.
type Review struct {
	// Done is zero until it is.
	Given, Due, Done time.Time
	// Owed is set if it counts as work, so that it can be missed.
	Owed bool
}

// Solve is a problem that was done at some time.
type Solve struct {
	Problem ref.Problem
	At      time.Time
}

// Indexed returns the ledger with its Solves, which only work of free choice needs.
func (l Ledger) Indexed() Ledger {
	if !slices.ContainsFunc(l.Assignments, func(a Assignment) bool { return a.Free > 0 }) {
		return l
	}
	l.Solves = map[chat.UserID][]Solve{}
	for work, standing := range l.Standings {
		if standing.IsDone() {
			l.Solves[work.User] = append(l.Solves[work.User], Solve{work.Problem, standing.DoneAt()})
		}
	}
	for _, solves := range l.Solves {
		slices.SortFunc(solves, func(a, b Solve) int {
			if order := a.At.Compare(b.At); order != 0 {
				return order
			}
			return cmp.Compare(a.Problem.String(), b.Problem.String())
		})
	}
	return l
}

// Member returns a user's entry, and whether they are on the roster now.
func (l Ledger) Member(user chat.UserID) (Member, bool) {
	if m, found := FindMember(l.Members, user); found {
		return m, true
	}
	former, _ := FindMember(l.Former, user)
	return former, false
}

// Everyone returns those who are on the roster, and then those who have left it.
func (l Ledger) Everyone() []Member { return slices.Concat(l.Members, l.Former) }

// Task returns a problem with the title that it was last assigned under, if it was.
func (l Ledger) Task(problem ref.Problem) Task {
	for _, a := range slices.Backward(l.Assignments) {
		if i := slices.IndexFunc(a.Tasks, func(task Task) bool { return task.Problem == problem }); i >= 0 {
			return a.Tasks[i]
		}
	}
	return Task{Problem: problem}
}

// HasDone reports whether a member has ever solved a problem, or an organiser has said so.
func (l Ledger) HasDone(w Work) bool {
	isMarked := func(a Assignment) bool { return l.Marks[Entry{w, a.Number}] == Done }
	return l.Standings[w].IsDone() || slices.ContainsFunc(l.Assignments, isMarked)
}

// HasDoneFor is [Ledger.HasDone] for one assignment, which may need a fresh solve.
func (l Ledger) HasDoneFor(a Assignment, w Work) bool {
	if !a.Fresh {
		return l.HasDone(w)
	}
	return l.standing(a, w).IsDone() || l.Marks[Entry{w, a.Number}] == Done
}

// IsBegun reports whether a member has worked on any of an assignment's tasks since its start.
func (l Ledger) IsBegun(a Assignment) bool {
	for _, m := range l.Members {
		for _, task := range a.Tasks {
			s := l.standing(a, Work{m.User, task.Problem})
			if max(s.Solved.Unix(), s.Ticked.Unix(), s.Tried.Unix()) >= a.Given.Unix() {
				return true
			}
		}
	}
	return false
}

// standing returns the work that counts for an assignment.
func (l Ledger) standing(a Assignment, w Work) Standing {
	if a.Fresh {
		return l.Retakes[Entry{w, a.Number}]
	}
	return l.Standings[w]
}

// CanUntick reports whether a member may still take back their latest word that they
// are done, which they may not once an assignment that it counts for has ended.
func (l Ledger) CanUntick(w Work, now time.Time) bool {
	ticked := l.Standings[w].Ticked
	for _, a := range Open(l.Assignments, now) {
		if a.Fresh && l.standing(a, w).Ticked.After(ticked) {
			return true
		}
	}
	return !slices.ContainsFunc(Ended(l.Assignments, now), func(a Assignment) bool {
		return a.Has(w.Problem) || a.Free > 0 && !ticked.Before(a.Given) && a.IsOpen(ticked)
	})
}
