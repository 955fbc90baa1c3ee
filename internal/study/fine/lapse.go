package fine

import (
	"time"

	"moobot/internal/study"
)

// Item names what a fine is for: an assignment, or the review that follows it.
type Item struct {
	Assignment int
	Review     bool
}

// Lapse is work that a member owed, and did not do in time.
type Lapse struct {
	Item
	Start, Due time.Time
	// Missed and Late count problems, or reviews.
	Missed, Late int
}

// Lapses returns a member's, for the deadlines that have passed.
func Lapses(l study.Ledger, m study.Member, now time.Time) (lapses []Lapse) {
	add := func(item Item, start, due time.Time, t study.Tally) {
		if t.Missed+t.Late > 0 {
			lapses = append(lapses, Lapse{item, start, due, t.Missed, t.Late})
		}
	}
	for _, a := range l.Assignments {
		if a.IsOpen(now) {
			continue
		}
		result := l.Result(m, a, now)
		add(Item{Assignment: a.Number}, a.Given, a.Due, result.Problems())
		if reviews := l.Reviews[study.Part{User: m.User, Assignment: a.Number}]; len(reviews) > 0 {
			add(Item{Assignment: a.Number, Review: true}, reviews[0].Given, reviews[0].Due, result.Reviews)
		}
	}
	return lapses
}

// Accounts returns that of everyone who is in a group or has been.
func (b Book) Accounts(l study.Ledger, now time.Time) (accounts []Account) {
	for _, m := range l.Everyone() {
		accounts = append(accounts, b.Account(m, Lapses(l, m, now)))
	}
	return accounts
}
