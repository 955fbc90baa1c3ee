package study

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"time"

	"moobot/internal/chat"
)

// Plan gives a group assignments later: one, or one for each round of a repeat.
// Until a round starts it has no number and no labels, so nothing can show or owe it.
type Plan struct {
	// Number counts a group's plans from 1, and Version the changes to this one.
	Number, Version int
	State           PlanState
	// Next is the round that has not been given yet, and Day the date that it is due on.
	Next   Assignment
	Day    Date
	Repeat Repeat
	// Name is what the next round is called, unless its picker says otherwise.
	Name    string
	Picking Picking
	// Pickers take turns in this order. With none, the whole roster does.
	Pickers []chat.UserID
	// Lang is for a space that has set no language.
	Lang chat.Lang
}

// PlanState is stored, so its values must stay.
type PlanState string

// The states.
const (
	// Waiting is for the next round's start, and Asking for its problems, since that has passed.
	Waiting PlanState = "waiting"
	Asking  PlanState = "asking"
	Paused  PlanState = "paused"
	Stopped PlanState = "stopped"
)

// Picking says who picks each round's problems. It is stored, so its values must stay.
type Picking string

// The ways. With Fixed nobody does: the problems stay, or come from a source.
const (
	Fixed       Picking = ""
	ByOrganiser Picking = "organiser"
	InTurn      Picking = "turns"
)

// Label returns what a plan is called in commands, such as P2.
func (p Plan) Label() string { return "P" + strconv.Itoa(p.Number) }

// NeedsPick reports whether the next round still lacks its problems.
func (p Plan) NeedsPick() bool { return p.Picking != Fixed && len(p.Next.Tasks) == 0 }

// IsSame reports whether another plan gives the same work at the same times.
func (p Plan) IsSame(other Plan) bool {
	a, b := p.Next, other.Next
	if p.Repeat.IsZero() {
		return other.Repeat.IsZero() && a.IsSame(b) && a.Query == b.Query
	}
	// The other may be some rounds on.
	return p.Repeat.Days == other.Repeat.Days && p.Repeat.Clock == other.Repeat.Clock && p.Picking == other.Picking && a.Free == b.Free &&
		a.Source == b.Source && a.Query == b.Query && (p.Picking != Fixed || slices.Equal(a.Tasks, b.Tasks)) &&
		(other.Repeat.Last == 0 || p.Day <= other.Repeat.Last) && (p.Repeat.Last == 0 || other.Day <= p.Repeat.Last)
}

// Wakes returns when the plan next has something to do, or zero for never.
func (p Plan) Wakes() time.Time {
	switch p.State {
	case Waiting:
		return p.Next.Given
	case Asking:
		return p.Next.Due.Add(time.Second)
	case Paused, Stopped:
	}
	return time.Time{}
}

// Skipped returns the plan with its next round left out. What was picked for that is kept for the one after.
func (p Plan) Skipped(c Calendar) Plan {
	if p.Repeat.IsZero() {
		p.State = Stopped
		return p
	}
	p.Day = p.Repeat.After(p.Day)
	p.Next.Given = p.Repeat.Start(c, p.Day, p.Next.Due.Add(time.Second))
	p.Next.Due = p.Repeat.Due(c, p.Day)
	if p.State == Asking {
		p.State = Waiting
	}
	if p.Repeat.Last != 0 && p.Day > p.Repeat.Last {
		p.State = Stopped
	}
	return p
}

// CaughtUp leaves out the rounds that a pause or downtime has made it too late to give:
// a single one that is over, and those of a repeat that are half over.
func (p Plan) CaughtUp(c Calendar, now time.Time) Plan {
	for p.State != Stopped {
		isHalfOver := now.Sub(p.Next.Given) > p.Next.Due.Sub(now)
		if p.Next.IsOpen(now) && (!isHalfOver || p.Repeat.IsZero() || p.State == Asking) {
			break
		}
		p = p.Skipped(c)
	}
	return p
}

// Advanced returns the plan once its next round has been given.
func (p Plan) Advanced(c Calendar, roster []Member) Plan {
	p = p.Skipped(c).TurnPassed(roster)
	p.Name = nextName(p.Name)
	p.Next.Name = p.Name
	p.Next.Step++
	switch {
	case p.Picking != Fixed:
		p.Next.Tasks = nil
		p.Next.Any = 0
		p.Next.Fresh = p.Next.Mock
	case p.Next.Source != "":
		p.Next.Tasks = nil
	case len(p.Next.Tasks) > 0:
		p.Next.Fresh = true // or the first round's work would do for all
	}
	return p
}

// TurnPassed makes it the turn of the next picker who is on the roster and not paused, or else nobody's.
func (p Plan) TurnPassed(roster []Member) Plan {
	if p.Picking != InTurn {
		return p
	}
	order := p.Pickers
	if len(order) == 0 {
		for _, m := range slices.SortedFunc(slices.Values(roster), byJoining) {
			order = append(order, m.User)
		}
	}
	first := slices.Index(order, p.Next.Picker) + 1
	p.Next.Picker = ""
	for _, user := range slices.Concat(order[first:], order[:first]) {
		if isActive(roster, user) {
			p.Next.Picker = user
			break
		}
	}
	return p
}

// WithPicker passes the turn on if whoever has it cannot take it.
func (p Plan) WithPicker(roster []Member) Plan {
	if isActive(roster, p.Next.Picker) {
		return p
	}
	return p.TurnPassed(roster)
}

func byJoining(a, b Member) int {
	return cmp.Or(a.Joined.Compare(b.Joined), cmp.Compare(a.User, b.User))
}

func isActive(roster []Member, user chat.UserID) bool {
	m, found := FindMember(roster, user)
	return found && !m.Paused
}

var counter = regexp.MustCompile(`(?i)\b(?:week|day|round) ?(\d{1,3})\b|\b(\d{1,3}) ?(?:주차|일차|회차|차)`)

// nextName counts up in a name such as "Week 2" or "2주차".
func nextName(name string) string {
	at := counter.FindStringSubmatchIndex(name)
	if at == nil {
		return name
	}
	start, end := max(at[2], at[4]), max(at[3], at[5])
	n, _ := strconv.Atoi(name[start:end]) // the pattern lets only digits through
	return name[:start] + strconv.Itoa(n+1) + name[end:]
}
