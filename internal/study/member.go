package study

import (
	"slices"
	"time"

	"moobot/internal/chat"
)

// Member is someone who is on a group's roster, or has been.
type Member struct {
	User   chat.UserID
	Name   string
	Paused bool
	// Joined is when they first did.
	Joined time.Time
}

// FindMember returns a user's entry on a roster.
func FindMember(roster []Member, user chat.UserID) (Member, bool) {
	i := slices.IndexFunc(roster, func(m Member) bool { return m.User == user })
	if i < 0 {
		return Member{User: user}, false
	}
	return roster[i], true
}

// Absence is a time for which a member was paused, or had left.
type Absence struct {
	// Until is zero while it lasts.
	From, Until time.Time
	Left        bool
}

// shortestLeave keeps anyone from escaping a deadline by leaving just before it and joining again.
const shortestLeave = 7 * 24 * time.Hour

// excuses reports whether the member was away at the deadline of work that was given at some time.
func (a Absence) excuses(given, due time.Time) bool {
	switch {
	case a.From.After(due):
		return false
	case a.Until.IsZero():
		return true
	case a.Left && !a.From.Before(given) && a.Until.Sub(a.From) < shortestLeave:
		return false
	}
	return a.Until.After(due)
}

// isExcused reports whether a member need not do work: they joined after its deadline, or were away at it.
func (l Ledger) isExcused(m Member, given, due time.Time) bool {
	return m.Joined.Unix() > due.Unix() || slices.ContainsFunc(l.Absences[m.User], func(a Absence) bool { return a.excuses(given, due) })
}
